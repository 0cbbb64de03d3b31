Dimension: (3, 1)
Beeper: (2, 1) 25
Karel: (3, 1) east
