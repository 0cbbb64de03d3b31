#include "games/maze/rules/journey.h"

static const JourneyChapter CHAPTERS[JOURNEY_CHAPTERS] = {
    {.title = "First steps", .idea = "Walk from S to F with the arrow keys, or drag the disc."},
    {.title = "Hexagons", .idea = "Six ways out: press two arrows together to go on a slant."},
    {.title = "Outlines", .idea = "A maze can fill any shape, so look for S and F first."},
    {.title = "A key", .idea = "Fetch the key, and the door with the same shape opens."},
    {.title = "Triangles", .idea = "Three ways out: an arrow takes the passage nearest to it."},
    {.title = "Circles", .idea = "Go round the rings and inwards: F is in the center."},
    {.title = "Loops", .idea = "Several ways lead to F now. The stars are for a short one."},
    {.title = "More keys", .idea = "A key can lie behind another door. Work out the order."},
    {.title = "Weaves", .idea = "Passages run under bridges: walk straight on through."},
    {.title = "Fog", .idea = "You see only along corridors, and remember what you saw."},
    {.title = "Keys in fog", .idea = "Keys and doors show only once you have seen them."},
    {.title = "The summit", .idea = "Everything at once, with up to four keys."},
};

/* Stars, saves and share codes refer to these by number, so none may ever change. The seeds were
 * chosen so that the effort of each level is a little above the last one's. */
