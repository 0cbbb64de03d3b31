Dimension: (3, 2)
Karel: (2, 1) east
