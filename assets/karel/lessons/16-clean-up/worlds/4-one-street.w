Dimension: (8, 1)
Beeper: (1, 1) 1
Beeper: (6, 1) 1
Beeper: (8, 1) 1
Karel: (1, 1) east
BeeperBag: 0
