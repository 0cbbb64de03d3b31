Dimension: (11, 5)
Wall: (1, 4) south
Wall: (2, 4) south
Wall: (3, 4) south
Wall: (4, 3) south
Wall: (4, 3) west
Wall: (5, 3) west
Wall: (5, 4) south
Wall: (6, 3) south
Wall: (6, 3) west
Wall: (7, 3) west
Wall: (7, 4) south
Wall: (8, 4) south
Wall: (9, 3) south
Wall: (9, 3) west
Wall: (10, 3) west
Wall: (10, 4) south
Wall: (11, 4) south
Karel: (3, 4) east
BeeperBag: 3
