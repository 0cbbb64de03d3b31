Dimension: (1, 6)
Beeper: (1, 1) 1
Beeper: (1, 3) 1
Beeper: (1, 5) 1
