function start() {
    while (frontIsClear()) {
        putBeeper();
        move();
    }
    // The loop ends one beeper short.
    putBeeper();
}
