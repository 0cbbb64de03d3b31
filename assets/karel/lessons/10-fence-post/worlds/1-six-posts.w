Dimension: (6, 2)
Beeper: (1, 1) 1
Beeper: (2, 1) 1
Beeper: (3, 1) 1
Beeper: (4, 1) 1
Beeper: (5, 1) 1
Beeper: (6, 1) 1
Karel: (1, 1) east
BeeperBag: 0
