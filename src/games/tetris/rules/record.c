#include "games/tetris/rules/record.h"

#include "base/buffer.h"
#include "base/str.h"

#include <inttypes.h>
#include <string.h>

/* The presses in TetrisKey's order, then the releases. */
static const char LETTERS[] = "LRDTHSF"
                              "lrdthsf";
_Static_assert(sizeof LETTERS == 2 * TETRIS_KEY_COUNT + 1, "every key needs two letters");

void tetris_record_start(TetrisRecord *record, const TetrisSetup *setup) {
    const TetrisSetup kept = *setup;
    tetris_game_start(&record->game, &kept);
    record->inputs.count = 0;
}

void tetris_record_free(TetrisRecord *record) { ARRAY_FREE(&record->inputs); }

bool tetris_record_input(TetrisRecord *record, TetrisKey key, bool pressed) {
    if (!tetris_game_input(&record->game, key, pressed)) return false;
    ARRAY_PUSH(&record->inputs, (TetrisInput){record->game.time_ms, (uint8_t)key, pressed});
    return true;
}

void tetris_record_release_all(TetrisRecord *record) {
    for (int key = 0; key < TETRIS_KEY_COUNT; key++) tetris_record_input(record, (TetrisKey)key, false);
}

char *tetris_record_write(const TetrisRecord *record) {
    Buffer text = {0};
    int32_t last_ms = 0;
    for (size_t i = 0; i < record->inputs.count; i++) {
        const TetrisInput input = record->inputs.items[i];
        buffer_printf(&text, "%" PRId32 "%c", input.time_ms - last_ms,
                      LETTERS[input.key + (input.pressed ? 0 : TETRIS_KEY_COUNT)]);
        last_ms = input.time_ms;
    }
    return buffer_take(&text);
}

/* Plays the input at *text and moves past it. Returns NULL, or what is wrong with it. */
static const char *play_one(TetrisRecord *record, const char **text, int32_t end_ms) {
    const size_t digits = strspn(*text, "0123456789");
    const char *letter = memchr(LETTERS, (*text)[digits], sizeof LETTERS - 1);
    int64_t wait = 0;
    if (!letter || !string_to_int(*text, digits, &wait)) return "is not a time followed by a key's letter";
    if (wait > end_ms - record->game.time_ms) return "comes later than the game's clock";
    *text += digits + 1;

    tetris_game_advance(&record->game, (int32_t)wait);
    if (record->game.over) return "comes after the game is over";
    const bool pressed = letter - LETTERS < TETRIS_KEY_COUNT;
    if (tetris_record_input(record, (TetrisKey)((letter - LETTERS) % TETRIS_KEY_COUNT), pressed)) return NULL;
    return pressed ? "presses a key that is down already" : "releases a key that is not down";
}

bool tetris_record_play(TetrisRecord *record, const char *text, int32_t end_ms, Error *error) {
    while (*text) {
        const char *problem = play_one(record, &text, end_ms);
        if (problem) return error_set(error, "input %zu %s", record->inputs.count + 1, problem);
    }
    TetrisGame *game = &record->game;
    tetris_game_advance(game, end_ms - game->time_ms);
    tetris_game_take_events(game);
    return game->time_ms == end_ms ||
           error_set(error, "the clock is at %" PRId32 " ms, but the game was over at %" PRId32, end_ms, game->time_ms);
}
