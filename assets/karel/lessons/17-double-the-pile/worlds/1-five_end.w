Dimension: (5, 3)
Beeper: (2, 1) 10
Karel: (1, 1) east
