Dimension: (7, 2)
Beeper: (1, 1) 1
Beeper: (2, 1) 2
Beeper: (3, 1) 1
Beeper: (4, 1) 3
Beeper: (5, 1) 1
Beeper: (6, 1) 1
Beeper: (7, 1) 1
Karel: (7, 1) east
