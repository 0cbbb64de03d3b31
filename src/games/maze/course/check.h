/* Checks what a student's program printed against a maze: whether the printing is exact, and
 * whether the way that it marks is legal and a shortest one. Correct programs draw different ways,
 * so the texts cannot simply be compared. */
#pragma once

#include "base/text.h"
#include "games/maze/rules/maze.h"

typedef enum { FINDING_NONE, FINDING_YES, FINDING_NO } Finding;

typedef struct {
    bool matches;
    Finding legal;    /* none unless it matches and marks a way */
    Finding shortest; /* none unless that is legal */
    uint32_t moves;
    int64_t fewest_moves; /* -1 if the maze has no way */

    bool faulty;
    Error fault;  /* the first, with its place in the output */
    int top_line; /* of the printing that has it, or that was judged */
    Error note;   /* what was passed over; its message may be empty */
} MazeCheck;

/* Fails for a maze that is not of plain squares, and for lack of memory. */
bool maze_check_output(const Maze *maze, const Text *output, MazeCheck *check, Error *error);

/* Whether a text is a drawing with as many posts across as this maze has. */
bool maze_is_like_output(const Maze *maze, const Text *text);

/* The findings in sentences. */
enum { MAZE_CHECK_FINDINGS = 3 };
typedef struct {
    Finding finding;
    Label text;
} MazeCheckLine;
int maze_check_verdicts(const MazeCheck *check, MazeCheckLine verdicts[MAZE_CHECK_FINDINGS]);

/* Some lines and columns round the fault, from the output and from the right printing. Each
 * character that is not plain ASCII shows as "?". */
enum { EXCERPT_LINES = 7, EXCERPT_COLUMNS = 31 };
typedef struct {
    char printed[EXCERPT_LINES][EXCERPT_COLUMNS + 1];
    char expected[EXCERPT_LINES][EXCERPT_COLUMNS + 1];
    int first_line; /* of the output */
    /* of the fault, within the excerpt */
    int row;
    int column;
} MazeExcerpt;
MazeExcerpt maze_check_excerpt(const Maze *maze, const Text *output, const MazeCheck *check);
