Dimension: (1, 4)
Beeper: (1, 2) 5
Karel: (1, 1) north
BeeperBag: INFINITE
