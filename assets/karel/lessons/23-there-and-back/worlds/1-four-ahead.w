Dimension: (9, 3)
Beeper: (7, 2) 1
Karel: (3, 2) east
BeeperBag: 0
