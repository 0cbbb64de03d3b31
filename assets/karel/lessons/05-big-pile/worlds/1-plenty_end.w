Dimension: (5, 3)
Beeper: (2, 1) 25
Karel: (3, 1) east
