Dimension: (4, 3)
Beeper: (3, 1) 6
Karel: (3, 1) east
