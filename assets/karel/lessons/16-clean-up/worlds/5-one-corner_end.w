Dimension: (1, 1)
