Dimension: (8, 6)
