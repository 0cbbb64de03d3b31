function start() {
    fill();
}

// Fills all that can be reached from here,
// and leaves Karel as it was.
function fill() {
    if (noBeepersPresent()) {
        putBeeper();
        for (let side = 0; side < 4; side++) {
            fillAhead();
            turnLeft();
        }
    }
}

function fillAhead() {
    if (frontIsClear()) {
        move();
        fill();
        stepBack();
    }
}

function stepBack() {
    turnAround();
    move();
    turnAround();
}
