Dimension: (2, 2)
Beeper: (1, 1) 1
