Dimension: (15, 1)
Beeper: (8, 1) 1
