function start() {
    move();
    turnLeft();
    move();
    turnRight();
    move();
    move();
    putBeeper();
    turnRight();
}

function turnRight() {
    turnLeft();
    turnLeft();
    turnLeft();
}
