Dimension: (4, 1)
Beeper: (2, 1) 1
Beeper: (3, 1) 1
Karel: (4, 1) east
