Dimension: (1, 3)
Beeper: (1, 1) 1
Karel: (1, 1) east
