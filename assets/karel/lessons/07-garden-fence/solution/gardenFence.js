function start() {
    for (let side = 0; side < 4; side++) {
        for (let i = 0; i < 4; i++) {
            putBeeper();
            move();
        }
        turnLeft();
    }
}
