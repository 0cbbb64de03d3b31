Dimension: (1, 1)
Karel: (1, 1) east
BeeperBag: INFINITE
