Dimension: (9, 6)
Wall: (3, 1) west
Wall: (3, 2) west
Wall: (6, 1) west
Wall: (6, 2) west
Wall: (6, 3) west
Wall: (6, 4) west
Wall: (7, 1) west
Wall: (9, 1) west
Wall: (9, 2) west
Wall: (9, 3) west
Karel: (9, 1) east
