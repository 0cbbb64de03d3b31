#include "games/tetris/train/training.h"

#include "games/tetris/train/clear_drill.h"
#include "games/tetris/train/spin_search.h"

#include <string.h>

enum {
    REST_MS = 700,
    LONGEST_BRICK_MS = 10000, /* beyond which the player is taken to be away */
};

const DrillInfo DRILLS[DRILL_COUNT] = {
    [DRILL_FINESSE] = {.id = "finesse", .title = "Finesse"},
    [DRILL_PERFECT_CLEAR] = {.id = "perfect-clear",
                             .title = "Perfect clear",
                             .fewest_bricks = CLEAR_DRILL_FEWEST_BRICKS,
                             .most_bricks = TRAIN_OPENER_BRICKS,
                             .first_bricks = 3},
    [DRILL_T_SPIN] = {.id = "t-spin",
                      .title = "T-spin",
                      .fewest_bricks = 1,
                      .most_bricks = SPIN_MAX_BRICKS,
                      .first_bricks = 2},
    [DRILL_OPENER] = {.id = "opener", .title = "Opener"},
    [DRILL_SANDBOX] = {.id = "sandbox", .title = "Sandbox"},
};

static bool is_dealt(const Training *training) {
    return DRILLS[training->kind].most_bricks > 0;
}

static bool has_target(const Training *training) {
    return training->kind == DRILL_FINESSE || training->kind == DRILL_OPENER;
}

static void count(int *figure) {
    *figure = MIN(*figure + 1, DRILL_MAX_COUNT);
}

/* Only the first outcome of an exercise counts. */
static void score_exercise(Training *training, bool solved) {
    Drill *drill = training_drill(training);
    if (drill->scored || training->kind == DRILL_SANDBOX)
        return;
    drill->scored = true;
    count(&drill->score.tried);
    if (solved) {
        count(&drill->score.solved);
        count(&drill->score.streak);
    } else {
        drill->score.streak = 0;
    }
}

static void set_target(Training *training, const TetrisBrick *target) {
    training->verdict = target ? VERDICT_POSSIBLE : VERDICT_UNKNOWN;
    training->way.count = target != NULL;
    if (target)
        training->way.bricks[0] = *target;
}

static void recall_position(Training *training) {
    const Drill *drill = training_drill(training);
    const TrainOpener *opener = &training->opener;
    if (training->kind == DRILL_FINESSE) {
        finesse_deck_fill(&training->deck, &training->random);
        training->now = finesse_deck_position(&training->deck);
        const TetrisBrick target = finesse_target(training->deck.targets[0]);
        set_target(training, &target);
    } else if (training->kind == DRILL_OPENER) {
        training->now = train_opener_position(opener);
        set_target(training, train_opener_target(opener));
    } else {
        training->now =
            drill->history.count ? drill->history.items[drill->at] : train_position_empty();
        if (!training->editing)
            train_position_drop_full_rows(&training->now);
    }
}

/* A brick is spun in only where that is the goal, or the only way in. */
static bool find_presses(const Training *training, FinesseWay *presses) {
    if (training->way.count == 0 || training->board.game.over)
        return false;
    const TetrisBrick *target = &training->way.bricks[0];
    TrainPosition position = training->now;
    const bool holds = position.bricks[0] != target->vtable->letter;
    const TetrisBrick spawned = tetris_game_spawn(&training->board.game, target->vtable);
    if (!train_position_take(&position, target->vtable->letter) ||
        !tetris_well_fits(&position.well, &spawned))
        return false;
    FinesseAttempt attempt = training->attempt;
    attempt.start = bit_place_of(&spawned, TRAIN_ROWS);
    const bool is_goal = training->kind == DRILL_T_SPIN && training->way.count == 1;
    int spin = is_goal ? TETRIS_FULL_SPIN : TETRIS_NO_SPIN;
    while (spin < TETRIS_SPIN_KINDS &&
           !finesse_shortest(&attempt, target, (TetrisSpin)spin, presses))
        spin++;
    if (spin == TETRIS_SPIN_KINDS)
        return false;
    if (holds) {
        presses->count = MIN(presses->count + 1, FINESSE_MAX_PRESSES);
        memmove(presses->presses + 1, presses->presses,
                (size_t)(presses->count - 1) * sizeof presses->presses[0]);
        presses->presses[0] = (FinessePress){.key = TETRIS_HOLD};
    }
    return true;
}

