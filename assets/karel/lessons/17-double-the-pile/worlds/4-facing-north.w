Dimension: (3, 4)
Beeper: (2, 3) 21
Karel: (2, 2) north
BeeperBag: INFINITE
