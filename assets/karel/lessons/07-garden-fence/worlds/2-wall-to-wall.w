Dimension: (5, 5)
Karel: (1, 1) east
BeeperBag: 16
