Dimension: (7, 7)
Beeper: (4, 1) 1