void training_set_way(Training *training, Verdict verdict, const TrainWay *way) {
    training->verdict = verdict;
    training->way = verdict == VERDICT_POSSIBLE ? *way : (TrainWay){0};
    training->knows_presses = find_presses(training, &training->presses);
}

/* The way that is known may still do, which spares a search and keeps a shown way steady. */
static void review_verdict(Training *training) {
    training->revision++;
    const TrainWay way = training->way;
    Verdict verdict = training->verdict;
    if (!has_target(training))
        verdict = way.count > 0 && train_way_is_dealt(&way, &training->now) ? VERDICT_POSSIBLE
                                                                            : VERDICT_AWAITED;
    training_set_way(training, verdict, &way);
}

static void begin_brick(Training *training, bool keeps_board) {
    if (!keeps_board || !train_board_shows(&training->board, &training->now))
        train_board_load(&training->board, &training->now);
    finesse_begin(&training->attempt, &training->board.game);
    review_verdict(training);
}

/* After the drill's state has changed other than by play. */
static void set_up(Training *training) {
    training->way.count = 0;
    training->rest_ms = 0;
    training->brick_ms = 0;
    training->slip = (Slip){0};
    recall_position(training);
    begin_brick(training, false);
}

/* The sandbox never runs out: when the given bricks do, bags follow. */
static void remember(Training *training, const TrainPosition *position) {
    Drill *drill = training_drill(training);
    TrainPosition own = *position;
    own.swapped = false;
    own.endless |= training->kind == DRILL_SANDBOX && !own.bricks[0];
    if (own.endless)
        train_position_add_bags(&own, &training->random, TRAIN_OPENER_BRICKS + 1);
    drill->history.count = MIN(drill->history.count, (size_t)drill->at + 1);
    if (drill->history.count == DRILL_MAX_HISTORY)
        ARRAY_REMOVE(&drill->history, 0);
    ARRAY_PUSH(&drill->history, own);
    drill->at = (int)drill->history.count - 1;
}

void training_push(Training *training, const TrainPosition *position) {
    remember(training, position);
    ARRAY_LAST(&training_drill(training)->history).played = false;
    set_up(training);
}

void training_choose(Training *training, DrillKind kind) {
    training->kind = kind;
    training->editing = false;
    training->shows_way = kind == DRILL_OPENER;
    if (kind == DRILL_SANDBOX && training_drill(training)->history.count == 0) {
        const TrainPosition empty = train_position_empty();
        remember(training, &empty);
    }
    set_up(training);
}

void training_start(Training *training, uint64_t seed) {
    training->random = random_seeded(seed);
    for (int i = 0; i < DRILL_COUNT; i++)
        training->drills[i].bricks = DRILLS[i].first_bricks;
    training_choose(training, DRILL_FINESSE);
}

void training_free(Training *training) {
    for (int i = 0; i < DRILL_COUNT; i++)
        ARRAY_FREE(&training->drills[i].history);
    train_opener_free(&training->opener);
}

bool training_has_brick(const Training *training) {
    if (training->editing || training->verdict == VERDICT_SOLVED || training->board.game.over)
        return false;
    return has_target(training) ? training->way.count > 0 : training->now.bricks[0] != '\0';
}

/* A direction is heard even with no brick, so that it is charged when one comes. */
void training_key(Training *training, TetrisKey key, bool pressed) {
    const bool sideways = key == TETRIS_LEFT || key == TETRIS_RIGHT;
    const bool may_hold =
        training->kind != DRILL_FINESSE && train_position_can_hold(&training->now);
    if (pressed && !sideways &&
        (!training_has_brick(training) || (key == TETRIS_HOLD && !may_hold)))
        return;
    TetrisGame *game = &training->board.game;
    /* A game that is over hears no release, and would hand the key on as held. */
    if (game->over)
        game->controls = (TetrisControls){.handling = game->controls.handling};
    if (tetris_game_input(game, key, pressed) && pressed)
        finesse_note_press(&training->attempt, key);
}

