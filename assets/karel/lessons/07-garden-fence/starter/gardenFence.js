function start() {
    // This is one side of four.
    for (let i = 0; i < 4; i++) {
        putBeeper();
        move();
    }
}
