function start() {
    for (let i = 0; i < 8; i++) {
        if (frontIsClear()) {
            move();
        } else {
            jumpHurdle();
        }
    }
}

// One avenue east, over any wall.
function jumpHurdle() {
    turnLeft();
    while (rightIsBlocked()) {
        move();
    }
    turnRight();
    move();
    turnRight();
    while (frontIsClear()) {
        move();
    }
    turnLeft();
}
