function turnRight() {
    turnLeft();
    turnLeft();
    turnLeft();
}

// Follow the wall on the right until atGoal().
turnLeft();
