Dimension: (7, 2)
Beeper: (2, 1) 1
Beeper: (4, 1) 1
Beeper: (5, 1) 1
Color: (1, 1) GREEN
Color: (2, 1) RED
Color: (3, 1) GREEN
Color: (4, 1) RED
Color: (5, 1) RED
Color: (6, 1) GREEN
Color: (7, 1) GREEN
Karel: (7, 1) east
