Dimension: (1, 3)
Beeper: (1, 1) 1
