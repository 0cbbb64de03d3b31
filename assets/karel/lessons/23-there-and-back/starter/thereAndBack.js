function start() {
    fetch();
    putBeeper();
}

// Ends on the corner where it began,
// with the beeper, facing the other
// way.
function fetch() {
    if (beepersPresent()) {
        pickBeeper();
        turnAround();
    } else {
        // One nearer. Then what?
        move();
    }
}
