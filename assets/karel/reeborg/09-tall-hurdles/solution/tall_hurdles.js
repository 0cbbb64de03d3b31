function turnRight() {
    turnLeft();
    turnLeft();
    turnLeft();
}

function jump() {
    turnLeft();
    while (wallOnRight()) {
        move();
    }
    turnRight();
    move();
    turnRight();
    while (frontIsClear()) {
        move();
    }
    turnLeft();
}

while (!atGoal()) {
    if (wallInFront()) {
        jump();
    } else {
        move();
    }
}
