Dimension: (4, 4)
Karel: (9, 9) east
