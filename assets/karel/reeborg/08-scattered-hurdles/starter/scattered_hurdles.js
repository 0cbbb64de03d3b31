function turnRight() {
    turnLeft();
    turnLeft();
    turnLeft();
}

function jump() {
    turnLeft();
    move();
    turnRight();
    move();
    turnRight();
    move();
    turnLeft();
}

// Look before each step.
move();
