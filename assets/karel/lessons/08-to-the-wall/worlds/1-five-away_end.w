Dimension: (6, 3)
Beeper: (6, 1) 1
Karel: (6, 1) east
