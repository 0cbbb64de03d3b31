#include "games/tetris/fumen/page.h"

#include "base/str.h"
#include "base/utf8.h"

#include <string.h>

enum {
    MARK_LENGTH = sizeof "v115@" - 1,
    OLD_CELLS = FUMEN_CELLS - 2 * FUMEN_COLS, /* version 110 has two rows fewer */
};

typedef struct {
    const char *digits;
    int cells;
    int repeats; /* pages to come that have no field of their own */
    bool ended;  /* a digit was wanted, and there was none */
} Reader;

/* Returns where the data starts, or NULL. An address may have its "@" escaped. */
static const char *find_data(const char *text, int *cells) {
    for (; *text; text++) {
        const bool old = string_starts_with(text + 1, "110");
        if (!strchr("vmd", *text) || !(old || string_starts_with(text + 1, "115")))
            continue;
        const char *sign = text + MARK_LENGTH - 1;
        *cells = old ? OLD_CELLS : FUMEN_CELLS;
        if (*sign == '@')
            return sign + 1;
        if (string_starts_with(sign, "%40"))
            return sign + strlen("%40");
    }
    return NULL;
}

bool fumen_recognize(const char *text) {
    int cells = 0;
    return find_data(text, &cells) != NULL;
}

/* The digits up to the next part of an address, without the marks that break up a long code. */
static char *collect_digits(const char *data, Error *error) {
    char *part = string_copy_part(data, strcspn(data, "&#"));
    char *text = fumen_unescape(part);
    const size_t length = strlen(text);
    Buffer digits = {0};
    bool valid = true;
    for (size_t at = 0; valid && at < length;) {
        const size_t start = at;
        const uint32_t codepoint = utf8_next(text, length, &at);
        if (strchr(FUMEN_DIGITS, text[start]))
            buffer_add_char(&digits, text[start]);
        else if (codepoint != '?' && !utf8_is_space(codepoint))
            valid = error_set(error, "the fumen has \"%.*s\" in it, which no fumen has",
                              (int)(at - start), codepoint < ' ' ? "?" : text + start);
    }
    free(text);
    free(part);
    if (valid)
        return buffer_take(&digits);
    buffer_free(&digits);
    return NULL;
}

static int take(Reader *reader, int count) {
    int value = 0;
    for (int i = 0, unit = 1; i < count && !reader->ended; i++, unit *= FUMEN_BASE) {
        reader->ended = !*reader->digits;
        if (!reader->ended)
            value += unit * (int)(strchr(FUMEN_DIGITS, *reader->digits++) - FUMEN_DIGITS);
    }
    return value;
}

/* These return NULL, or what is wrong with the page. */
static const char *read_field(Reader *reader, FumenPage *page) {
    if (reader->repeats > 0) {
        reader->repeats--;
        return NULL;
    }
    for (int cell = FUMEN_CELLS - reader->cells; cell < FUMEN_CELLS;) {
        const int run = take(reader, FUMEN_RUN_DIGITS);
        const int change = run / reader->cells - FUMEN_GREY;
        const int length = run % reader->cells + 1;
        if (cell + length > FUMEN_CELLS)
            return "has too many cells";
        for (const int end = cell + length; cell < end; cell++) {
            const int value = fumen_page_cell(page, cell) + change;
            if (value < 0 || value > FUMEN_GREY)
                return "has a cell of no known kind";
            fumen_page_set_cell(page, cell, value);
        }
        if (change == 0 && length == reader->cells)
            reader->repeats = take(reader, 1);
    }
    return NULL;
}

static char *read_comment(Reader *reader) {
    char escaped[FUMEN_MAX_COMMENT + 1] = {0};
    const int length = take(reader, FUMEN_LENGTH_DIGITS);
    for (int i = 0, group = 0; i < length; i++, group /= FUMEN_COMMENT_BASE) {
        if (i % FUMEN_GROUP == 0)
            group = take(reader, FUMEN_GROUP_DIGITS);
        escaped[i] = (char)(' ' + group % FUMEN_COMMENT_BASE);
    }
    return fumen_unescape(escaped);
}

static const char *read_action(Reader *reader, FumenPage *page, const char *last_comment) {
    const int action = take(reader, FUMEN_ACTION_DIGITS);
    const int rest = action / FUMEN_KINDS / BRICK_FACINGS;
    const int flags = rest / reader->cells;
    const FumenBrick brick = {
        .kind = action % FUMEN_KINDS,
        .rotation = action / FUMEN_KINDS % BRICK_FACINGS,
        .position = rest % reader->cells + FUMEN_CELLS - reader->cells,
    };
    page->locks = !(flags & FUMEN_NO_LOCK);
    page->rises = flags & FUMEN_RISE;
    page->mirrors = flags & FUMEN_MIRROR;
    page->comment = flags & FUMEN_COMMENT ? read_comment(reader) : string_copy(last_comment);
    return !brick.kind || fumen_page_set_brick(page, brick) ? NULL : "has a brick outside the well";
}

static bool read_pages(Reader *reader, Fumen *fumen, Error *error) {
    do {
        if (fumen->count == FUMEN_MAX_PAGES)
            return error_set(error, "the fumen has more than the limit of %d pages",
                             FUMEN_MAX_PAGES);
        const FumenPage *last = fumen->count > 0 ? &ARRAY_LAST(fumen) : NULL;
        FumenPage page = last ? fumen_page_after(last) : fumen_page_empty();
        const char *problem = read_field(reader, &page);
        if (!problem)
            problem = read_action(reader, &page, last ? last->comment : "");
        ARRAY_PUSH(fumen, page);
        if (reader->ended)
            return error_set(error, "the fumen is cut short in page %zu", fumen->count);
        if (problem)
            return error_set(error, "the fumen is damaged: page %zu %s", fumen->count, problem);
    } while (*reader->digits);
    return true;
}

bool fumen_read(const char *text, Fumen *fumen, Error *error) {
    Reader reader = {0};
    *fumen = (Fumen){0};
    if (strlen(text) > FUMEN_MAX_BYTES)
        return error_set(error, "the fumen is longer than the limit of 1 MB");
    const char *data = find_data(text, &reader.cells);
    if (!data)
        return error_set(error, "this is not a fumen, which has \"v115@\" before its code");
    char *digits = collect_digits(data, error);
    reader.digits = digits;
    const bool read = digits && read_pages(&reader, fumen, error);
    free(digits);
    if (!read)
        fumen_free(fumen);
    return read;
}
