// Karel works from the top down.
function start() {
    move();
    move();
    pickBeeper();
    move();
    // Add two commands below,
    // one on each line.
}
