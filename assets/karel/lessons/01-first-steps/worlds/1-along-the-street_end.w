Dimension: (6, 3)
Beeper: (5, 1) 1
Color: (5, 1) LIGHT_BLUE
Karel: (5, 1) east
