Dimension: (8, 4)
Beeper: (1, 1) 1
Beeper: (2, 1) 1
Beeper: (3, 1) 1
Beeper: (4, 1) 1
Beeper: (5, 1) 1
Beeper: (6, 1) 1
Beeper: (7, 1) 1
Beeper: (8, 1) 1
