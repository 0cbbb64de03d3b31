/* A fumen that is practised brick by brick. A zeroed opener has no pages; train_opener_free
 * releases it.
 */
#pragma once

#include "games/tetris/fumen/fumen.h"
#include "games/tetris/train/position.h"

typedef struct {
    char *code;
    Fumen pages;
    int page;
} TrainOpener;

/* Reads a code or an address into a zeroed opener. On failure there is nothing to release. */
bool train_opener_read(TrainOpener *opener, const char *text, Error *error);
void train_opener_free(TrainOpener *opener);

/* The brick that a page asks for. NULL if it locks none, or one that keys cannot take there. */
const TetrisBrick *train_opener_step(const TrainOpener *opener, int page);

/* The nearest page with a step, from `page` on in `direction` (1 or -1); -1 if there is none. */
int train_opener_find_step(const TrainOpener *opener, int page, int direction);

/* The present page's well. The bricks are the page's queue if it has one that deals its brick, and
 * otherwise those of the pages from here on. */
TrainPosition train_opener_position(const TrainOpener *opener);

/* The same, but a brick that the page shows and that is not in its queue is left lying there. */
TrainPosition train_opener_picture(const TrainOpener *opener);

/* The present page's, unless it is a queue. */
const char *train_opener_comment(const TrainOpener *opener);
