/* Finds where a drawing's walls can stand. Its lines are of two kinds: wall lines, with the posts
 * and horizontal walls, and the bands of inner lines between them, one band to a row of squares. A
 * MazeFrame points into its sheet. */
#pragma once

#include "games/maze/formats/sheet.h"

typedef struct {
    Line top;
    int last_line; /* the number of the bottom wall line */
    size_t left;   /* the column of the outer wall, from 0 */
    size_t pitch;  /* columns from one post to the next */
    size_t band;   /* lines in a band, blank ones apart */
    int64_t cols;
    int64_t rows;
    bool round_posts;
} MazeFrame;

static inline bool maze_is_post(char character) {
    return character == '+' || character == 'o' || character == 'O';
}

/* Whether a line can be the top or the bottom of a drawing. */
bool maze_is_outer_line(const Line *line);

/* For a line between the top and the bottom. */
bool maze_is_wall_line(const MazeFrame *frame, const Line *line);

bool maze_frame_find(const MazeSheet *sheet, MazeFrame *frame, Error *error);
