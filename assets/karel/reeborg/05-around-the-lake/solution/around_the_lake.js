function turnRight() {
    turnLeft();
    turnLeft();
    turnLeft();
}

function followWall() {
    if (rightIsClear()) {
        turnRight();
        move();
    } else if (frontIsClear()) {
        move();
    } else {
        turnLeft();
    }
}

put();
while (!frontIsClear()) {
    turnLeft();
}
move();
while (!objectHere()) {
    followWall();
}
