Dimension: (13, 3)
Beeper: (13, 1) 1
Karel: (13, 1) east
