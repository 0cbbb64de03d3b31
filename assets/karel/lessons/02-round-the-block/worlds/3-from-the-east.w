Dimension: (5, 4)
Wall: (3, 1) west
Wall: (3, 2) west
Wall: (3, 3) south
Wall: (4, 3) south
Wall: (5, 1) west
Wall: (5, 2) west
Beeper: (2, 3) 1
Karel: (5, 1) north
BeeperBag: 0
