Dimension: (4, 1)
Beeper: (3, 1) 1
Karel: (2, 1) east
BeeperBag: 0
