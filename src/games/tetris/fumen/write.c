#include "games/tetris/fumen/page.h"

#include "base/str.h"

#include <string.h>

enum { LINE_LENGTH = 47 }; /* between question marks; the first counts "v115@" too */

typedef struct {
    Buffer digits;
    size_t repeats_at; /* the digit that counts further pages without a field; 0 if none is open */
} Writer;

static void put(Writer *writer, int value, int count) {
    for (int i = 0; i < count; i++, value /= FUMEN_BASE)
        buffer_add_char(&writer->digits, FUMEN_DIGITS[value % FUMEN_BASE]);
}

static bool count_repeat(Writer *writer) {
    if (!writer->repeats_at)
        return false;
    char *digit = &writer->digits.chars[writer->repeats_at];
    const char next = strchr(FUMEN_DIGITS, *digit)[1];
    if (next)
        *digit = next;
    return next != '\0';
}

static void write_field(Writer *writer, const FumenPage *before, const FumenPage *page) {
    int changes[FUMEN_CELLS];
    bool changed = false;
    for (int cell = 0; cell < FUMEN_CELLS; cell++) {
        changes[cell] = fumen_page_cell(page, cell) - fumen_page_cell(before, cell);
        changed |= changes[cell] != 0;
    }
    if (!changed && count_repeat(writer))
        return;
    for (int start = 0, end = 1; end <= FUMEN_CELLS; end++) {
        if (end < FUMEN_CELLS && changes[end] == changes[start])
            continue;
        put(writer, (changes[start] + FUMEN_GREY) * FUMEN_CELLS + end - start - 1,
            FUMEN_RUN_DIGITS);
        start = end;
    }
    writer->repeats_at = changed ? 0 : writer->digits.length;
    if (!changed)
        put(writer, 0, 1);
}

static void write_comment(Writer *writer, const char *comment) {
    char *escaped = fumen_escape(comment);
    const int length = (int)MIN(strlen(escaped), FUMEN_MAX_COMMENT);
    put(writer, length, FUMEN_LENGTH_DIGITS);
    for (int start = 0; start < length; start += FUMEN_GROUP) {
        int group = 0;
        for (int i = MIN(start + FUMEN_GROUP, length); i-- > start;)
            group = group * FUMEN_COMMENT_BASE + escaped[i] - ' ';
        put(writer, group, FUMEN_GROUP_DIGITS);
    }
    free(escaped);
}

/* `last` is NULL for the first page, which alone asks for the usual colours. */
static void write_page(Writer *writer, const FumenPage *last, const FumenPage *page) {
    const FumenPage before = last ? fumen_page_after(last) : fumen_page_empty();
    const FumenBrick brick = fumen_page_brick(page);
    const bool comments = !string_equal(page->comment, last ? last->comment : "");
    const int flags = (page->rises ? FUMEN_RISE : 0) | (page->mirrors ? FUMEN_MIRROR : 0) |
                      (last ? 0 : FUMEN_COLOR) | (comments ? FUMEN_COMMENT : 0) |
                      (page->locks ? 0 : FUMEN_NO_LOCK);
    const int place = (flags * FUMEN_CELLS + brick.position) * BRICK_FACINGS + brick.rotation;
    write_field(writer, &before, page);
    put(writer, place * FUMEN_KINDS + brick.kind, FUMEN_ACTION_DIGITS);
    if (comments)
        write_comment(writer, page->comment);
}

char *fumen_write(const Fumen *fumen) {
    Writer writer = {0};
    buffer_add(&writer.digits, "v115@");
    for (size_t i = 0; i < fumen->count; i++)
        write_page(&writer, i > 0 ? &fumen->items[i - 1] : NULL, &fumen->items[i]);
    Buffer code = {0};
    for (size_t at = 0; at < writer.digits.length; at += LINE_LENGTH)
        buffer_printf(&code, "%s%.*s", at > 0 ? "?" : "", LINE_LENGTH, writer.digits.chars + at);
    buffer_free(&writer.digits);
    return buffer_take(&code);
}

char *fumen_of_way(const TetrisWell *well, const TetrisBrick *bricks, int count,
                   const char *comment) {
    Fumen fumen = {0};
    TetrisWell now = *well;
    for (int i = 0; i < count; i++) {
        fumen_add_page(&fumen, &now, &bricks[i], comment);
        tetris_well_freeze(&now, &bricks[i]);
    }
    if (count == 0)
        fumen_add_page(&fumen, well, NULL, comment);
    char *code = fumen_write(&fumen);
    fumen_free(&fumen);
    return code;
}
