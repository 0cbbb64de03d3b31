Dimension: (5, 3)
Beeper: (2, 1) 5
Karel: (1, 1) east
BeeperBag: INFINITE
