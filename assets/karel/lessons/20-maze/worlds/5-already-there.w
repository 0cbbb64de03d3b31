Dimension: (3, 3)
Wall: (2, 2) south
Wall: (2, 2) west
Wall: (2, 3) west
Wall: (3, 3) west
Beeper: (2, 2) 1
Karel: (2, 2) east
BeeperBag: 0
