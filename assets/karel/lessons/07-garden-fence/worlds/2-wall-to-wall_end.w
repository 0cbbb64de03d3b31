Dimension: (5, 5)
Beeper: (1, 1) 1
Beeper: (1, 2) 1
Beeper: (1, 3) 1
Beeper: (1, 4) 1
Beeper: (1, 5) 1
Beeper: (2, 1) 1
Beeper: (2, 5) 1
Beeper: (3, 1) 1
Beeper: (3, 5) 1
Beeper: (4, 1) 1
Beeper: (4, 5) 1
Beeper: (5, 1) 1
Beeper: (5, 2) 1
Beeper: (5, 3) 1
Beeper: (5, 4) 1
Beeper: (5, 5) 1
Karel: (1, 1) east
