Dimension: (7, 5)
Wall: (3, 3) south
Wall: (3, 3) west
Wall: (3, 4) west
Wall: (3, 5) west
Wall: (4, 3) west
Wall: (4, 4) west
Wall: (4, 5) south
Wall: (5, 5) south
Wall: (6, 4) south
Wall: (6, 4) west
Wall: (7, 4) south
Beeper: (1, 1) 1
Beeper: (4, 1) 1
Beeper: (5, 1) 1
Beeper: (7, 1) 1
Karel: (1, 1) east
BeeperBag: INFINITE
