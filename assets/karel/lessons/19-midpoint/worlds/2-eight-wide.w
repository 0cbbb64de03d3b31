Dimension: (8, 8)
Karel: (1, 1) east
BeeperBag: INFINITE
