function turnRight() {
    turnLeft();
    turnLeft();
    turnLeft();
}

put();
// Follow the wall until you meet the token.
