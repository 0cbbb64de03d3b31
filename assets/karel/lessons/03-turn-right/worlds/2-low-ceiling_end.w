Dimension: (4, 2)
Wall: (3, 1) west
Wall: (3, 2) south
Wall: (4, 2) south
Beeper: (4, 2) 1
Karel: (4, 2) south
