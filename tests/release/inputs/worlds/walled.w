Dimension: (5, 3)
Karel: (1, 1); east
Wall: (3, 1); west
BeeperBag: 2
