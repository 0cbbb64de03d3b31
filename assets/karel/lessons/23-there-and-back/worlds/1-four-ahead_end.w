Dimension: (9, 3)
Beeper: (3, 2) 1
Karel: (3, 2) west
