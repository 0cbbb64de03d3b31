Dimension: (7, 3)
Beeper: (4, 2) 1
Color: (2, 2) LIGHT_BLUE
Karel: (6, 2) west
BeeperBag: 0
