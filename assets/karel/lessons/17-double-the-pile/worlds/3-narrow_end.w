Dimension: (3, 1)
Beeper: (2, 1) 14
Karel: (1, 1) east
