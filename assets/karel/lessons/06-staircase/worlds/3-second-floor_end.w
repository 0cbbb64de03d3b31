Dimension: (10, 8)
Wall: (1, 3) south
Wall: (2, 3) south
Wall: (3, 3) south
Wall: (4, 3) west
Wall: (4, 4) south
Wall: (5, 4) west
Wall: (5, 5) south
Wall: (6, 5) west
Wall: (6, 6) south
Wall: (7, 6) west
Wall: (7, 7) south
Wall: (8, 7) west
Wall: (8, 8) south
Wall: (9, 8) south
Wall: (10, 8) south
Karel: (8, 8) east
