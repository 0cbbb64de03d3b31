#include "games/tetris/solver/pattern.h"

#include "base/format.h"
#include "base/str.h"
#include "base/utf8.h"
#include "games/tetris/bot/bit_well.h"

#include <ctype.h>
#include <string.h>

enum {
    ALL_KINDS = (1 << BRICK_KINDS) - 1,
    QUEUES_A_REPORT = 64,
};

static const char SEPARATORS[] = ", \t\r\n";

static unsigned kind_bit(char letter) {
    const TetrisBrickVtable *kind = tetris_brick_kind((char)toupper((unsigned char)letter));
    return kind ? 1U << tetris_brick_index(kind) : 0;
}

static bool refuse_character(const char *at, Error *error) {
    size_t length = 0;
    utf8_next(at, strlen(at), &length);
    return error_set(error,
                     "\"%.*s\" is not a brick: write parts such as T, [SZO]p2 and *p4, with commas "
                     "between",
                     (int)length, at);
}

/* "T", "*", "[SZO]", or "[^T]" for all but those. */
static bool read_kinds(const char **text, unsigned *kinds, Error *error) {
    if (**text != '[') {
        *kinds = **text == '*' ? ALL_KINDS : kind_bit(**text);
        if (!*kinds)
            return refuse_character(*text, error);
        ++*text;
        return true;
    }
    const bool inverted = *++*text == '^';
    *kinds = 0;
    for (*text += inverted; **text != ']'; ++*text) {
        if (!**text)
            return error_set(error, "a \"[\" is not closed");
        if (strchr(SEPARATORS, **text))
            continue;
        if (!kind_bit(**text))
            return refuse_character(*text, error);
        if (*kinds & kind_bit(**text))
            return error_set(error, "%c stands twice between one pair of brackets", **text);
        *kinds |= kind_bit(**text);
    }
    ++*text;
    *kinds ^= inverted ? ALL_KINDS : 0;
    return *kinds || error_set(error, "a pair of brackets leaves no brick to choose");
}

/* "p2", "!" for all of them, or nothing for one. */
static bool read_count(const char **text, int choices, int64_t *count, Error *error) {
    *count = **text == '!' ? choices : 1;
    if (**text == '!')
        ++*text;
    else if (toupper((unsigned char)**text) == 'P') {
        const char *digits = *text + 1;
        *text = digits + strspn(digits, "0123456789");
        if (!string_to_int(digits, (size_t)(*text - digits), count) || *count < 1 ||
            *count > choices)
            return error_set(error, "the number after \"p\" must be from 1 to %d here", choices);
    }
    return true;
}

bool pattern_read(const char *text, Pattern *pattern, Error *error) {
    *pattern = (Pattern){.queues = 1};
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        unsigned kinds = 0;
        int64_t count = 0;
        if (!read_kinds(&text, &kinds, error) ||
            !read_count(&text, bit_count(kinds), &count, error))
            return false;
        for (int i = 0; i < count; i++) {
            if (pattern->length == PATTERN_MAX_BRICKS)
                return error_set(error, "it has more than %d bricks", PATTERN_MAX_BRICKS);
            pattern->slots[pattern->length++] = (PatternSlot){.kinds = kinds, .continues = i > 0};
            pattern->queues *= bit_count(kinds) - i;
            if (pattern->queues > PATTERN_MAX_QUEUES)
                return error_set(error, "it has more than %s queues",
                                 format_count(PATTERN_MAX_QUEUES).text);
        }
    }
    return pattern->length > 0 || error_set(error, "it has no bricks");
}

/* The index is a number in mixed radix, with a digit for each slot. */
void pattern_queue(const Pattern *pattern, int64_t index, char letters[PATTERN_MAX_BRICKS + 1]) {
    unsigned left = 0;
    int64_t each = pattern->queues;
    for (int i = 0; i < pattern->length; i++) {
        left = pattern->slots[i].continues ? left : pattern->slots[i].kinds;
        each /= bit_count(left);
        unsigned from_chosen = left;
        for (; index >= each; index -= each)
            from_chosen &= from_chosen - 1;
        const int kind = __builtin_ctz(from_chosen);
        letters[i] = TETRIS_BRICKS[kind]->letter;
        left &= ~(1U << kind);
    }
    letters[pattern->length] = '\0';
}

int64_t pattern_count_solved(const Pattern *pattern, PerfectClearSolver *solver,
                             PerfectClearHold hold, Progress progress) {
    int64_t solved = 0;
    for (int64_t i = 0; i < pattern->queues; i++) {
        char letters[PATTERN_MAX_BRICKS + 1];
        pattern_queue(pattern, i, letters);
        const PerfectClearVerdict verdict =
            perfect_clear_solve(solver, letters, hold, progress, NULL);
        const double share = (double)i / (double)pattern->queues;
        if (verdict == PERFECT_CLEAR_STOPPED ||
            (i % QUEUES_A_REPORT == 0 && !progress_report(progress, share)))
            return -1;
        solved += verdict == PERFECT_CLEAR_FOUND;
    }
    return solved;
}
