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

while (!atGoal()) {
    if (wallInFront()) {
        jump();
    } else {
        move();
    }
}
