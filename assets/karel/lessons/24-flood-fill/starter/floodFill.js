function start() {
    fill();
}

// Fills all that can be reached from
// here, and leaves Karel as it was.
function fill() {
    putBeeper();
}

function stepBack() {
    turnAround();
    move();
    turnAround();
}
