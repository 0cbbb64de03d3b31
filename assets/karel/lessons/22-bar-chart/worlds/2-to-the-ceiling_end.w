Dimension: (5, 4)
Beeper: (1, 1) 1
Beeper: (1, 2) 1
Beeper: (1, 3) 1
Beeper: (1, 4) 1
Beeper: (3, 1) 1
Beeper: (3, 2) 1
Beeper: (4, 1) 1
Beeper: (5, 1) 1
Beeper: (5, 2) 1
Beeper: (5, 3) 1
Beeper: (5, 4) 1
Karel: (5, 1) east
