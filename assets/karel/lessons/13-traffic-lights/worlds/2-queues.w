Dimension: (10, 2)
Beeper: (1, 1) 3
Beeper: (4, 1) 2
Beeper: (9, 1) 4
Beeper: (10, 1) 1
Karel: (1, 1) east
BeeperBag: 0
