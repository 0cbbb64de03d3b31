Dimension: (3, 1)
Beeper: (2, 1) 7
Karel: (1, 1) east
BeeperBag: INFINITE
