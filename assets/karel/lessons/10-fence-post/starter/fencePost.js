function start() {
    while (frontIsClear()) {
        pickBeeper();
        move();
    }
}
