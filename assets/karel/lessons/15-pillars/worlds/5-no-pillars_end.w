Dimension: (3, 3)
Karel: (3, 1) east
