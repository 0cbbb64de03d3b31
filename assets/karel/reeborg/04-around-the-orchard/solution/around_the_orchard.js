move();
while (!atGoal()) {
    while (objectHere()) {
        take();
    }
    if (frontIsClear()) {
        move();
    } else {
        turnLeft();
    }
}
