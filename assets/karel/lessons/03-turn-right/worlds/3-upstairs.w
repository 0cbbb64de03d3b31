Dimension: (7, 5)
Wall: (1, 3) south
Wall: (2, 3) south
Wall: (3, 3) south
Wall: (4, 1) west
Wall: (4, 2) west
Wall: (4, 3) west
Wall: (4, 4) south
Wall: (5, 4) south
Wall: (6, 1) west
Wall: (6, 2) west
Wall: (6, 3) west
Karel: (2, 3) east
BeeperBag: 1
