Dimension: (16, 2)
Beeper: (16, 1) 16
Karel: (16, 1) east
