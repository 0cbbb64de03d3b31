Dimension: (4, 2)
Wall: (3, 1) west
Wall: (3, 2) south
Wall: (4, 2) south
Karel: (1, 1) east
BeeperBag: 1
