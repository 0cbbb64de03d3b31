Dimension: (3, 4)
Beeper: (2, 3) 42
Karel: (2, 2) north
