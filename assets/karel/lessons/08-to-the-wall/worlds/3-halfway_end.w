Dimension: (8, 3)
Wall: (5, 1) west
Beeper: (4, 1) 1
Karel: (4, 1) east
