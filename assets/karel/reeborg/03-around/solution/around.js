put();
move();
while (!objectHere()) {
    if (frontIsClear()) {
        move();
    } else {
        turnLeft();
    }
}
