function start() {
    move();
    turnLeft();
    move();
    turnRight();
    move();
    move();
    putBeeper();
    turnRight();
}

// A new command, empty so far.
function turnRight() {
    // Write its commands here.
}
