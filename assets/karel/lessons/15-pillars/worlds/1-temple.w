Dimension: (9, 6)
Wall: (1, 4) south
Wall: (2, 4) west
Wall: (2, 5) south
Wall: (3, 5) west
Wall: (3, 6) south
Wall: (4, 6) west
Wall: (7, 6) south
Wall: (7, 6) west
Wall: (8, 5) south
Wall: (8, 5) west
Wall: (9, 4) south
Wall: (9, 4) west
Beeper: (2, 1) 1
Beeper: (5, 1) 1
Beeper: (8, 1) 1
Karel: (1, 1) east
BeeperBag: INFINITE
