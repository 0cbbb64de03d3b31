Dimension: (2, 2)
Beeper: (2, 1) 2
Karel: (2, 1) east
