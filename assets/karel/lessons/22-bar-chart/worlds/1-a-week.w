Dimension: (7, 6)
Beeper: (1, 1) 3
Beeper: (2, 1) 1
Beeper: (3, 1) 4
Beeper: (4, 1) 2
Beeper: (5, 1) 5
Beeper: (6, 1) 3
Beeper: (7, 1) 2
Karel: (1, 1) east
BeeperBag: 0
