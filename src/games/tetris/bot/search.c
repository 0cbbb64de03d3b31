#include "games/tetris/bot/search.h"

#include "games/tetris/bot/attack.h"
#include "games/tetris/bot/features.h"
#include "games/tetris/rules/rule_set.h"

enum {
    NO_BRICK = -1,
    FATAL = -1000000,
    USUAL_CELLS = TETRIS_DEFAULT_ROWS * TETRIS_DEFAULT_COLS,
};

/* What is known after some placements, apart from the well. */
typedef struct {
    BotChoice first;
    TetrisChain chain;
    int hold;   /* a position in TETRIS_BRICKS, or NO_BRICK */
    int next;   /* a position in Search.sequence */
    int earned; /* by the placements */
    int value;  /* that, and the worth of the well that they leave */
} Plan;

typedef struct {
    Plan plan;
    BitWell bits;
} Node;

typedef struct {
    Node nodes[BOT_WIDEST_BEAM];
    int count;
    int worst;
} Beam;

typedef struct {
    const TetrisGame *game;
    const BotStyle *style;
    BitBrick bricks[BRICK_KINDS];
    int sequence[1 + TETRIS_QUEUE_LENGTH]; /* the falling brick and the previews */
    int known;                             /* how many of those there are */
    int width;                             /* of the beam */
    int incoming;                          /* rows of garbage */
    int depth;                             /* of the placement being tried, from 0 */
    BitPlace start;
    unsigned flags;
    Random random;
    Beam *kept; /* the best at this depth so far */
} Search;

/* Equal values nearly always mean the same well reached in another order, which would crowd the
 * others out. */
static void keep(Search *search, const Plan *plan, const BitWell *bits) {
    Beam *beam = search->kept;
    const bool full = beam->count == search->width;
    if (full && plan->value <= beam->nodes[beam->worst].plan.value)
        return;
    for (int i = 0; i < beam->count; i++)
        if (beam->nodes[i].plan.value == plan->value && beam->nodes[i].plan.hold == plan->hold)
            return;
    Node *node = &beam->nodes[full ? beam->worst : beam->count++];
    node->plan = *plan;
    bit_well_copy(&node->bits, bits);
    for (int i = 0; i < beam->count; i++)
        if (beam->nodes[i].plan.value < beam->nodes[beam->worst].plan.value)
            beam->worst = i;
}

static int well_value(const Search *search, const Plan *plan, const BitWell *bits) {
    if (!search->style->attacks)
        return bot_well_value(bits);
    const BitBrick *t_brick = &search->bricks[tetris_brick_index(&TETRIS_STACK_BRICK)];
    return bot_attack_well_value(bits, t_brick, plan->chain, search->incoming);
}

/* The ways to lose: any cell above the rim in Classic, a whole brick above it, or no room for the
 * next brick. */
static bool is_fatal(const Search *search, const Plan *plan, const BitWell *after, BitPlace place) {
    if (!tetris_turning_is_srs(search->game->rules->turning) && after->height > after->rows)
        return true;
    if (place.y >= after->rows)
        return true;
    if (after->height < after->rows - 1 || plan->next >= search->known)
        return false;
    const BitBrick *next = &search->bricks[search->sequence[plan->next]];
    const TetrisBrick spawned = tetris_game_spawn(search->game, next->kind);
    const BitPlace at = bit_place_of(&spawned, after->rows);
    return !bit_well_fits(after, &next->shapes[0], at.x, at.y);
}

static void try_place(Search *search, Plan plan, const BitWell *bits, const BitBrick *brick,
                      BitPlace place) {
    const BitShape *shape = &brick->shapes[place.facing];
    BitWell after;
    bit_well_copy(&after, bits);
    const BitClear clear = bit_well_freeze(&after, shape, place.x, place.y);
    const TetrisPlacement placement =
        tetris_placement_make(&plan.chain, clear.rows, (TetrisSpin)place.spin, after.height == 0);
    plan.earned += search->style->attacks ? bot_attack_move_value(brick->kind, &placement)
                                          : bot_move_value(shape, place.y, clear);
    /* A later loss costs less, so a doomed bot holds out for as long as it can. */
    if (is_fatal(search, &plan, &after, place))
        plan.earned += FATAL * (search->style->depth - search->depth);
    if (search->depth == 0) {
        plan.first.place = place;
        plan.earned += random_between(&search->random, 0, search->style->noise);
    }
    plan.value = plan.earned + well_value(search, &plan, &after);
    keep(search, &plan, &after);
}

static void try_steering(Search *search, const Plan *plan, const BitWell *bits,
                         const BitBrick *brick) {
    const TetrisBrick spawned = tetris_game_spawn(search->game, brick->kind);
    const bool is_falling = search->depth == 0 && !plan->first.hold;
    const BitPlace start = is_falling ? search->start : bit_place_of(&spawned, bits->rows);
    if (!bit_well_fits(bits, &brick->shapes[start.facing], start.x, start.y))
        return;
    Reach reach;
    BitPlace landings[REACH_MAX_STEPS];
    reach_explore(&reach, bits, brick, start, search->flags);
    const int count = reach_landings(&reach, brick, landings);
    for (int i = 0; i < count; i++)
        try_place(search, *plan, bits, brick, landings[i]);
}

