Dimension: (8, 3)
Wall: (5, 1) west
Karel: (1, 1) east
BeeperBag: INFINITE
