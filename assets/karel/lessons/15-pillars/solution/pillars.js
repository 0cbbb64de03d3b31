function start() {
    checkCorner();
    while (frontIsClear()) {
        move();
        checkCorner();
    }
}

// Builds a pillar if there is a
// foot here.
function checkCorner() {
    if (beepersPresent()) {
        buildPillar();
    }
}

// Starts and ends on the floor,
// facing east.
function buildPillar() {
    turnLeft();
    while (frontIsClear()) {
        move();
        putBeeper();
    }
    comeDown();
}

function comeDown() {
    turnAround();
    while (frontIsClear()) {
        move();
    }
    turnLeft();
}
