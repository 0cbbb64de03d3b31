function start() {
    while (frontIsClear()) {
        fillGap();
        move();
    }
    fillGap();
}

function fillGap() {
    if (noBeepersPresent()) {
        putBeeper();
    }
}
