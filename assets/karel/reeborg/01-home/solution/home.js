move();
move();
move();
turnLeft();
move();
move();
