Dimension: (9, 5)
Wall: (2, 1) west
Wall: (3, 1) west
Wall: (3, 2) west
Wall: (3, 3) west
Wall: (4, 1) west
Wall: (4, 2) west
Wall: (5, 1) west
Wall: (5, 2) west
Wall: (5, 3) west
Wall: (5, 4) west
Wall: (6, 1) west
Wall: (7, 1) west
Wall: (7, 2) west
Wall: (8, 1) west
Wall: (8, 2) west
Wall: (8, 3) west
Wall: (8, 4) west
Wall: (9, 1) west
Wall: (9, 2) west
Wall: (9, 3) west
Karel: (1, 1) east
BeeperBag: INFINITE
