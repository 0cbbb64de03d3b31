function start() {
    for (let i = 0; i < 5; i++) {
        climbStep();
        pickBeeper();
    }
}

// Starts and ends facing east.
function climbStep() {
    turnLeft();
    move();
    turnRight();
    move();
}

function turnRight() {
    turnLeft();
    turnLeft();
    turnLeft();
}