static void try_dropping(Search *search, const Plan *plan, const BitWell *bits,
                         const BitBrick *brick) {
    int heights[WELL_MAX_COLS];
    bit_well_heights(bits, heights);
    for (int facing = 0; facing < BRICK_FACINGS; facing++) {
        const BitShape *shape = &brick->shapes[facing];
        if (shape->canonical != facing)
            continue;
        for (int x = 0; x + shape->width <= bits->cols; x++) {
            const int y = bit_shape_landing(shape, x, heights);
            const BitPlace place = {.x = (uint8_t)x, .y = (uint8_t)y, .facing = (uint8_t)facing};
            if (y <= bits->rows)
                try_place(search, *plan, bits, brick, place);
        }
    }
}

/* Further ahead, only spins and high gravity are worth the cost of steering. */
static void try_brick(Search *search, const Plan *plan, const BitWell *bits, int kind) {
    const BitBrick *brick = &search->bricks[kind];
    const bool spins = search->style->attacks && brick->kind == &TETRIS_STACK_BRICK;
    if (search->depth == 0 || spins || (search->flags & REACH_INSTANT_GRAVITY))
        try_steering(search, plan, bits, brick);
    else
        try_dropping(search, plan, bits, brick);
}

/* Tries the node's next brick, and then the one that a hold would bring in its place. */
static void expand(Search *search, const Node *node) {
    Plan plan = node->plan;
    if (plan.next >= search->known)
        return;
    const int falling = search->sequence[plan.next++];
    try_brick(search, &plan, &node->bits, falling);

    if (!search->style->holds || (search->depth == 0 && search->game->fall_state.swapped))
        return;
    if (plan.hold == falling || (plan.hold == NO_BRICK && plan.next >= search->known))
        return;
    const int other = plan.hold == NO_BRICK ? search->sequence[plan.next++] : plan.hold;
    plan.hold = falling;
    plan.first.hold |= search->depth == 0;
    try_brick(search, &plan, &node->bits, other);
}

static void prepare(Search *search, Node *root) {
    const TetrisGame *game = search->game;
    for (int i = 0; i < BRICK_KINDS; i++)
        search->bricks[i] = bit_brick_make(TETRIS_BRICKS[i], game->rules->turning);
    search->sequence[search->known++] = tetris_brick_index(game->falling.vtable);
    for (int i = 0; i < game->rules->previews; i++)
        search->sequence[search->known++] = tetris_brick_index(game->queue[i]);
    /* A larger well has more placements to try, so it gets a narrower beam. */
    const int beam = search->style->beam;
    search->width = CLAMP(beam * USUAL_CELLS / (game->well.rows * game->well.cols), 1, beam);
    search->incoming = tetris_garbage_waiting(&game->garbage, game->fall_state.began_ms);
    search->random = random_seeded(game->random.state);
    root->plan = (Plan){.first = {.place = search->start},
                        .chain = game->chain,
                        .hold = game->hold ? tetris_brick_index(game->hold) : NO_BRICK};
    bit_well_read(&root->bits, &game->well);
}

/* Each round places one more brick in every well of the beam, in every way, and keeps the few best
 * results as the next beam. A plan carries its first move along, and the best plan's is the answer.
 */
BotChoice bot_choose(const TetrisGame *game, const BotStyle *style, BitPlace start,
                     unsigned flags) {
    Search search = {.game = game, .style = style, .start = start, .flags = flags};
    Beam beams[2];
    Beam *beam = &beams[0];
    beam->count = 1;
    prepare(&search, &beam->nodes[0]);
    for (; search.depth < style->depth; search.depth++) {
        search.kept = beam == &beams[0] ? &beams[1] : &beams[0];
        search.kept->count = 0;
        search.kept->worst = 0;
        for (int i = 0; i < beam->count; i++)
            expand(&search, &beam->nodes[i]);
        if (search.kept->count == 0)
            break;
        beam = search.kept;
    }
    const Plan *best = &beam->nodes[0].plan;
    for (int i = 1; i < beam->count; i++)
        if (beam->nodes[i].plan.value > best->value)
            best = &beam->nodes[i].plan;
    return best->first;
}

BitPlace bot_falling_place(const TetrisGame *game) {
    BitPlace place = bit_place_of(&game->falling, game->well.rows);
    place.spin = (uint8_t)tetris_game_spin(game);
    return place;
}

TetrisBrick bot_advise(const TetrisGame *game) {
    const TetrisMode mode = game->setup.options.mode;
    const bool attacks = mode == TETRIS_MARATHON || mode == TETRIS_ULTRA || mode == TETRIS_VERSUS;
    const BotStyle style = {
        .depth = game->rules->previews, .beam = BOT_WIDEST_BEAM, .attacks = attacks};
    const BotChoice choice = bot_choose(game, &style, bot_falling_place(game), REACH_DROPS);
    const BitBrick brick = bit_brick_make(game->falling.vtable, game->rules->turning);
    return bit_place_brick(&brick, choice.place, game->well.rows);
}
