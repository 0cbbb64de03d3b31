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

move();
jump();
// Keep going, but only as far as the flag.
