Dimension: (5, 3)
Karel: (2, 1); east
Wall: (3, 1); west
Beeper: (2, 1); 1
BeeperBag: 1
