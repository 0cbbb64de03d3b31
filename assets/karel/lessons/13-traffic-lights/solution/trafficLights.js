function start() {
    while (frontIsClear()) {
        paintLight();
        move();
    }
    paintLight();
}

function paintLight() {
    if (beepersPresent()) {
        paintCorner(RED);
    } else {
        paintCorner(GREEN);
    }
}
