function start() {
    move();
    fillPothole();
    // Two more holes to go.
}

// Starts and ends above a hole,
// facing east.
function fillPothole() {
    turnRight();
    move();
    // Fill it, and climb out.
}

function turnRight() {
    turnLeft();
    turnLeft();
    turnLeft();
}
