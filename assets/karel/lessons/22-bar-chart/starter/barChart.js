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
    return count;
}

// Starts and ends on the floor,
// facing east.
function drawBar(height) {
}
