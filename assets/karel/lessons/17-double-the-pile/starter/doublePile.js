function start() {
    move();
    // Double the pile here.
    stepBack();
}

// One corner backward, facing the
// same way.
function stepBack() {
    turnAround();
    move();
    turnAround();
}
