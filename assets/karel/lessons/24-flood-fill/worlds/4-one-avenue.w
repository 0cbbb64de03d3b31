Dimension: (1, 4)
Karel: (1, 2) east
BeeperBag: INFINITE
