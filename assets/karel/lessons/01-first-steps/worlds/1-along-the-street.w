Dimension: (6, 3)
Beeper: (3, 1) 1
Color: (5, 1) LIGHT_BLUE
Karel: (1, 1) east
BeeperBag: 0
