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

while (frontIsClear()) {
    move();
}
turnLeft();
while (!atGoal()) {
    followWall();
}
