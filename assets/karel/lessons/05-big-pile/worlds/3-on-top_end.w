Dimension: (1, 4)
Beeper: (1, 2) 30
Karel: (1, 3) north
