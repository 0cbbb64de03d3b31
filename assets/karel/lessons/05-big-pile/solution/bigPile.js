function start() {
    move();
    for (let i = 0; i < 25; i++) {
        putBeeper();
    }
    move();
}
