function start() {
    while (frontIsClear()) {
        pickBeeper();
        move();
    }
    // The last corner has no move after it.
    pickBeeper();
}
