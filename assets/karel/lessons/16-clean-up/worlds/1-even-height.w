Dimension: (8, 6)
Beeper: (1, 2) 1
Beeper: (1, 4) 1
Beeper: (1, 6) 1
Beeper: (2, 1) 1
Beeper: (2, 3) 1
Beeper: (2, 5) 1
Beeper: (2, 6) 1
Beeper: (3, 3) 1
Beeper: (3, 4) 1
Beeper: (4, 4) 1
Beeper: (5, 1) 1
Beeper: (5, 2) 1
Beeper: (5, 5) 1
Beeper: (6, 4) 1
Beeper: (6, 5) 1
Beeper: (6, 6) 1
Beeper: (8, 3) 1
Beeper: (8, 6) 1
Karel: (1, 1) east
BeeperBag: 0
