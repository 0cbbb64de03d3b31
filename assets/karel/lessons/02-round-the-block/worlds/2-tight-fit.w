Dimension: (3, 4)
Wall: (1, 2) south
Wall: (1, 4) south
Wall: (2, 2) south
Wall: (2, 4) south
Wall: (3, 2) west
Wall: (3, 3) west
Beeper: (3, 4) 1
Karel: (1, 1) east
BeeperBag: 0
