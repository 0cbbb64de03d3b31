#include "games/maze/rules/shapes.h"

enum { MOST_PARTS = 8, MOST_CORNERS = 11 };

typedef enum { PART_NONE, PART_OVAL, PART_POLYGON } PartKind;

/* An oval's points are its centre and its two radii. A polygon's end at the first (0, 0). */
typedef struct {
    PartKind kind;
    bool cut; /* out of the parts before it */
    uint8_t points[MOST_CORNERS][2];
} Part;

typedef struct {
    int width;
    int fewest_rows;
    bool mirrored; /* the parts give the left half */
    Part parts[MOST_PARTS];
} Shape;

#define OVAL(x, y, across, down)                                \
    {                                                           \
        .kind = PART_OVAL, .points = { {x, y}, {across, down} } \
    }
#define HOLE(x, y, across, down)                                             \
    {                                                                        \
        .kind = PART_OVAL, .cut = true, .points = { {x, y}, {across, down} } \
    }
#define POLYGON(...)                                    \
    {                                                   \
        .kind = PART_POLYGON, .points = { __VA_ARGS__ } \
    }
#define NOTCH(...)                                                   \
    {                                                                \
        .kind = PART_POLYGON, .cut = true, .points = { __VA_ARGS__ } \
    }

static const Shape SHAPES[OUTLINE_WORD] = {
    [OUTLINE_HEART] = {.width = 112,
                       .fewest_rows = 10,
                       .mirrored = true,
                       .parts = {OVAL(30, 30, 30, 30), POLYGON({7, 50}, {57, 24}, {57, 103})}},
    [OUTLINE_STAR] = {.width = 104,
                      .fewest_rows = 15,
                      .mirrored = true,
                      .parts = {POLYGON({53, 0}, {50, 0}, {36, 31}, {0, 35}, {0, 39}, {25, 62},
                                        {18, 100}, {22, 100}, {53, 82})}},
    [OUTLINE_DIAMOND] = {.width = 120,
                         .fewest_rows = 11,
                         .mirrored = true,
                         .parts = {POLYGON({61, 0}, {24, 0}, {0, 33}, {58, 100}, {61, 100})}},
    [OUTLINE_RING] = {.width = 100,
                      .fewest_rows = 12,
                      .parts = {OVAL(50, 50, 50, 50), HOLE(50, 50, 19, 19)}},
    [OUTLINE_MOON] = {.width = 88,
                      .fewest_rows = 14,
                      .parts = {OVAL(50, 50, 50, 50), HOLE(76, 42, 36, 38)}},
    [OUTLINE_CLOUD] = {.width = 164,
                       .fewest_rows = 10,
                       .parts = {OVAL(28, 72, 28, 28), OVAL(66, 37, 35, 37), OVAL(112, 45, 24, 24),
                                 OVAL(138, 74, 26, 26),
                                 POLYGON({28, 55}, {138, 55}, {138, 100}, {28, 100})}},
    [OUTLINE_HOUSE] = {.width = 110,
                       .fewest_rows = 13,
                       .parts = {POLYGON({55, 0}, {110, 48}, {96, 48}, {96, 100}, {14, 100},
                                         {14, 48}, {0, 48}),
                                 POLYGON({76, 6}, {91, 6}, {91, 40}, {76, 40}),
                                 NOTCH({45, 70}, {65, 70}, {65, 101}, {45, 101})}},
    [OUTLINE_TREE] = {.width = 88,
                      .fewest_rows = 17,
                      .mirrored = true,
                      .parts = {POLYGON({45, 0}, {42, 0}, {17, 30}, {29, 30}, {7, 57}, {21, 57},
                                        {0, 85}, {34, 85}, {34, 100}, {45, 100})}},
    [OUTLINE_FISH] = {.width = 170,
                      .fewest_rows = 11,
                      .parts = {OVAL(66, 54, 66, 42),
                                POLYGON({112, 54}, {170, 10}, {158, 54}, {170, 98}),
                                POLYGON({48, 18}, {88, 0}, {98, 24}), HOLE(32, 44, 8, 8)}},
    [OUTLINE_CAT] = {.width = 108,
                     .fewest_rows = 14,
                     .mirrored = true,
                     .parts = {OVAL(54, 61, 54, 39), POLYGON({3, 52}, {7, 0}, {13, 0}, {46, 28}),
                               HOLE(33, 55, 8, 8), NOTCH({45, 72}, {55, 72}, {55, 83})}},
    [OUTLINE_BUTTERFLY] = {.width = 130,
                           .fewest_rows = 15,
                           .mirrored = true,
                           .parts = {OVAL(26, 26, 26, 26),
                                     POLYGON({42, 6}, {65, 45}, {65, 62}, {20, 50}),
                                     OVAL(33, 79, 21, 21), POLYGON({30, 60}, {65, 48}, {52, 86}),
                                     OVAL(65, 54, 8, 36), HOLE(25, 25, 8, 8)}},
    [OUTLINE_ROCKET] = {.width = 70,
                        .fewest_rows = 19,
                        .mirrored = true,
                        .parts = {POLYGON({36, 0}, {33, 0}, {21, 14}, {15, 32}, {15, 60}, {0, 78},
                                          {0, 100}, {19, 86}, {36, 86}),
                                  POLYGON({27, 84}, {36, 84}, {36, 100}, {31, 97}),
                                  HOLE(35, 36, 7, 7)}},
};

int maze_shape_width(MazeOutline outline) {
    return SHAPES[outline].width;
}

int maze_shape_fewest_rows(MazeOutline outline) {
    return SHAPES[outline].fewest_rows;
}

/* A ray to the left from a point inside crosses an odd number of edges. */
static bool polygon_contains(const Part *part, MazePoint point) {
    int count = 0;
    bool inside = false;
    while (count < MOST_CORNERS && (part->points[count][0] != 0 || part->points[count][1] != 0))
        count++;
    for (int i = 0; i < count; i++) {
        const uint8_t *a = part->points[i];
        const uint8_t *b = part->points[(i + 1) % count];
        if ((a[1] <= point.y) != (b[1] <= point.y))
            inside ^= a[0] + (point.y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) < point.x;
    }
    return inside;
}

static bool part_contains(const Part *part, MazePoint point) {
    if (part->kind == PART_POLYGON)
        return polygon_contains(part, point);
    const double x = (point.x - part->points[0][0]) / part->points[1][0];
    const double y = (point.y - part->points[0][1]) / part->points[1][1];
    return x * x + y * y <= 1;
}

bool maze_shape_contains(MazeOutline outline, MazePoint point) {
    const Shape *shape = &SHAPES[outline];
    bool inside = false;
    if (shape->mirrored)
        point.x = MIN(point.x, shape->width - point.x);
    for (int i = 0; i < MOST_PARTS && shape->parts[i].kind != PART_NONE; i++) {
        if (part_contains(&shape->parts[i], point))
            inside = !shape->parts[i].cut;
    }
    return inside;
}
