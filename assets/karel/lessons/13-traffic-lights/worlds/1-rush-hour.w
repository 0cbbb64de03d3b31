Dimension: (7, 2)
Beeper: (2, 1) 1
Beeper: (4, 1) 1
Beeper: (5, 1) 1
Karel: (1, 1) east
BeeperBag: 0
