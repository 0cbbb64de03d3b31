Dimension: (1, 1)
Beeper: (1, 1) 1
