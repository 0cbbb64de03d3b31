Dimension: (7, 5)
Wall: (2, 3) south
Wall: (2, 3) west
Wall: (2, 4) west
Wall: (2, 5) south
Wall: (3, 3) west
Wall: (3, 4) south
Wall: (3, 5) south
Wall: (4, 4) west
Wall: (5, 2) south
Wall: (5, 2) west
Wall: (5, 3) south
Wall: (6, 2) south
Wall: (6, 3) south
Wall: (6, 4) south
Wall: (6, 4) west
Wall: (6, 5) south
Wall: (7, 2) west
Wall: (7, 4) west
Karel: (5, 3) north
BeeperBag: INFINITE