void training_set_handling(Training *training, const TetrisHandling *handling) {
    TetrisGame *game = &training->board.game;
    for (int i = 0; i < TETRIS_PARAM_COUNT; i++)
        tetris_game_adjust(game, (TetrisParamId)i, handling->params[i]);
    game->controls.handling = *handling;
}

static void await_exercise(Training *training) {
    Drill *drill = training_drill(training);
    drill->history.count = 0;
    drill->at = 0;
    drill->scored = false;
    training->shows_way = false;
}

void training_advance(Training *training, int ms) {
    tetris_game_advance(&training->board.game, ms);
    training->brick_ms = MIN(training->brick_ms + MIN(ms, LONGEST_BRICK_MS), LONGEST_BRICK_MS);
    if (training->verdict != VERDICT_SOLVED)
        return;
    training->rest_ms -= MIN(ms, training->rest_ms);
    if (training->rest_ms == 0)
        set_up(training);
}

/* The last position stays in view for a moment. What comes next is settled already, so that a save
 * made meanwhile goes on from there. */
static void rest(Training *training) {
    training->verdict = VERDICT_SOLVED;
    training->way.count = 0;
    training->rest_ms = REST_MS;
    training->revision++;
}

/* A brick that was wrong is played again until it is right. */
static void follow_target(Training *training, const TetrisBrick *frozen) {
    Drill *drill = training_drill(training);
    TrainOpener *opener = &training->opener;
    const bool finesse = training->kind == DRILL_FINESSE;
    training->slip.misplaced = !train_same_cells(frozen, &training->way.bricks[0]);
    const bool right = !training->slip.misplaced && !(finesse && training->slip.wasted > 0);
    if (finesse && !right && !drill->scored)
        finesse_deck_miss(&training->deck);
    score_exercise(training, right);
    drill->scored = !right;
    if (right && finesse) {
        finesse_deck_pass(&training->deck);
    } else if (right && !train_opener_go_on(opener)) {
        train_position_place(&training->now, frozen);
        rest(training);
        return;
    }
    recall_position(training);
    begin_brick(training, true);
}

static bool meets_goal(const Training *training, const TetrisPlacement *placement) {
    if (training->kind == DRILL_T_SPIN)
        return placement->spin == TETRIS_FULL_SPIN && placement->rows >= training->now.spin_rows;
    return training->kind == DRILL_PERFECT_CLEAR && placement->perfect_clear;
}

static void follow_position(Training *training, const TetrisEvents *events) {
    TrainWay *way = &training->way;
    if (way->count > 0 && train_same_cells(&events->frozen, &way->bricks[0]))
        train_way_drop_first(way);
    else
        way->count = 0;
    train_position_place(&training->now, &events->frozen);
    if (meets_goal(training, &events->placement)) {
        score_exercise(training, true);
        await_exercise(training);
        rest(training);
        return;
    }
    remember(training, &training->now);
    recall_position(training);
    if (!training->now.bricks[0])
        score_exercise(training, false);
    begin_brick(training, true);
}

static void follow_freeze(Training *training, const TetrisEvents *events) {
    DrillScore *score = &training_drill(training)->score;
    Slip *slip = &training->slip;
    *slip = (Slip){0};
    slip->wasted = finesse_wasted(&training->attempt, events, &slip->shortest);
    count(&score->bricks);
    if (slip->wasted == 0)
        count(&score->clean_bricks);
    score->ms = MIN(score->ms + training->brick_ms, DRILL_MAX_MS);
    training->brick_ms = 0;
    if (has_target(training))
        follow_target(training, &events->frozen);
    else
        follow_position(training, events);
}

