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

/* For a maze of blocks: a gap is a run of open squares in a border that is mostly solid. */
void maze_ends_find_gaps(MazeEnds *ends, const Maze *maze);

/* Where an end goes that neither a mark nor a pair of gaps places. */
typedef enum { ENDS_IN_CORNERS, ENDS_MICROMOUSE, ENDS_FIRST_AND_LAST_OPEN } MazeUsualEnds;

/* Sets the maze's start and finish, once it has its walls. Fails if either would be solid. */
bool maze_ends_settle(MazeEnds *ends, MazeUsualEnds usual, MazeReading *reading, Error *error);

/* Once they are settled: a line that was cut short looks like a gap, so one that is no end is worth
 * a word. */
void maze_ends_warn_of_gaps(const MazeEnds *ends, MazeReading *reading);

/* Moves the ends of a maze of any form to where the reading was told. */
bool maze_ends_place_given(MazeReading *reading, Error *error);
