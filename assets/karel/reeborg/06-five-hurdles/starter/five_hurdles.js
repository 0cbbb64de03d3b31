function turnRight() {
    turnLeft();
    turnLeft();
    turnLeft();
}

move();
// Jump the hurdle, and do it all five times.
