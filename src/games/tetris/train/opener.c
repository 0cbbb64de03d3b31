#include "games/tetris/train/opener.h"

#include "base/str.h"
#include "games/tetris/train/spin_search.h"

#include <string.h>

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

const TetrisBrick *train_opener_step(const TrainOpener *opener, int page) {
    const FumenPage *own = &opener->pages.items[page];
    const TetrisBrick *brick = locked_brick(own);
    if (!brick || !tetris_well_fits(&own->well, brick))
        return NULL;
    const TetrisBrick lower = tetris_brick_moved(*brick, 0, 1);
    if (tetris_well_fits(&own->well, &lower))
        return NULL;
    BitWell bits;
    bit_well_read(&bits, &own->well);
    const BitBrick kind = spin_brick(brick->vtable);
    return spin_can_place(&bits, &kind, bit_place_of(brick, TRAIN_ROWS)) ? brick : NULL;
}

int train_opener_find_step(const TrainOpener *opener, int page, int direction) {
    for (; page >= 0 && page < (int)opener->pages.count; page += direction)
        if (train_opener_step(opener, page))
            return page;
    return -1;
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
    const FumenPage *page = &opener->pages.items[opener->page];
    position.well = page->well;
    if (take_queue(opener, &position))
        return position;
    position.hold = '\0';
    int count = 0;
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
