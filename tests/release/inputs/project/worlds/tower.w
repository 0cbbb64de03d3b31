Dimension: (4, 6)
Karel: (1, 1); east
BeeperBag: INFINITY
