Dimension: (10, 2)
Beeper: (1, 1) 3
Beeper: (4, 1) 2
Beeper: (9, 1) 4
Beeper: (10, 1) 1
Color: (1, 1) RED
Color: (2, 1) GREEN
Color: (3, 1) GREEN
Color: (4, 1) RED
Color: (5, 1) GREEN
Color: (6, 1) GREEN
Color: (7, 1) GREEN
Color: (8, 1) GREEN
Color: (9, 1) RED
Color: (10, 1) RED
Karel: (10, 1) east
