move();
// Go on until atGoal(), and take the apples.
