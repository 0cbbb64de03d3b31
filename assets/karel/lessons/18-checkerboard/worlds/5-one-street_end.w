Dimension: (6, 1)
Beeper: (1, 1) 1
Beeper: (3, 1) 1
Beeper: (5, 1) 1
