#include "games/tetris/train/opener.h"

#include "base/str.h"
#include "games/tetris/train/diagram.h"

#include <string.h>

/* So that a long fumen of pictures holds nothing up. */
enum { MOST_PAGES_SKIPPED = 16 };

bool train_opener_read(TrainOpener *opener, const char *text, Error *error) {
    if (!fumen_read(text, &opener->pages, error))
        return false;
    opener->code = fumen_write(&opener->pages);
    return true;
}

void train_opener_free(TrainOpener *opener) {
    free(opener->code);
    fumen_free(&opener->pages);
    *opener = (TrainOpener){0};
}

static const TetrisBrick *locked_brick(const FumenPage *page) {
    return page->locks && page->brick.vtable ? &page->brick : NULL;
}

static bool is_part_of(const TetrisWell *part, const TetrisWell *whole) {
    for (int row = tetris_well_top(part); row < TRAIN_ROWS; row++)
        for (int col = 0; col < TRAIN_COLS; col++) {
            const char cell = tetris_well_row(part, row)[col];
            if (cell != WELL_EMPTY && cell != tetris_well_row(whole, row)[col])
                return false;
        }
    return true;
}

/* What a diagram is built on: its grey cells, and all that the page before leaves if it has that.
 */
static TetrisWell diagram_start(const TrainOpener *opener, const FumenPage *page) {
    TrainPosition before = train_position_empty();
    if (page > opener->pages.items) {
        before.well = page[-1].well;
        const TetrisBrick *brick = locked_brick(&page[-1]);
        if (brick && tetris_well_fits(&before.well, brick))
            tetris_well_freeze(&before.well, brick);
        train_position_drop_full_rows(&before);
    }
    if (!is_part_of(&before.well, &page->well))
        before = train_position_empty();
    for (int row = tetris_well_top(&page->well); row < TRAIN_ROWS; row++)
        for (int col = 0; col < TRAIN_COLS; col++)
            if (tetris_well_row(&page->well, row)[col] == WELL_GARBAGE)
                train_position_paint(&before, (TetrisCell){col, row}, WELL_GARBAGE);
    return before.well;
}

void train_opener_turn_to(TrainOpener *opener, int page) {
    const FumenPage *own = &opener->pages.items[page];
    TrainWay *steps = &opener->steps;
    opener->page = page;
    opener->step = 0;
    opener->start = own->well;
    steps->count = 0;
    if (locked_brick(own)) {
        steps->count = diagram_find_brick(&own->well, &own->brick, &steps->bricks[0]);
    } else if (!own->brick.vtable) {
        const TetrisWell start = diagram_start(opener, own);
        if (diagram_read(&own->well, &start, steps))
            opener->start = start;
        else
            steps->count = 0;
    }
}

/* Stops at the first page from `page` on that has steps. False if none is near. */
static bool seek(TrainOpener *opener, int page) {
    const int end = MIN((int)opener->pages.count, page + MOST_PAGES_SKIPPED + 1);
    for (; page < end; page++) {
        train_opener_turn_to(opener, page);
        if (opener->steps.count > 0)
            return true;
    }
    return false;
}

void train_opener_rewind(TrainOpener *opener) {
    if (opener->pages.count > 0 && !seek(opener, 0))
        train_opener_turn_to(opener, 0);
}

bool train_opener_go_on(TrainOpener *opener) {
    if (++opener->step < opener->steps.count || seek(opener, opener->page + 1) ||
        opener->page + 1 < (int)opener->pages.count)
        return true;
    train_opener_rewind(opener);
    return false;
}

const TetrisBrick *train_opener_target(const TrainOpener *opener) {
    return opener->step < opener->steps.count ? &opener->steps.bricks[opener->step] : NULL;
}

/* A queue's comment stays as it was written, so the bricks of the pages since are taken off it. */
static bool take_queue(const TrainOpener *opener, TrainPosition *position) {
    const FumenPage *present = &opener->pages.items[opener->page];
    FumenQueue queue;
    if (!fumen_queue_read(present->comment, &queue))
        return false;
    memcpy(position->bricks, queue.bricks, sizeof position->bricks);
    position->hold = queue.hold;
    if (!position->bricks[0])
        train_position_bring_next(position);
    const FumenPage *page = present;
    while (page > opener->pages.items && string_equal(page[-1].comment, present->comment))
        page--;
    for (; page < present; page++) {
        const TetrisBrick *brick = locked_brick(page);
        if (brick && !train_position_take(position, brick->vtable->letter))
            return false;
        if (brick)
            train_position_bring_next(position);
    }
    const TetrisBrick *brick = locked_brick(present);
    TrainPosition trial = *position;
    return !brick || train_position_take(&trial, brick->vtable->letter);
}

TrainPosition train_opener_position(const TrainOpener *opener) {
    TrainPosition position = train_position_empty();
    if (opener->pages.count == 0)
        return position;
    const TrainWay *steps = &opener->steps;
    const bool is_diagram = steps->count > 0 && !opener->pages.items[opener->page].brick.vtable;
    position.well = opener->start;
    if (!is_diagram && take_queue(opener, &position))
        return position;
    position.hold = '\0';
    int count = 0;
    for (int i = 0; is_diagram && i < steps->count; i++) {
        if (i < opener->step)
            tetris_well_freeze(&position.well, &steps->bricks[i]);
        else
            position.bricks[count++] = steps->bricks[i].vtable->letter;
    }
    for (size_t i = (size_t)opener->page; i < opener->pages.count && count < TRAIN_MAX_BRICKS;
         i++) {
        const TetrisBrick *brick = locked_brick(&opener->pages.items[i]);
        if (brick)
            position.bricks[count++] = brick->vtable->letter;
    }
    position.bricks[count] = '\0';
    return position;
}

TrainPosition train_opener_picture(const TrainOpener *opener) {
    const FumenPage *page = &opener->pages.items[opener->page];
    TrainPosition position = train_position_empty();
    position.well = page->well;
    if (take_queue(opener, &position))
        return position;
    if (page->brick.vtable && tetris_well_fits(&page->well, &page->brick))
        for (int i = 0; i < BRICK_SEGMENTS; i++)
            train_position_paint(&position, page->brick.segments[i], page->brick.vtable->letter);
    return position;
}

const char *train_opener_comment(const TrainOpener *opener) {
    FumenQueue queue;
    const char *comment = opener->pages.items[opener->page].comment;
    return fumen_queue_read(comment, &queue) ? "" : comment;
}
