Dimension: (2, 2)
Karel: (2, 1) east
