function start() {
    // Do this five times, with a
    // for loop.
    climbStep();
}

// Starts and ends facing east.
function climbStep() {
    turnLeft();
    move();
}

function turnRight() {
    turnLeft();
    turnLeft();
    turnLeft();
}
