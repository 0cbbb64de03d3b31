Dimension: (7, 7)
Karel: (2, 2) east
BeeperBag: INFINITE
