Dimension: (1, 2)
Beeper: (1, 1) 1
Color: (1, 1) RED
Karel: (1, 1) east
