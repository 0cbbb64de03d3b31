function start() {
    while (beepersPresent()) {
        pickBeeper();
    }
    move();
    while (beepersInBag()) {
        putBeeper();
    }
}
