Dimension: (1, 5)
Beeper: (1, 5) 1
Color: (1, 5) LIGHT_BLUE
Karel: (1, 5) north
