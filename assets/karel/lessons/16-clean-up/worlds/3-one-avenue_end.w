Dimension: (1, 6)
