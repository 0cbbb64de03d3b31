function start() {
    putBeeper();
    // Your plan goes here.
}
