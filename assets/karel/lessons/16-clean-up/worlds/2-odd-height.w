Dimension: (7, 5)
Beeper: (1, 4) 1
Beeper: (1, 5) 1
Beeper: (2, 2) 1
Beeper: (2, 4) 1
Beeper: (5, 3) 1
Beeper: (7, 1) 1
Beeper: (7, 3) 1
Beeper: (7, 4) 1
Beeper: (7, 5) 1
Karel: (1, 1) east
BeeperBag: 0
