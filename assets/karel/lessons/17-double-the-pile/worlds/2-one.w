Dimension: (4, 3)
Beeper: (2, 1) 1
Karel: (1, 1) east
BeeperBag: INFINITE
