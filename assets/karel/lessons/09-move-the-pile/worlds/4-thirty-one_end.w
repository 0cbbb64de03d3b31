Dimension: (1, 3)
Beeper: (1, 2) 31
Karel: (1, 2) north
