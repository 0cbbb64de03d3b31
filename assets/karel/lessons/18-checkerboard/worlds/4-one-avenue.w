Dimension: (1, 6)
Karel: (1, 1) east
BeeperBag: INFINITE