/* A hold that comes with a freeze was down as the next brick appeared. */
void training_follow(Training *training, const TetrisEvents *events) {
    if (events->happened & TETRIS_FROZE)
        follow_freeze(training, events);
    if (events->happened & TETRIS_HELD && training->kind != DRILL_FINESSE &&
        training->verdict != VERDICT_SOLVED) {
        train_position_hold(&training->now);
        begin_brick(training, true);
    }
}

bool training_can_undo(const Training *training) {
    if (training->verdict == VERDICT_SOLVED)
        return false;
    if (training->kind == DRILL_OPENER && training->opener.page + training->opener.step > 0)
        return true;
    return training->now.swapped || training->drills[training->kind].at > 0;
}

bool training_can_redo(const Training *training) {
    const Drill *drill = &training->drills[training->kind];
    if (training->verdict == VERDICT_SOLVED)
        return false;
    if (training->kind == DRILL_OPENER)
        return training->opener.page + 1 < (int)training->opener.pages.count;
    return drill->at + 1 < (int)drill->history.count;
}

static void turn_page(Training *training, int page) {
    train_opener_turn_to(&training->opener, page);
    training_drill(training)->scored = false;
    set_up(training);
}

/* A hold is taken back by itself, and for nothing. */
void training_undo(Training *training) {
    if (training->now.swapped) {
        set_up(training);
    } else if (training->kind == DRILL_OPENER && training->opener.step > 0) {
        training->opener.step--;
        set_up(training);
    } else if (training->kind == DRILL_OPENER) {
        turn_page(training, training->opener.page - 1);
    } else {
        score_exercise(training, false);
        training_drill(training)->at--;
        set_up(training);
    }
}

void training_redo(Training *training) {
    if (training->kind == DRILL_OPENER) {
        turn_page(training, training->opener.page + 1);
        return;
    }
    training_drill(training)->at++;
    set_up(training);
}

void training_again(Training *training) {
    Drill *drill = training_drill(training);
    if (training->kind == DRILL_OPENER) {
        train_opener_rewind(&training->opener);
        drill->scored = false;
    }
    if (drill->at > 0)
        score_exercise(training, false);
    while (drill->at > 0 && drill->history.items[drill->at].played)
        drill->at--;
    set_up(training);
}

void training_next(Training *training) {
    Drill *drill = training_drill(training);
    if (is_dealt(training)) {
        if (drill->at > 0)
            score_exercise(training, false);
        await_exercise(training);
        set_up(training);
        return;
    }
    drill->score = (DrillScore){0};
    drill->scored = false;
    if (training->kind == DRILL_SANDBOX) {
        const TrainPosition empty = train_position_empty();
        training_push(training, &empty);
        return;
    }
    if (training->kind == DRILL_FINESSE)
        training->deck.count = 0;
    training_again(training);
}

void training_set_bricks(Training *training, int bricks) {
    Drill *drill = training_drill(training);
    drill->bricks = bricks;
    training_next(training);
    drill->score = (DrillScore){0};
}

void training_toggle_way(Training *training) {
    training->shows_way = !training->shows_way;
    if (is_dealt(training))
        score_exercise(training, false);
}

bool training_open_fumen(Training *training, const char *text, Error *error) {
    TrainOpener opener = {0};
    if (!train_opener_read(&opener, text, error))
        return false;
    if (opener.pages.count == 1) {
        const TrainPosition position = train_opener_picture(&opener);
        train_opener_free(&opener);
        training_choose(training, DRILL_SANDBOX);
        training_push(training, &position);
        return true;
    }
    train_opener_free(&training->opener);
    training->opener = opener;
    train_opener_rewind(&training->opener);
    training->drills[DRILL_OPENER] = (Drill){0};
    training_choose(training, DRILL_OPENER);
    return true;
}

bool training_is_touched(const Training *training) {
    for (int i = 0; i < DRILL_COUNT; i++) {
        const Drill *drill = &training->drills[i];
        if (drill->score.bricks > 0 || drill->score.tried > 0 || drill->history.count > 1)
            return true;
    }
    return training->opener.pages.count > 0;
}
