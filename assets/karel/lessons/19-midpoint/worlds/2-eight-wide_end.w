Dimension: (8, 8)
Beeper: (4, 1) 1
