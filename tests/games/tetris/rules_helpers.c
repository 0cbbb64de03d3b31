#include "games/tetris/rules_helpers.h"

#include "games/tetris/bot/cpu.h"
#include "games/tetris/rules/practice.h"
#include "games/tetris/save.h"

TetrisSetup tetris_test_setup(int rows, int cols, const char *well, const char *bricks) {
    TetrisSetup setup;
    Error error;
    tetris_setup_init(
        &setup, (TetrisOptions){.revision = TETRIS_FIRST_REVISION, .rows = rows, .cols = cols}, 1);
    if (well) {
        Text text;
        assert_ok(text_decode(well, strlen(well), &text, &error), &error);
        assert_ok(tetris_practice_read_well(&setup, &text, &error), &error);
        text_free(&text);
    }
    if (bricks)
        assert_ok(tetris_practice_read_bricks(&setup, bricks, &error), &error);
    return setup;
}

TetrisGame tetris_test_game(int rows, int cols, const char *well, const char *bricks) {
    const TetrisSetup setup = tetris_test_setup(rows, cols, well, bricks);
    TetrisGame game;
    tetris_game_start(&game, &setup);
    return game;
}

void tetris_test_set_mode(TetrisSetup *setup, TetrisMode mode) {
    setup->options = tetris_default_options(mode);
    setup->options.rows = setup->well.rows;
    setup->options.cols = setup->well.cols;
}

TetrisSetup tetris_test_mode_setup(TetrisMode mode, const char *well, const char *bricks) {
    TetrisSetup setup = tetris_test_setup(20, 10, well, bricks);
    tetris_test_set_mode(&setup, mode);
    setup.options.choices[TETRIS_LENGTH] = mode == TETRIS_MARATHON ? TETRIS_ENDLESS : 0;
    return setup;
}

TetrisGame tetris_test_modern(const char *well, const char *bricks) {
    const TetrisSetup setup = tetris_test_mode_setup(TETRIS_MARATHON, well, bricks);
    TetrisGame game;
    tetris_game_start(&game, &setup);
    return game;
}

void tetris_test_autoplay(TetrisRecord *record, int strength, int32_t ms) {
    tetris_cpu_advance(&(TetrisCpu){0}, record, 0, strength, ms);
}

void tetris_test_tap(TetrisGame *game, const char *keys) {
    static const char LETTERS[] = "LRDTHSFZAC";
    for (; *keys; keys++) {
        const TetrisKey key = (TetrisKey)(strchr(LETTERS, *keys) - LETTERS);
        tetris_game_advance(game, 50);
        tetris_game_input(game, key, true);
        tetris_game_input(game, key, false);
    }
}

static int in_reading_order(const void *first, const void *second) {
    const TetrisCell *a = first;
    const TetrisCell *b = second;
    return a->row != b->row ? a->row - b->row : a->col - b->col;
}

const char *tetris_test_cells(const TetrisBrick *brick) {
    TetrisBrick sorted = *brick;
    qsort(sorted.segments, BRICK_SEGMENTS, sizeof sorted.segments[0], in_reading_order);
    Buffer text = {0};
    for (int i = 0; i < BRICK_SEGMENTS; i++)
        buffer_printf(&text, "%s%d,%d", i ? " " : "", sorted.segments[i].col,
                      sorted.segments[i].row);
    return keep_until_exit(buffer_take(&text));
}

void tetris_test_mash(TetrisRecord *record, Random *random, int count, int slice_ms) {
    static const TetrisKey KEYS[] = {TETRIS_LEFT,      TETRIS_RIGHT,      TETRIS_DOWN,
                                     TETRIS_TURN,      TETRIS_SONIC_DROP, TETRIS_TURN_BACK,
                                     TETRIS_TURN_HALF, TETRIS_HOLD};
    TetrisMatch *match = &record->match;
    for (int i = 0; i < count; i++) {
        for (int wait = random_between(random, 0, 250); wait > 0; wait -= slice_ms)
            tetris_match_advance(match, MIN(wait, slice_ms));
        const int player = random_between(random, 0, match->players - 1);
        const int roll = random_between(random, 0, 99);
        TetrisKey key = KEYS[roll % COUNT_OF(KEYS)];
        if (roll < 8)
            key = roll == 0 ? TETRIS_FASTER : TETRIS_HARD_DROP;
        tetris_record_input(record, player, key, !match->games[player].controls.held[key]);
        if (roll != 99)
            continue;
        TetrisHandling handling;
        for (int param = 0; param < TETRIS_PARAM_COUNT; param++)
            handling.params[param] = 30 * random_between(random, 0, 2);
        handling.params[TETRIS_EARLY_TURNS] /= 60;
        tetris_record_adjust(record, &handling);
    }
}

const char *tetris_test_state(const TetrisRecord *record) {
    cJSON *state = cJSON_CreateObject();
    tetris_save_write(record, state);
    char *text = json_print(state, false);
    cJSON_Delete(state);
    return keep_until_exit(text);
}
