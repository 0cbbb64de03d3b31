function start() {
    while (noBeepersPresent()) {
        followRightWall();
    }
    pickBeeper();
}

// Takes the rightmost way that is open.
function followRightWall() {
    turnRight();
    while (frontIsBlocked()) {
        turnLeft();
    }
    move();
}
