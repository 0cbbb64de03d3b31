Dimension: (3, 6)
Karel: (1, 1) east
BeeperBag: INFINITE
