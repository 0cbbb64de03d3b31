Dimension: (4, 2)
Color: (1, 1) GREEN
Color: (2, 1) GREEN
Color: (3, 1) GREEN
Color: (4, 1) GREEN
Karel: (4, 1) east
