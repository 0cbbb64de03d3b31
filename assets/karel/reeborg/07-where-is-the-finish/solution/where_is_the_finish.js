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
    move();
    jump();
}
