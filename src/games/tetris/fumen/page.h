/* What fumen's reader and writer share: the numbers of the format, and a page as the format sees
 * it.
 */
#pragma once

#include "base/buffer.h"
#include "games/tetris/fumen/fumen.h"

enum {
    FUMEN_WELL_ROWS = 20,
    FUMEN_ROWS = 23,
    /* In reading order, with the garbage row last. */
    FUMEN_CELLS = (FUMEN_ROWS + 1) * FUMEN_COLS,
    FUMEN_GREY = 8, /* the highest value of a cell, and so the change that stands for none */
    FUMEN_KINDS = 8,
    FUMEN_BASE = 64,

    /* How many digits each part has. */
    FUMEN_RUN_DIGITS = 2,
    FUMEN_ACTION_DIGITS = 3,
    FUMEN_LENGTH_DIGITS = 2,
    FUMEN_GROUP_DIGITS = 5,

    /* A comment is packed in groups of printable ASCII characters. */
    FUMEN_GROUP = 4,
    FUMEN_COMMENT_BASE = 96,
    FUMEN_MAX_COMMENT = 4095,
};

/* The flags of an action. */
enum {
    FUMEN_RISE = 1 << 0,
    FUMEN_MIRROR = 1 << 1,
    FUMEN_COLOR = 1 << 2,
    FUMEN_COMMENT = 1 << 3,
    FUMEN_NO_LOCK = 1 << 4,
};

extern const char FUMEN_DIGITS[];
extern const char FUMEN_LETTERS[]; /* of a cell, by its value */

/* A brick as an action gives it. */
typedef struct {
    int kind;     /* the value of its cells; 0 for none */
    int rotation; /* 0 upside down, 1 right, 2 as it appears, 3 left */
    int position; /* a cell */
} FumenBrick;

/* An empty page that locks, with no comment yet. */
FumenPage fumen_page_empty(void);

int fumen_page_cell(const FumenPage *page, int cell);
void fumen_page_set_cell(FumenPage *page, int cell, int value);

/* False if it would lie outside the field. */
bool fumen_page_set_brick(FumenPage *page, FumenBrick brick);
FumenBrick fumen_page_brick(const FumenPage *page);

/* The empty-handed page with the field that the next one starts from. */
FumenPage fumen_page_after(const FumenPage *page);

/* JavaScript's escape() and unescape(), from and to UTF-8. The caller frees the text. */
char *fumen_escape(const char *text);
char *fumen_unescape(const char *text);
