Dimension: (8, 2)
Wall: (1, 2) south
Wall: (2, 1) west
Wall: (3, 1) west
Wall: (3, 2) south
Wall: (4, 1) west
Wall: (5, 1) west
Wall: (5, 2) south
Wall: (6, 2) south
Wall: (7, 1) west
Wall: (8, 1) west
Wall: (8, 2) south
Karel: (1, 2) east
BeeperBag: 3
