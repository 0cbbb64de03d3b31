/* Finds the start and finish of a picture of a maze from its marks and the gaps in its outer wall.
 * Begin with MAZE_NO_ENDS; maze_ends_free releases it. */
#pragma once

#include "games/maze/formats/reading.h"
#include "games/maze/rules/flood.h"

typedef struct {
    Square start;
    int start_line;
    SquareList finishes;
    Square gaps[2]; /* the first two, in reading order */
    int gap_count;
} MazeEnds;

#define MAZE_NO_ENDS ((MazeEnds){.start = NO_SQUARE})

void maze_ends_free(MazeEnds *ends);

/* Fails on a second start. `column` is from 0. */
bool maze_ends_mark(MazeEnds *ends, Square square, bool is_start, const Line *line, size_t column,
                    Error *error);
void maze_ends_gap(MazeEnds *ends, Square square);

/* Where an end goes that neither a mark nor a pair of gaps places. */
typedef enum { ENDS_IN_CORNERS, ENDS_MICROMOUSE } MazeUsualEnds;

/* Sets the maze's start and finish, once it has its walls. Fails if either would be solid. */
bool maze_ends_settle(MazeEnds *ends, MazeUsualEnds usual, MazeReading *reading, Error *error);
