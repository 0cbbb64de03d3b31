Dimension: (3, 3)
Wall: (2, 2) south
Wall: (2, 2) west
Wall: (2, 3) south
Wall: (3, 2) west
Karel: (2, 2) south
BeeperBag: INFINITE
