function start() {
    move();
    move();
    pickBeeper();
    move();
    move();
    putBeeper();
}
