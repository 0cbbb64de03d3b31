function start() {
    sweepStreet();
    while (frontIsClear()) {
        move();
        turnRight();
        sweepStreet();
    }
}

// Starts at the west end,
// facing east.
// Ends there again, facing north.
function sweepStreet() {
    tidy();
    while (frontIsClear()) {
        move();
        tidy();
    }
    turnAround();
    while (frontIsClear()) {
        move();
    }
    turnRight();
}

function tidy() {
    if (beepersPresent()) {
        pickBeeper();
    }
}
