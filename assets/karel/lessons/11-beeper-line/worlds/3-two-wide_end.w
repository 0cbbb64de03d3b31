Dimension: (2, 2)
Beeper: (1, 1) 1
Beeper: (2, 1) 1
