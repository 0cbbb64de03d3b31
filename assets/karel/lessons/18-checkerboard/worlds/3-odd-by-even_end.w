Dimension: (3, 6)
Beeper: (1, 1) 1
Beeper: (1, 3) 1
Beeper: (1, 5) 1
Beeper: (2, 2) 1
Beeper: (2, 4) 1
Beeper: (2, 6) 1
Beeper: (3, 1) 1
Beeper: (3, 3) 1
Beeper: (3, 5) 1
