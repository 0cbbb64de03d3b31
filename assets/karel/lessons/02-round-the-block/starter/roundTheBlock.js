// turnLeft() turns Karel without moving.
function start() {
    move();
    move();
    // Go on from here.
}
