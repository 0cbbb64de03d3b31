Dimension: (15, 15)
Karel: (1, 1) east
BeeperBag: INFINITE
