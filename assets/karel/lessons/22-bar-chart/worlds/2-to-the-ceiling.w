Dimension: (5, 4)
Beeper: (1, 1) 4
Beeper: (3, 1) 2
Beeper: (4, 1) 1
Beeper: (5, 1) 4
Karel: (1, 1) east
BeeperBag: 0
