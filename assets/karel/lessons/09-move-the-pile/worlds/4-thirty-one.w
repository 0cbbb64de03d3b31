Dimension: (1, 3)
Beeper: (1, 1) 31
Karel: (1, 1) north
BeeperBag: 0
