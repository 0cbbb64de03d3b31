/* Recursive division: the one generator that begins with an empty room and builds walls. A wall
 * with one door cuts a chamber across its longer side, and both parts wait on a stack to be cut
 * in turn, until they are one square wide. A step builds one square's length of wall. */
#include "games/maze/rules/generators/generator.h"

#include "base/array.h"

enum { HORIZONTAL, VERTICAL, AXES };

enum { LINE_PLAN = 1, LINE_BUILD, LINE_SPLIT };

typedef struct {
    int corner[AXES];
    int size[AXES];
} Chamber;

typedef struct {
    ARRAY(Chamber) waiting;
    Chamber chamber;

    /* The wall that is being built. */
    int axis; /* the one that it cuts */
    int cut;  /* squares before it along that axis */
    int door; /* its place along the wall */
    int built;
    int length;
} Division;

static void mark_chamber(MazeCarver *carver, const Chamber *chamber, MazeMark mark) {
    for (int row = 0; carver->trace.marks && row < chamber->size[VERTICAL]; row++) {
        const Square first =
            maze_square(carver->maze, chamber->corner[HORIZONTAL], chamber->corner[VERTICAL] + row);
        for (int col = 0; col < chamber->size[HORIZONTAL]; col++)
            carver_mark(carver, first + (Square)col, mark);
    }
}

static void add_chamber(MazeCarver *carver, Chamber chamber) {
    Division *state = carver->state;
    const bool corridor = chamber.size[HORIZONTAL] == 1 || chamber.size[VERTICAL] == 1;
    mark_chamber(carver, &chamber, corridor ? MARK_VISITED : MARK_NONE);
    if (corridor)
        carver->settled += (uint32_t)(chamber.size[HORIZONTAL] * chamber.size[VERTICAL]);
    else
        ARRAY_PUSH(&state->waiting, chamber);
}

static bool start(MazeCarver *carver, Error *error) {
    (void)error;
    maze_open_all(carver->maze);
    add_chamber(carver, (Chamber){.size = {carver->maze->cols, carver->maze->rows}});
    return true;
}

static void release(void *state) {
    ARRAY_FREE(&((Division *)state)->waiting);
}

static void plan_wall(MazeCarver *carver, Division *state) {
    state->chamber = ARRAY_POP(&state->waiting);
    const int *size = state->chamber.size;
    state->axis = size[HORIZONTAL] == size[VERTICAL] ? carver_coin(carver)
                                                     : size[VERTICAL] > size[HORIZONTAL];
    state->cut = random_between(&carver->random, 1, size[state->axis] - 1);
    state->length = size[!state->axis];
    state->door = random_between(&carver->random, 0, state->length - 1);
    state->built = 0;
    mark_chamber(carver, &state->chamber, MARK_FRONTIER);
}

static void split(MazeCarver *carver, const Division *state) {
    Chamber first = state->chamber;
    Chamber second = state->chamber;
    first.size[state->axis] = state->cut;
    second.size[state->axis] -= state->cut;
    second.corner[state->axis] += state->cut;
    add_chamber(carver, second);
    add_chamber(carver, first);
}

static bool step(MazeCarver *carver) {
    Division *state = carver->state;
    if (state->built == state->length) {
        if (state->waiting.count == 0)
            return false;
        plan_wall(carver, state);
    }
    int place[AXES] = {state->chamber.corner[HORIZONTAL], state->chamber.corner[VERTICAL]};
    place[state->axis] += state->cut - 1;
    place[!state->axis] += state->built;
    carver->trace.here = maze_square(carver->maze, place[HORIZONTAL], place[VERTICAL]);
    if (state->built++ != state->door) {
        maze_build_wall(carver->maze, carver->trace.here,
                        state->axis == HORIZONTAL ? MAZE_EAST : MAZE_SOUTH);
    }
    carver->trace.line = state->built == state->length ? LINE_SPLIT
                         : state->built == 1           ? LINE_PLAN
                                                       : LINE_BUILD;
    if (state->built == state->length)
        split(carver, state);
    return true;
}

const MazeCarverVtable MAZE_DIVISION = {
    .summary = "Splits a room with a wall that has one door, and then does the same to the rooms "
               "on both sides.",
    .squares_only = true,
    .code = {.lines = {"push the whole maze as one room", "repeat: pop a room, choose a cut",
                       "  build a wall there, with one door",
                       "  push each part that is no corridor", "until no room is left"}},
    .state_size = sizeof(Division),
    .start = start,
    .step = step,
    .release = release,
};
