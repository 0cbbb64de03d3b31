Dimension: (1, 5)
Beeper: (1, 3) 1
Color: (1, 5) LIGHT_BLUE
Karel: (1, 1) north
BeeperBag: 0
