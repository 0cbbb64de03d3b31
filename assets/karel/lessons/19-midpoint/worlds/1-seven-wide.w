Dimension: (7, 7)
Karel: (1, 1) east
BeeperBag: INFINITE
