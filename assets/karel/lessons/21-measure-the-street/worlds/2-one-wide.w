Dimension: (1, 2)
Karel: (1, 1) east
BeeperBag: INFINITE
