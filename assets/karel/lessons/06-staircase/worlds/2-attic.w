Dimension: (6, 6)
Wall: (2, 1) west
Wall: (2, 2) south
Wall: (3, 2) west
Wall: (3, 3) south
Wall: (4, 3) west
Wall: (4, 4) south
Wall: (5, 4) west
Wall: (5, 5) south
Wall: (6, 5) west
Wall: (6, 6) south
Beeper: (2, 2) 1
Beeper: (3, 3) 1
Beeper: (4, 4) 1
Beeper: (5, 5) 1
Beeper: (6, 6) 1
Karel: (1, 1) east
BeeperBag: 0
