#include "games/tetris/rules/notation.h"

#include "base/buffer.h"
#include "base/str.h"

#include <inttypes.h>
#include <string.h>

/* The presses in TetrisKey's order, the handling parameters, then the releases. So a letter's
 * position is TetrisInput.what, plus FIRST_RELEASE for a release. */
static const char LETTERS[] = "LRDTHSFZAC"
                              "WIGE"
                              "lrdthsfzac";
enum {
    FIRST_RELEASE = TETRIS_KEY_COUNT + TETRIS_PARAM_COUNT,
    SECOND_PLAYER = ':',
    EARLY = '+',
    VALUE_END = ';',
};
_Static_assert(sizeof LETTERS == FIRST_RELEASE + TETRIS_KEY_COUNT + 1,
               "every input needs a letter");

/* Not by printf, since the resume file has a long game's every input written each second. */
static void add_number(Buffer *text, int32_t number) {
    char digits[sizeof "2147483647"];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + number % DECIMAL);
        number /= DECIMAL;
    } while (number > 0);
    buffer_add_bytes(text, digits + start, sizeof digits - start);
}

/* Times are written as differences, which keeps an input to some four characters however long the
 * game has run. */
char *tetris_notation_write(const TetrisRecord *record) {
    Buffer text = {0};
    int32_t last_ms = 0;
    for (size_t i = 0; i < record->inputs.count; i++) {
        const TetrisInput input = record->inputs.items[i];
        const bool is_key = input.what < TETRIS_KEY_COUNT;
        const bool is_release = is_key && !input.value;
        add_number(&text, input.time_ms - last_ms);
        last_ms = input.time_ms;
        if (input.player)
            buffer_add_char(&text, SECOND_PLAYER);
        if (is_key && input.value == TETRIS_PRESSED_EARLY)
            buffer_add_char(&text, EARLY);
        buffer_add_char(&text, LETTERS[is_release ? FIRST_RELEASE + input.what : input.what]);
        if (is_key)
            continue;
        add_number(&text, input.value);
        buffer_add_char(&text, VALUE_END);
    }
    return buffer_take(&text);
}

static bool take_number(const char **text, int64_t *number) {
    const char *start = *text;
    *text += strspn(start, "0123456789");
    return string_to_int(start, (size_t)(*text - start), number);
}

static bool take_char(const char **text, char wanted) {
    if (**text != wanted)
        return false;
    (*text)++;
    return true;
}

/* These return NULL, or what is wrong with the input. */
static const char *take_input(const char **text, int64_t *wait, TetrisInput *input) {
    const bool timed = take_number(text, wait);
    input->player = take_char(text, SECOND_PLAYER);
    const bool early = take_char(text, EARLY);
    const char *letter = memchr(LETTERS, **text, sizeof LETTERS - 1);
    if (!timed || !letter)
        return "is not a time followed by a key's letter";
    (*text)++;
    const ptrdiff_t position = letter - LETTERS;
    const bool is_release = position >= FIRST_RELEASE;
    input->what = (uint8_t)(is_release ? position - FIRST_RELEASE : position);
    if (early && position != TETRIS_LEFT && position != TETRIS_RIGHT)
        return "is held early, but is not a press of Left or Right";
    int64_t value = early ? TETRIS_PRESSED_EARLY : !is_release;
    if (input->what >= TETRIS_KEY_COUNT) {
        if (!take_number(text, &value) || !take_char(text, VALUE_END))
            return "changes the handling, but has no value";
        if (value > TETRIS_HANDLING_PARAMS[input->what - TETRIS_KEY_COUNT].max)
            return "sets the handling out of its range";
    }
    input->value = (uint16_t)value;
    return NULL;
}

/* A record holds only inputs that changed something, so one that changes nothing is damage. */
static const char *play_one(TetrisRecord *record, const char **text, int32_t end_ms) {
    TetrisMatch *match = &record->match;
    TetrisInput input = {0};
    int64_t wait = 0;
    const char *problem = take_input(text, &wait, &input);
    if (problem)
        return problem;
    if (wait > end_ms - tetris_match_time(match))
        return "comes later than the game's clock";
    tetris_match_advance(match, (int32_t)wait);
    if (tetris_record_apply(record, input))
        return NULL;

    if (tetris_match_is_over(match))
        return "comes after the game is over";
    if (input.player >= match->players)
        return "is for a second player, but there is none";
    if (input.what >= TETRIS_KEY_COUNT)
        return "sets the handling to what it is already";
    if (!tetris_game_has_key(&match->games[0], (TetrisKey)input.what))
        return "is a key that this mode does not have";
    return input.value ? "presses a key that is down already" : "releases a key that is not down";
}

bool tetris_notation_play(TetrisRecord *record, const char *text, int32_t end_ms, Error *error) {
    while (*text) {
        const char *problem = play_one(record, &text, end_ms);
        if (problem)
            return error_set(error, "input %zu %s", record->inputs.count + 1, problem);
    }
    TetrisMatch *match = &record->match;
    tetris_match_advance(match, end_ms - tetris_match_time(match));
    tetris_match_forget_events(match);
    if (tetris_match_time(match) == end_ms)
        return true;
    return error_set(error, "the clock is at %" PRId32 " ms, but the game was over at %" PRId32,
                     end_ms, tetris_match_time(match));
}
