Dimension: (7, 3)
Beeper: (7, 1) 7
Karel: (7, 1) east
