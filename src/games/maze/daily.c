#include "games/maze/daily.h"

#include "base/date.h"
#include "engine/daily.h"
#include "games/maze/scene/scene.h"
#include "games/maze/share.h"

typedef struct {
    int cols;
    int rows;
} Size;

typedef struct {
    GridKind grid;
    const char *title;
    Size sizes[DAYS_PER_WEEK];
} Kind;

/* A weekday has about as many cells on each grid. Five grids take turns through weeks of seven
 * days, so each meets every weekday. The sizes are given, where a difficulty would search for them
 * in floating point. */
static const Kind KINDS[] = {
    {.grid = GRID_SQUARE,
     .title = "Square maze",
     .sizes = {{12, 8}, {15, 10}, {18, 12}, {21, 14}, {24, 16}, {27, 18}, {30, 20}}},
    {.grid = GRID_HEX,
     .title = "Hexagon maze",
     .sizes = {{11, 9}, {14, 11}, {17, 13}, {20, 15}, {23, 17}, {26, 19}, {29, 21}}},
    {.grid = GRID_CIRCLE,
     .title = "Circle maze",
     .sizes = {{5, 5}, {6, 6}, {8, 8}, {9, 9}, {11, 11}, {12, 12}, {13, 13}}},
    {.grid = GRID_TRIANGLE,
     .title = "Triangle maze",
     .sizes = {{15, 6}, {19, 8}, {23, 9}, {27, 11}, {31, 12}, {35, 14}, {39, 15}}},
    {.grid = GRID_WEAVE,
     .title = "Weave maze",
     .sizes = {{12, 8}, {15, 10}, {18, 12}, {21, 14}, {24, 16}, {27, 18}, {30, 20}}},
};

DailyGame maze_daily(int day) {
    const Kind *kind = &KINDS[day % COUNT_OF(KINDS)];
    const Size size = kind->sizes[date_weekday(day)];
    const MazeRecipe recipe = {.cols = size.cols,
                               .rows = size.rows,
                               .seed = daily_seed(day),
                               .generator = GENERATOR_BACKTRACKER,
                               .grid = kind->grid};
    return (DailyGame){
        .share = maze_share_write(&(MazeOrigin){.generated = true, .recipe = recipe}, false),
        .title = format_label("%s", kind->title),
        .detail = kind->grid == GRID_CIRCLE ? format_label("%d rings", size.rows)
                                            : format_label("%d × %d cells", size.cols, size.rows),
    };
}

/* Fog comes and goes within a game, so it is left out. Starting counts as a move, which tells a
 * walk that has been undone to its start from a new one. */
Attempt maze_attempt(const Scene *scene) {
    const MazeWalk *walk = &((const MazeScene *)scene)->session.play.walk;
    if (!walk->origin.generated)
        return (Attempt){0};
    return (Attempt){
        .share = maze_share_write(&walk->origin, false),
        .moves = walk->started + (int)walk->steps.count,
        .aided = walk->aid >= AID_HINT,
        .over = maze_walk_is_won(walk),
    };
}
