Dimension: (8, 8)
Beeper: (5, 1) 1
