Dimension: (4, 1)
Beeper: (2, 1) 1
Karel: (2, 1) west
