#include "games/tetris/bot/reach.h"

/* A bit for each place: its x picks the bit, and the rest of it the word. */
typedef struct {
    BitRow lines[BIT_WELL_LINES][TETRIS_SPIN_KINDS][BRICK_FACINGS];
} PlaceSet;

typedef struct {
    Reach *reach;
    const BitWell *bits;
    const BitBrick *brick;
    unsigned flags;
    PlaceSet seen;
} Explorer;

/* False if it was there already. */
static bool set_add(PlaceSet *set, BitPlace place, int facing) {
    BitRow *line = &set->lines[place.y][place.spin][facing];
    const BitRow bit = (BitRow)1 << place.x;
    const BitRow before = *line;
    *line |= bit;
    return !(before & bit);
}

static BitPlace landed(const Explorer *explorer, BitPlace place) {
    const BitShape *shape = &explorer->brick->shapes[place.facing];
    int y = MIN(place.y, explorer->bits->height);
    while (bit_well_fits(explorer->bits, shape, place.x, y - 1))
        y--;
    if (y == place.y)
        return place;
    /* A brick that falls after its turn has not spun. */
    return (BitPlace){.x = place.x, .y = (uint8_t)y, .facing = place.facing};
}

/* False if the place was known, or there is no room for it. */
static bool add_step(Explorer *explorer, BitPlace at, int from, TetrisKey key) {
    Reach *reach = explorer->reach;
    if (reach->count == REACH_MAX_STEPS || !set_add(&explorer->seen, at, at.facing))
        return false;
    reach->steps[reach->count++] = (ReachStep){
        .at = at,
        .landing = landed(explorer, at),
        .from = (int16_t)from,
        .key = (uint8_t)key,
    };
    return true;
}

/* The places below a step cost the same as it does, so they follow it at once. Above the stack all
 * lines are alike. */
static void add_steps_below(Explorer *explorer, int from) {
    const ReachStep step = explorer->reach->steps[from];
    for (int y = MIN(step.at.y - 1, explorer->bits->height); y >= step.landing.y; y--) {
        const BitPlace below = {.x = step.at.x, .y = (uint8_t)y, .facing = step.at.facing};
        if (!add_step(explorer, below, from, TETRIS_DOWN))
            return;
    }
}

static void visit(Explorer *explorer, BitPlace at, int from, TetrisKey key) {
    if (explorer->flags & REACH_INSTANT_GRAVITY)
        at = landed(explorer, at);
    if (add_step(explorer, at, from, key) && (explorer->flags & REACH_TUCKS))
        add_steps_below(explorer, explorer->reach->count - 1);
}

static void try_sideways(Explorer *explorer, int from, int direction, int most) {
    const BitPlace start = explorer->reach->steps[from].at;
    const BitShape *shape = &explorer->brick->shapes[start.facing];
    BitPlace at = start;
    for (int i = 0; i < most && bit_well_fits(explorer->bits, shape, at.x + direction, at.y); i++) {
        at = (BitPlace){.x = (uint8_t)(at.x + direction), .y = at.y, .facing = at.facing};
        if (explorer->flags & REACH_INSTANT_GRAVITY)
            at = landed(explorer, at);
    }
    if (at.x != start.x)
        visit(explorer, at, from, direction < 0 ? TETRIS_LEFT : TETRIS_RIGHT);
}

/* As tetris_game_spin, on bits. Above the stack no brick has three filled corners. */
static TetrisSpin spin_at(const Explorer *explorer, int x, int y, int facing, int kick) {
    const BitWell *bits = explorer->bits;
    const BitBrick *brick = explorer->brick;
    if (!tetris_turning_is_srs(brick->turning) || y > bits->height)
        return TETRIS_NO_SPIN;
    unsigned corners = 0;
    for (int i = 0; i < BRICK_FACINGS; i++) {
        const int col = x + brick->shapes[facing].center_x + TETRIS_CORNERS[i].col;
        const int line = y + brick->shapes[facing].center_y - TETRIS_CORNERS[i].row;
        const bool outside = col < 0 || col >= bits->cols || line < 0;
        if (outside || ((bit_well_line(bits, line) >> col) & 1))
            corners |= 1U << i;
    }
    return brick->kind->spin(facing, corners, kick);
}

