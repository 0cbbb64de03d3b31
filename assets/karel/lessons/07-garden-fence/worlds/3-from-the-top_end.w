Dimension: (8, 6)
Beeper: (3, 2) 1
Beeper: (3, 3) 1
Beeper: (3, 4) 1
Beeper: (3, 5) 1
Beeper: (3, 6) 1
Beeper: (4, 2) 1
Beeper: (4, 6) 1
Beeper: (5, 2) 1
Beeper: (5, 6) 1
Beeper: (6, 2) 1
Beeper: (6, 6) 1
Beeper: (7, 2) 1
Beeper: (7, 3) 1
Beeper: (7, 4) 1
Beeper: (7, 5) 1
Beeper: (7, 6) 1
Karel: (7, 6) west
