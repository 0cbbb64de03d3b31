Dimension: (3, 3)
Beeper: (2, 1) 1
