Dimension: (3, 12)
Beeper: (2, 11) 1
Karel: (2, 11) north
