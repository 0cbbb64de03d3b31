Dimension: (3, 12)
Beeper: (2, 1) 1
Karel: (2, 11) south
BeeperBag: 0
