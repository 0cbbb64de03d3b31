Dimension: (4, 3)
Beeper: (2, 1) 6
Karel: (2, 1) east
BeeperBag: 0
