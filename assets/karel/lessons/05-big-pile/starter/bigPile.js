function start() {
    move();
    // Repeats what is inside { }.
    for (let i = 0; i < 3; i++) {
        putBeeper();
    }
}
