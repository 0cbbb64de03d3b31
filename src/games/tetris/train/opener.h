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
    /* What the page asks for: its own brick, or those that are drawn in its well. There are none
     * if keys cannot place them. */
    TetrisWell start;
    TrainWay steps;
    int step;
} TrainOpener;

/* Reads a code or an address into a zeroed opener. On failure there is nothing to release. */
bool train_opener_read(TrainOpener *opener, const char *text, Error *error);
void train_opener_free(TrainOpener *opener);

void train_opener_turn_to(TrainOpener *opener, int page);

/* To the next step, past pages that have none. False after the last, and it is then rewound. */
bool train_opener_go_on(TrainOpener *opener);

/* To the first page with steps, or else the first of all. */
void train_opener_rewind(TrainOpener *opener);

/* The brick to place now, or NULL. */
const TetrisBrick *train_opener_target(const TrainOpener *opener);

/* The well at the present step. The bricks are the page's queue if it has one that deals its brick,
 * and otherwise those of the steps and pages from here on. */
TrainPosition train_opener_position(const TrainOpener *opener);

/* The same, but a brick that the page shows and that is not in its queue is left lying there. */
TrainPosition train_opener_picture(const TrainOpener *opener);

/* The present page's, unless it is a queue. */
const char *train_opener_comment(const TrainOpener *opener);
