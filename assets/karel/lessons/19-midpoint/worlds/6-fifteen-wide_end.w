Dimension: (15, 15)
Beeper: (8, 1) 1
