function start() {
    for (let i = 0; i < 8; i++) {
        // Move, or jump a hurdle.
        move();
    }
}

// One avenue east, over any wall.
function jumpHurdle() {
}
