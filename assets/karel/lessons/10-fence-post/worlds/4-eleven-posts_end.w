Dimension: (11, 2)
Karel: (11, 1) east
