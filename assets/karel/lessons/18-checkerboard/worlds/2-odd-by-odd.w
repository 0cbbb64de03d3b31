Dimension: (7, 5)
Karel: (1, 1) east
BeeperBag: INFINITE
