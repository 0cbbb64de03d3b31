function start() {
    putBeeper();
    layStreet();
    while (frontIsClear()) {
        stepAndLay();
        turnRight();
        layStreet();
    }
}

// Starts at the west end,
// facing east.
// Ends there again, facing north.
function layStreet() {
    while (frontIsClear()) {
        stepAndLay();
    }
    turnAround();
    while (frontIsClear()) {
        move();
    }
    turnRight();
}

// The next corner is the opposite of this.
function stepAndLay() {
    if (beepersPresent()) {
        move();
    } else {
        move();
        putBeeper();
    }
}
