/* Recursive division: the one generator that begins with an empty room and builds walls. */
#include "games/maze/rules/generators/generator.h"

#include "base/array.h"

enum { ACROSS, DOWN, AXES };

typedef struct {
    int corner[AXES];
    int size[AXES];
} Chamber;

typedef struct {
    ARRAY(Chamber) waiting;
    Chamber chamber;
    /* the wall stands after `cut` squares along that axis */
    int axis;
    int cut;
    /* along the wall */
    int door;
    int built;
    int length;
} Division;

static void mark_chamber(MazeCarver *carver, const Chamber *chamber, MazeMark mark) {
    for (int row = 0; carver->trace.marks && row < chamber->size[DOWN]; row++) {
        const Square first =
            maze_square(carver->maze, chamber->corner[ACROSS], chamber->corner[DOWN] + row);
        for (int col = 0; col < chamber->size[ACROSS]; col++)
            carver_mark(carver, first + (Square)col, mark);
    }
}

static void add_chamber(MazeCarver *carver, Chamber chamber) {
    Division *state = carver->state;
    const bool corridor = chamber.size[ACROSS] == 1 || chamber.size[DOWN] == 1;
    mark_chamber(carver, &chamber, corridor ? MARK_VISITED : MARK_NONE);
    if (corridor)
        carver->settled += (uint32_t)(chamber.size[ACROSS] * chamber.size[DOWN]);
    else
        ARRAY_PUSH(&state->waiting, chamber);
}

static bool start(MazeCarver *carver, Error *error) {
    (void)error;
    maze_open_all(carver->maze);
    add_chamber(carver,
                (Chamber){.corner = {0, 0}, .size = {carver->maze->cols, carver->maze->rows}});
    return true;
}

static void release(void *state) {
    ARRAY_FREE(&((Division *)state)->waiting);
}

static void plan_wall(MazeCarver *carver, Division *state) {
    state->chamber = ARRAY_POP(&state->waiting);
    const int *size = state->chamber.size;
    state->axis = size[ACROSS] == size[DOWN] ? carver_coin(carver) : size[DOWN] > size[ACROSS];
    state->cut = random_between(&carver->random, 1, size[state->axis] - 1);
    state->length = size[!state->axis];
    state->door = random_between(&carver->random, 0, state->length - 1);
    state->built = 0;
    mark_chamber(carver, &state->chamber, MARK_FRONTIER);
}

static void split(MazeCarver *carver, const Division *state) {
    Chamber near = state->chamber;
    Chamber far = state->chamber;
    near.size[state->axis] = state->cut;
    far.size[state->axis] -= state->cut;
    far.corner[state->axis] += state->cut;
    add_chamber(carver, far);
    add_chamber(carver, near);
}

static bool step(MazeCarver *carver) {
    Division *state = carver->state;
    if (state->built == state->length) {
        if (state->waiting.count == 0)
            return false;
        plan_wall(carver, state);
    }
    int place[AXES] = {state->chamber.corner[ACROSS], state->chamber.corner[DOWN]};
    place[state->axis] += state->cut - 1;
    place[!state->axis] += state->built;
    carver->trace.here = maze_square(carver->maze, place[ACROSS], place[DOWN]);
    if (state->built++ != state->door) {
        maze_build_wall(carver->maze, carver->trace.here,
                        state->axis == ACROSS ? MAZE_EAST : MAZE_SOUTH);
    }
    if (state->built == state->length)
        split(carver, state);
    return true;
}

const MazeCarverVtable MAZE_DIVISION = {.summary =
                                            "Splits a room with a wall that has one door, and then "
                                            "does the same to the rooms on both sides.",
                                        .state_size = sizeof(Division),
                                        .start = start,
                                        .step = step,
                                        .release = release};
