function start() {
    while (frontIsClear()) {
        move();
    }
    putBeeper();
}
