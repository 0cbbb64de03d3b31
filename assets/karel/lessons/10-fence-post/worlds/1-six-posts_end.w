Dimension: (6, 2)
Karel: (6, 1) east
