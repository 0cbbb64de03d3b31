function start() {
    move();
    move();
    turnLeft();
    move();
    move();
    move();
    pickBeeper();
    turnLeft();
    move();
    move();
}
