Dimension: (7, 3)
Beeper: (2, 2) 1
Color: (2, 2) LIGHT_BLUE
Karel: (2, 2) west
