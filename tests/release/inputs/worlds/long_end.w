Dimension: (5, 3)
Karel: (5, 1) east
Beeper: (5, 1) 1
BeeperBag: INFINITY
