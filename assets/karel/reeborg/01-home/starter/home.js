move();
// Go on from here.
