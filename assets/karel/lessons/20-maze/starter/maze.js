function start() {
    while (noBeepersPresent()) {
        // First choose a way.
        move();
    }
    pickBeeper();
}
