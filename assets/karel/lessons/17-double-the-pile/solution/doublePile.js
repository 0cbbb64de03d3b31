function start() {
    move();
    doubleOntoSpare();
    stepBack();
    carryPileForward();
}

// Two on the corner behind for each one here.
function doubleOntoSpare() {
    while (beepersPresent()) {
        pickBeeper();
        stepBack();
        putBeeper();
        putBeeper();
        move();
    }
}

function carryPileForward() {
    while (beepersPresent()) {
        pickBeeper();
        move();
        putBeeper();
        stepBack();
    }
}

// One corner backward, facing the
// same way.
function stepBack() {
    turnAround();
    move();
    turnAround();
}
