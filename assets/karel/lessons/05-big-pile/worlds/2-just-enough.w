Dimension: (3, 1)
Karel: (1, 1) east
BeeperBag: 25
