Dimension: (1, 5)
Beeper: (1, 1) 3
Karel: (1, 1) east
BeeperBag: 0
