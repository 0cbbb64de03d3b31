Dimension: (1, 5)
