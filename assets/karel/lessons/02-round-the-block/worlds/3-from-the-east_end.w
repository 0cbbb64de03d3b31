Dimension: (5, 4)
Wall: (3, 1) west
Wall: (3, 2) west
Wall: (3, 3) south
Wall: (4, 3) south
Wall: (5, 1) west
Wall: (5, 2) west
Karel: (2, 1) south