/* As tetris_move_turn. A place is the corner of the brick's bounds, which a turn moves by the
 * difference of the two shapes' shifts. */
static void try_turn(Explorer *explorer, int from, TetrisTurn turn, TetrisKey key) {
    const BitBrick *brick = explorer->brick;
    const BitPlace at = explorer->reach->steps[from].at;
    const int facing = (at.facing + (int)turn) % BRICK_FACINGS;
    const BitShape *before = &brick->shapes[at.facing];
    const BitShape *after = &brick->shapes[facing];
    const TetrisKicks tries = tetris_brick_kicks_by(brick->kind, brick->turning, at.facing, turn);
    for (int i = 0; i < tries.count; i++) {
        const int x = at.x + after->shift_x - before->shift_x + tries.kicks[i].right;
        const int y = at.y + after->shift_y - before->shift_y + tries.kicks[i].up;
        if (!bit_well_fits(explorer->bits, after, x, y))
            continue;
        const BitPlace kicked = {
            .x = (uint8_t)x,
            .y = (uint8_t)y,
            .facing = (uint8_t)facing,
            .spin = (uint8_t)spin_at(explorer, x, y, facing, i),
        };
        visit(explorer, kicked, from, key);
        return;
    }
}

static void try_keys(Explorer *explorer, int from) {
    try_turn(explorer, from, TETRIS_CLOCKWISE, TETRIS_TURN);
    if (explorer->brick->turning != TETRIS_TURNING_PLAIN)
        try_turn(explorer, from, TETRIS_ANTICLOCKWISE, TETRIS_TURN_BACK);
    if (tetris_turning_is_srs(explorer->brick->turning))
        try_turn(explorer, from, TETRIS_HALF_TURN, TETRIS_TURN_HALF);
    for (int direction = -1; direction <= 1; direction += 2) {
        try_sideways(explorer, from, direction, 1);
        if (explorer->flags & REACH_HOLDING)
            try_sideways(explorer, from, direction, WELL_MAX_COLS);
    }
    if (explorer->flags & REACH_DROPS)
        visit(explorer, explorer->reach->steps[from].landing, from, TETRIS_SONIC_DROP);
}

/* A breadth-first search over places, with a key press for each edge. The list of steps is its own
 * queue, so each place is first met by the fewest presses. A spin counts as part of the place,
 * since the same cells score differently when a turn led into them. */
void reach_explore(Reach *reach, const BitWell *bits, const BitBrick *brick, BitPlace start,
                   unsigned flags) {
    Explorer explorer = {.reach = reach, .bits = bits, .brick = brick, .flags = flags};
    reach->count = 0;
    visit(&explorer, start, -1, TETRIS_HARD_DROP);
    for (int from = 0; from < reach->count; from++)
        try_keys(&explorer, from);
}

int reach_find(const Reach *reach, const BitBrick *brick, BitPlace place) {
    for (int i = 0; i < reach->count; i++)
        if (bit_places_match(brick, reach->steps[i].landing, place))
            return i;
    return -1;
}

int reach_landings(const Reach *reach, const BitBrick *brick, BitPlace landings[REACH_MAX_STEPS]) {
    PlaceSet listed = {0};
    int count = 0;
    for (int i = 0; i < reach->count; i++) {
        const BitPlace landing = reach->steps[i].landing;
        if (set_add(&listed, landing, brick->shapes[landing.facing].canonical))
            landings[count++] = landing;
    }
    return count;
}

TetrisKey reach_first_key(const Reach *reach, int step) {
    while (reach->steps[step].from > 0)
        step = reach->steps[step].from;
    return (TetrisKey)reach->steps[step].key;
}

int reach_steering_presses(const Reach *reach, int step) {
    int presses = 0;
    for (; step > 0; step = reach->steps[step].from) {
        const TetrisKey key = (TetrisKey)reach->steps[step].key;
        if (key != TETRIS_SONIC_DROP && key != TETRIS_DOWN)
            presses++;
    }
    return presses;
}
