function toggle() {
    if (beepersPresent()) {
        pickBeeper();
    } else {
        putBeeper();
    }
}

function start() {
    for (let lap = 0; lap < 2000000; lap++) {
        while (frontIsClear()) {
            toggle();
            move();
        }
        turnLeft();
    }
}
