while (!isFacingNorth()) {
    turnLeft();
}
turnLeft();
while (!atGoal()) {
    move();
}
