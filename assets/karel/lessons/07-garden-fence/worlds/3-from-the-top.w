Dimension: (8, 6)
Karel: (7, 6) west
BeeperBag: INFINITE
