#include "games/tetris/fumen/page.h"

#include "base/str.h"

#include <string.h>

const char FUMEN_DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const char FUMEN_LETTERS[] = ".ILOZTJSX";

enum { TOP_ROW = FUMEN_WELL_ROWS - FUMEN_ROWS };

/* By the value of a brick's cells and its rotation: from the top left of its bounds to the cell
 * that an action names. That is the cell that the brick turns round, but the O, I, S and Z keep one
 * cell for all rotations that look alike. */
static const TetrisCell ANCHORS[FUMEN_KINDS][BRICK_FACINGS] = {
    {{0, 0}},
    {{1, 0}, {0, 1}, {1, 0}, {0, 1}}, /* I */
    {{1, 0}, {0, 1}, {1, 1}, {1, 1}}, /* L */
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}}, /* O */
    {{1, 0}, {0, 1}, {1, 0}, {0, 1}}, /* Z */
    {{1, 0}, {0, 1}, {1, 1}, {1, 1}}, /* T */
    {{1, 0}, {0, 1}, {1, 1}, {1, 1}}, /* J */
    {{1, 0}, {1, 1}, {1, 0}, {1, 1}}, /* S */
};

/* A rotation and a facing count in opposite directions, so this gives either from the other. */
static int other_count(int turns) {
    return (BRICK_FACINGS + 2 - turns) % BRICK_FACINGS;
}

FumenPage fumen_page_empty(void) {
    FumenPage page = {.locks = true};
    tetris_well_init(&page.well, FUMEN_WELL_ROWS, FUMEN_COLS);
    memset(page.garbage, WELL_EMPTY, FUMEN_COLS);
    return page;
}

static int value_of(char letter) {
    const char *found = strchr(FUMEN_LETTERS, letter);
    return found ? (int)(found - FUMEN_LETTERS) : FUMEN_GREY;
}

int fumen_page_cell(const FumenPage *page, int cell) {
    const int row = TOP_ROW + cell / FUMEN_COLS;
    const char *letters = row < FUMEN_WELL_ROWS ? tetris_well_row(&page->well, row) : page->garbage;
    return value_of(letters[cell % FUMEN_COLS]);
}

static char *row_letters(FumenPage *page, int row) {
    return row < FUMEN_WELL_ROWS ? page->well.cells[WELL_HIDDEN_ROWS + row] : page->garbage;
}

void fumen_page_set_cell(FumenPage *page, int cell, int value) {
    row_letters(page, TOP_ROW + cell / FUMEN_COLS)[cell % FUMEN_COLS] = FUMEN_LETTERS[value];
}

bool fumen_page_set_brick(FumenPage *page, FumenBrick brick) {
    TetrisBrick made = tetris_brick_make(tetris_brick_kind(FUMEN_LETTERS[brick.kind]), 0, 0);
    while (made.facing != other_count(brick.rotation))
        made = tetris_brick_turned_in_box(made, TETRIS_CLOCKWISE);
    const TetrisCell anchor = ANCHORS[brick.kind][brick.rotation];
    TetrisBounds bounds = tetris_brick_bounds(&made);
    page->brick =
        tetris_brick_moved(made, brick.position % FUMEN_COLS - anchor.col - bounds.left,
                           TOP_ROW + brick.position / FUMEN_COLS - anchor.row - bounds.top);
    bounds = tetris_brick_bounds(&page->brick);
    return bounds.left >= 0 && bounds.right < FUMEN_COLS && bounds.top >= TOP_ROW &&
           bounds.bottom < FUMEN_WELL_ROWS;
}

FumenBrick fumen_page_brick(const FumenPage *page) {
    if (!page->brick.vtable)
        return (FumenBrick){0};
    FumenBrick brick = {.kind = value_of(page->brick.vtable->letter),
                        .rotation = other_count(page->brick.facing)};
    const TetrisCell anchor = ANCHORS[brick.kind][brick.rotation];
    const TetrisBounds bounds = tetris_brick_bounds(&page->brick);
    brick.position = (bounds.top + anchor.row - TOP_ROW) * FUMEN_COLS + bounds.left + anchor.col;
    return brick;
}

/* Unlike a game's well, a field may have full rows anywhere, and a brick may overlap its cells. */
static void clear_full_rows(FumenPage *page) {
    int to = FUMEN_WELL_ROWS - 1;
    for (int from = to; from >= TOP_ROW; from--) {
        if (strchr(row_letters(page, from), WELL_EMPTY))
            memmove(row_letters(page, to--), row_letters(page, from), FUMEN_COLS);
    }
    while (to >= TOP_ROW)
        memset(row_letters(page, to--), WELL_EMPTY, FUMEN_COLS);
}

static void mirror(FumenPage *page) {
    for (int row = TOP_ROW; row < FUMEN_WELL_ROWS; row++) {
        char *letters = row_letters(page, row);
        for (int col = 0; col < FUMEN_COLS / 2; col++) {
            const char left = letters[col];
            letters[col] = letters[FUMEN_COLS - 1 - col];
            letters[FUMEN_COLS - 1 - col] = left;
        }
    }
}

FumenPage fumen_page_after(const FumenPage *page) {
    FumenPage next = {.well = page->well, .locks = true};
    memcpy(next.garbage, page->garbage, sizeof next.garbage);
    if (!page->locks)
        return next;
    for (int i = 0; page->brick.vtable && i < BRICK_SEGMENTS; i++) {
        const TetrisCell cell = page->brick.segments[i];
        row_letters(&next, cell.row)[cell.col] = page->brick.vtable->letter;
    }
    clear_full_rows(&next);
    if (page->rises) {
        tetris_well_push_row(&next.well, page->garbage);
        memset(row_letters(&next, TOP_ROW - 1), WELL_EMPTY, FUMEN_COLS);
        memset(next.garbage, WELL_EMPTY, FUMEN_COLS);
    }
    if (page->mirrors)
        mirror(&next);
    return next;
}

void fumen_add_page(Fumen *fumen, const TetrisWell *well, const TetrisBrick *brick,
                    const char *comment) {
    FumenPage page = fumen_page_empty();
    const int down = FUMEN_WELL_ROWS - well->rows;
    for (int row = TOP_ROW; row < FUMEN_WELL_ROWS; row++)
        memcpy(row_letters(&page, row), tetris_well_row(well, row - down), FUMEN_COLS);
    if (brick && tetris_brick_bounds(brick).top + down >= TOP_ROW)
        page.brick = tetris_brick_moved(*brick, 0, down);
    page.comment = string_copy(comment);
    ARRAY_PUSH(fumen, page);
}

void fumen_free(Fumen *fumen) {
    for (size_t i = 0; i < fumen->count; i++)
        free(fumen->items[i].comment);
    ARRAY_FREE(fumen);
}
