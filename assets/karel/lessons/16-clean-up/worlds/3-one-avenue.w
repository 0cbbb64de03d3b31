Dimension: (1, 6)
Beeper: (1, 2) 1
Beeper: (1, 3) 1
Beeper: (1, 6) 1
Karel: (1, 1) east
BeeperBag: 0
