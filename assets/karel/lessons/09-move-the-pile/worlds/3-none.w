Dimension: (3, 2)
Karel: (1, 1) east
BeeperBag: 0
