function start() {
    // The corner that Karel starts on counts.
    let corners = 1;
    while (frontIsClear()) {
        move();
        corners = corners + 1;
    }
    for (let i = 0; i < corners; i++) {
        putBeeper();
    }
}
