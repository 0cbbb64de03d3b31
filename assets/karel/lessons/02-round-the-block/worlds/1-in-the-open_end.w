Dimension: (5, 4)
Wall: (2, 2) south
Wall: (2, 2) west
Wall: (2, 3) west
Wall: (2, 4) south
Wall: (3, 2) south
Wall: (3, 4) south
Wall: (4, 2) west
Wall: (4, 3) west
Karel: (2, 4) west
