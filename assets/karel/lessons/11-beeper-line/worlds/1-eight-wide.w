Dimension: (8, 4)
Karel: (1, 1) east
BeeperBag: INFINITE
