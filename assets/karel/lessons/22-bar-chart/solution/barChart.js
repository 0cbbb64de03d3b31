function start() {
    drawBar(takePile());
    while (frontIsClear()) {
        move();
        drawBar(takePile());
    }
}

// Picks up the pile, and returns
// its size.
function takePile() {
    let count = 0;
    while (beepersPresent()) {
        pickBeeper();
        count = count + 1;
    }
    return count;
}

// Starts and ends on the floor,
// facing east.
function drawBar(height) {
    turnLeft();
    for (let i = 0; i < height; i++) {
        if (i > 0) {
            move();
        }
        putBeeper();
    }
    turnAround();
    while (frontIsClear()) {
        move();
    }
    turnLeft();
}
