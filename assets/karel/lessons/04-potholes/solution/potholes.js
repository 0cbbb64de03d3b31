function start() {
    move();
    fillPothole();
    move();
    move();
    fillPothole();
    move();
    move();
    move();
    fillPothole();
    move();
}

// Starts and ends above a hole,
// facing east.
function fillPothole() {
    turnRight();
    move();
    putBeeper();
    turnLeft();
    turnLeft();
    move();
    turnRight();
}

function turnRight() {
    turnLeft();
    turnLeft();
    turnLeft();
}
