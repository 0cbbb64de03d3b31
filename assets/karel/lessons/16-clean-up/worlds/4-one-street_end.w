Dimension: (8, 1)