static const JourneyLevel LEVELS[JOURNEY_LEVELS] = {
    /* 1: First steps */
    {.recipe = {.cols = 6, .rows = 4, .seed = 1259, .generator = GENERATOR_HUNT_AND_KILL}},
    {.recipe = {.cols = 6, .rows = 4, .seed = 39}},
    {.recipe = {.cols = 7, .rows = 4, .seed = 32}},
    {.recipe = {.cols = 7, .rows = 5, .seed = 1231, .generator = GENERATOR_HUNT_AND_KILL}},
    {.recipe = {.cols = 8, .rows = 5, .seed = 1307, .generator = GENERATOR_HUNT_AND_KILL}},

    /* 6: Hexagons */
    {.recipe = {.cols = 8, .rows = 6, .seed = 60, .grid = GRID_HEX}},
    {.recipe = {.cols = 8, .rows = 6, .seed = 71, .grid = GRID_HEX}},
    {.recipe = {.cols = 9, .rows = 6, .seed = 54, .generator = GENERATOR_WILSON, .grid = GRID_HEX}},
    {.recipe = {.cols = 9, .rows = 7, .seed = 121, .grid = GRID_HEX}},
    {.recipe = {.cols = 10, .rows = 7, .seed = 107, .grid = GRID_HEX}},

    /* 11: Outlines */
    {.recipe = {.cols = 12,
                .rows = 11,
                .seed = 104,
                .generator = GENERATOR_WILSON,
                .outline = OUTLINE_HEART}},
    {.recipe = {.cols = 13, .rows = 13, .seed = 454, .grid = GRID_HEX, .outline = OUTLINE_DIAMOND}},
    {.recipe = {.cols = 14,
                .rows = 13,
                .seed = 131,
                .generator = GENERATOR_HUNT_AND_KILL,
                .outline = OUTLINE_HOUSE}},
    {.recipe = {.cols = 19,
                .rows = 13,
                .seed = 207,
                .generator = GENERATOR_WILSON,
                .grid = GRID_HEX,
                .outline = OUTLINE_FISH}},
    {.recipe = {.cols = 15, .rows = 14, .seed = 116, .outline = OUTLINE_CAT}},

    /* 16: A key */
    {.recipe = {.cols = 12, .rows = 7, .seed = 110, .generator = GENERATOR_HUNT_AND_KILL},
     .locks = {.count = 1, .items = {{.key = 18, .door = 56}}}},
    {.recipe = {.cols = 12, .rows = 8, .seed = 122, .generator = GENERATOR_WILSON},
     .locks = {.count = 1, .items = {{.key = 20, .door = 64}}}},
    {.recipe =
         {.cols = 12, .rows = 8, .seed = 124, .generator = GENERATOR_WILSON, .grid = GRID_HEX},
     .locks = {.count = 1, .items = {{.key = 85, .door = 68}}}},
    {.recipe = {.cols = 15,
                .rows = 14,
                .seed = 131,
                .generator = GENERATOR_HUNT_AND_KILL,
                .outline = OUTLINE_HOUSE},
     .locks = {.count = 1, .items = {{.key = 174, .door = 129}}}},
    {.recipe = {.cols = 14,
                .rows = 14,
                .seed = 150,
                .generator = GENERATOR_WILSON,
                .grid = GRID_HEX,
                .outline = OUTLINE_HEART},
     .locks = {.count = 1, .items = {{.key = 52, .door = 115}}}},

    /* 21: Triangles */
    {.recipe = {.cols = 19, .rows = 7, .seed = 176, .grid = GRID_TRIANGLE}},
    {.recipe = {.cols = 20,
                .rows = 7,
                .seed = 194,
                .generator = GENERATOR_HUNT_AND_KILL,
                .grid = GRID_TRIANGLE}},
    {.recipe = {.cols = 23,
                .rows = 11,
                .seed = 244,
                .generator = GENERATOR_WILSON,
                .grid = GRID_TRIANGLE,
                .outline = OUTLINE_DIAMOND}},
    {.recipe =
         {.cols = 19, .rows = 7, .seed = 165, .generator = GENERATOR_WILSON, .grid = GRID_TRIANGLE},
     .locks = {.count = 1, .items = {{.key = 109, .door = 93}}}},
    {.recipe = {.cols = 25,
                .rows = 14,
                .seed = 387,
                .generator = GENERATOR_HUNT_AND_KILL,
                .grid = GRID_TRIANGLE,
                .outline = OUTLINE_STAR}},

    /* 26: Circles */
    {.recipe =
         {.cols = 8, .rows = 8, .seed = 1058, .generator = GENERATOR_WILSON, .grid = GRID_CIRCLE}},
    {.recipe = {.cols = 8,
                .rows = 8,
                .seed = 2171,
                .generator = GENERATOR_HUNT_AND_KILL,
                .grid = GRID_CIRCLE}},
    {.recipe = {.cols = 7,
                .rows = 7,
                .seed = 226,
                .generator = GENERATOR_HUNT_AND_KILL,
                .grid = GRID_CIRCLE},
     .locks = {.count = 1, .items = {{.key = 119, .door = 152}}}},
    {.recipe =
         {.cols = 9, .rows = 9, .seed = 617, .generator = GENERATOR_WILSON, .grid = GRID_CIRCLE}},
    {.recipe =
         {.cols = 8, .rows = 8, .seed = 286, .generator = GENERATOR_WILSON, .grid = GRID_CIRCLE},
     .locks = {.count = 1, .items = {{.key = 59, .door = 133}}}},

    /* 31: Loops */
    {.recipe =
         {.cols = 25, .rows = 16, .seed = 228, .generator = GENERATOR_HUNT_AND_KILL, .loops = 40}},
    {.recipe = {.cols = 23, .rows = 16, .seed = 232, .loops = 30, .grid = GRID_HEX}},
    {.recipe = {.cols = 11, .rows = 11, .seed = 458, .loops = 30, .grid = GRID_CIRCLE}},
    {.recipe = {.cols = 27,
                .rows = 17,
                .seed = 233,
                .generator = GENERATOR_HUNT_AND_KILL,
                .loops = 30,
                .outline = OUTLINE_CLOUD},
     .locks = {.count = 1, .items = {{.key = 409, .door = 375}}}},
    {.recipe = {.cols = 32,
                .rows = 21,
                .seed = 288,
                .loops = 25,
                .grid = GRID_TRIANGLE,
                .outline = OUTLINE_TREE}},

    /* 36: More keys */
    {.recipe = {.cols = 19, .rows = 12, .seed = 257},
     .locks = {.count = 2, .items = {{.key = 29, .door = 123}, {.key = 134, .door = 225}}}},
    {.recipe = {.cols = 18,
                .rows = 13,
                .seed = 263,
                .generator = GENERATOR_HUNT_AND_KILL,
                .grid = GRID_HEX},
     .locks = {.count = 2, .items = {{.key = 188, .door = 73}, {.key = 144, .door = 231}}}},
    {.recipe = {.cols = 9, .rows = 9, .seed = 566, .grid = GRID_CIRCLE},
     .locks = {.count = 2, .items = {{.key = 249, .door = 244}, {.key = 194, .door = 158}}}},
    {.recipe = {.cols = 20, .rows = 16, .seed = 267, .outline = OUTLINE_BUTTERFLY},
     .locks = {.count = 3,
               .items = {{.key = 126, .door = 66},
                         {.key = 4, .door = 244},
                         {.key = 287, .door = 189}}}},
    {.recipe = {.cols = 25,
                .rows = 9,
                .seed = 277,
                .generator = GENERATOR_HUNT_AND_KILL,
                .loops = 15,
                .grid = GRID_TRIANGLE},
     .locks = {.count = 3,
               .items = {{.key = 63, .door = 10},
                         {.key = 13, .door = 127},
                         {.key = 200, .door = 69}}}},

    /* 41: Weaves */
    {.recipe = {.cols = 26,
                .rows = 16,
                .seed = 2032,
                .generator = GENERATOR_HUNT_AND_KILL,
                .grid = GRID_WEAVE}},
    {.recipe = {.cols = 26,
                .rows = 16,
                .seed = 1583,
                .generator = GENERATOR_HUNT_AND_KILL,
                .grid = GRID_WEAVE}},
    {.recipe = {.cols = 28,
                .rows = 25,
                .seed = 872,
                .generator = GENERATOR_HUNT_AND_KILL,
                .grid = GRID_WEAVE,
                .outline = OUTLINE_HEART}},
    {.recipe = {.cols = 24, .rows = 15, .seed = 383, .grid = GRID_WEAVE},
     .locks = {.count = 1, .items = {{.key = 125, .door = 60}}}},
    {.recipe = {.cols = 24, .rows = 15, .seed = 320, .loops = 15, .grid = GRID_WEAVE},
     .locks = {.count = 2, .items = {{.key = 5, .door = 350}, {.key = 319, .door = 275}}}},

    /* 46: Fog */
    {.recipe = {.cols = 22, .rows = 14, .seed = 1092, .generator = GENERATOR_HUNT_AND_KILL},
     .fog = true},
    {.recipe = {.cols = 25, .rows = 16, .seed = 360, .loops = 20}, .fog = true},
    {.recipe = {.cols = 22,
                .rows = 16,
                .seed = 1333,
                .generator = GENERATOR_HUNT_AND_KILL,
                .grid = GRID_HEX},
     .fog = true},
    {.recipe =
         {.cols = 11, .rows = 11, .seed = 3966, .generator = GENERATOR_WILSON, .grid = GRID_CIRCLE},
     .fog = true},
    {.recipe = {.cols = 24,
                .rows = 15,
                .seed = 2348,
                .generator = GENERATOR_HUNT_AND_KILL,
                .grid = GRID_WEAVE},
     .fog = true},

    /* 51: Keys in fog */
    {.recipe = {.cols = 22, .rows = 14, .seed = 361},
     .fog = true,
     .locks = {.count = 1, .items = {{.key = 290, .door = 281}}}},
    {.recipe = {.cols = 22,
                .rows = 16,
                .seed = 373,
                .generator = GENERATOR_HUNT_AND_KILL,
                .loops = 10,
                .grid = GRID_HEX},
     .fog = true,
     .locks = {.count = 1, .items = {{.key = 138, .door = 108}}}},
    {.recipe = {.cols = 21, .rows = 24, .seed = 379, .outline = OUTLINE_MOON},
     .fog = true,
     .locks = {.count = 2, .items = {{.key = 130, .door = 362}, {.key = 300, .door = 456}}}},
    {.recipe = {.cols = 25, .rows = 9, .seed = 382, .grid = GRID_TRIANGLE},
     .fog = true,
     .locks = {.count = 2, .items = {{.key = 45, .door = 167}, {.key = 96, .door = 124}}}},
    {.recipe = {.cols = 10,
                .rows = 10,
                .seed = 395,
                .generator = GENERATOR_HUNT_AND_KILL,
                .loops = 10,
                .grid = GRID_CIRCLE},
     .fog = true,
     .locks = {.count = 2, .items = {{.key = 192, .door = 99}, {.key = 311, .door = 10}}}},

    /* 56: The summit */
    {.recipe = {.cols = 24, .rows = 15, .seed = 1152, .loops = 10},
     .locks = {.count = 4,
               .items = {{.key = 170, .door = 154},
                         {.key = 306, .door = 347},
                         {.key = 296, .door = 238},
                         {.key = 47, .door = 311}}}},
    {.recipe = {.cols = 21, .rows = 35, .seed = 408, .grid = GRID_HEX, .outline = OUTLINE_ROCKET},
     .locks = {.count = 3,
               .items = {{.key = 361, .door = 215},
                         {.key = 132, .door = 531},
                         {.key = 426, .door = 326}}}},
    {.recipe = {.cols = 24,
                .rows = 24,
                .seed = 416,
                .generator = GENERATOR_HUNT_AND_KILL,
                .loops = 10,
                .grid = GRID_WEAVE,
                .outline = OUTLINE_RING},
     .locks = {.count = 4,
               .items = {{.key = 247, .door = 106},
                         {.key = 156, .door = 341},
                         {.key = 368, .door = 216},
                         {.key = 390, .door = 115}}}},
    {.recipe = {.cols = 35,
                .rows = 12,
                .seed = 424,
                .loops = 10,
                .grid = GRID_TRIANGLE,
                .outline = OUTLINE_FISH},
     .fog = true,
     .locks = {.count = 3,
               .items = {{.key = 84, .door = 198},
                         {.key = 92, .door = 203},
                         {.key = 173, .door = 348}}}},
    {.recipe = {.cols = 12,
                .rows = 12,
                .seed = 1808,
                .generator = GENERATOR_HUNT_AND_KILL,
                .loops = 10,
                .grid = GRID_CIRCLE},
     .locks = {.count = 4,
               .items = {{.key = 470, .door = 237},
                         {.key = 140, .door = 280},
                         {.key = 459, .door = 192},
                         {.key = 247, .door = 363}}}},
};

const JourneyLevel *journey_level(int level) {
    return &LEVELS[level - 1];
}

const JourneyChapter *journey_chapter_of(int level) {
    return &CHAPTERS[(level - 1) / JOURNEY_CHAPTER_LEVELS];
}

MazeOrigin journey_origin(int level) {
    return (MazeOrigin){.generated = true,
                        .recipe = journey_level(level)->recipe,
                        .journey = level,
                        .locks = journey_level(level)->locks};
}

bool journey_start(MazeWalk *walk, int level, Error *error) {
    const MazeOrigin origin = journey_origin(level);
    Maze maze;
    *walk = (MazeWalk){0};
    if (!maze_generate(&maze, &origin.recipe, error) ||
        !maze_walk_start(walk, &maze, &origin, error))
        return false;
    const bool fog = journey_level(level)->fog;
    const bool started = maze_walk_set_fog(walk, fog, error);
    walk->always_in_fog = fog;
    if (!started)
        maze_walk_free(walk);
    return started;
}
