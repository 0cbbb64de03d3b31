Dimension: (1, 5)
Beeper: (1, 5) 1
Karel: (1, 3) south
BeeperBag: 0
