Dimension: (5, 3)
Karel: (1, 1) east
BeeperBag: INFINITY
