Dimension: (2, 2)
Beeper: (2, 1) 1
