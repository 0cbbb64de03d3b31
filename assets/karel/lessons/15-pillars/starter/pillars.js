// The plan is written. Fill in its parts.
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
}

// Starts and ends on the floor,
// facing east.
function buildPillar() {
}
