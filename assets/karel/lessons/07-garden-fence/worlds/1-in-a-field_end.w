Dimension: (7, 7)
Beeper: (2, 2) 1
Beeper: (2, 3) 1
Beeper: (2, 4) 1
Beeper: (2, 5) 1
Beeper: (2, 6) 1
Beeper: (3, 2) 1
Beeper: (3, 6) 1
Beeper: (4, 2) 1
Beeper: (4, 6) 1
Beeper: (5, 2) 1
Beeper: (5, 6) 1
Beeper: (6, 2) 1
Beeper: (6, 3) 1
Beeper: (6, 4) 1
Beeper: (6, 5) 1
Beeper: (6, 6) 1
Karel: (2, 2) east
