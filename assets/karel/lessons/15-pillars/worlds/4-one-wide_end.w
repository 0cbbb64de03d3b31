Dimension: (1, 4)
Beeper: (1, 1) 1
Beeper: (1, 2) 1
Beeper: (1, 3) 1
Beeper: (1, 4) 1
Karel: (1, 1) east
