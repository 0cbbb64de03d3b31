Dimension: (7, 5)
