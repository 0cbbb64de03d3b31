Dimension: (9, 4)
Karel: (9, 1) east
