// Shortens a line of beepers from each end in
// turn. The last one to go is in the middle.
function start() {
    layLine();
    turnAround();
    while (beepersPresent()) {
        takeThisEnd();
    }
    putBeeper();
}

function layLine() {
    putBeeper();
    while (frontIsClear()) {
        move();
        putBeeper();
    }
}

// Goes on to the other end of the line, or
// stays here if that was the last beeper.
function takeThisEnd() {
    pickBeeper();
    if (frontIsClear()) {
        move();
        walkToEnd();
    }
}

// Ends facing back along the line.
function walkToEnd() {
    while (beepersPresent() && frontIsClear()) {
        move();
    }
    turnAround();
    if (noBeepersPresent()) {
        move();
    }
}
