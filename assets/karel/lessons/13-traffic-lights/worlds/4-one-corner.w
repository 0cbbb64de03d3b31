Dimension: (1, 2)
Beeper: (1, 1) 1
Karel: (1, 1) east
BeeperBag: 0
