Dimension: (1, 4)
Beeper: (1, 1) 1
Karel: (1, 1) east
BeeperBag: INFINITE
