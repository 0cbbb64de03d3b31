/* A maze being changed by hand, with undo and redo, and a verdict on whether it can be solved.
 * A MazeEditor owns its maze and its history; maze_editor_free releases it, and also takes a zeroed
 * one. */
#pragma once

#include "games/maze/rules/flood.h"

typedef ARRAY(Maze) MazeHistory;
typedef enum { VERDICT_PENDING, VERDICT_SOLVABLE, VERDICT_NO_WAY } MazeVerdict;

typedef struct {
    Maze maze;
    MazeHistory undo;
    MazeHistory redo;
    bool in_stroke;    /* changes belong with the last one */
    uint64_t revision; /* goes up with each change */

    MazeVerdict verdict;
    MazeFlood flood;

    /* These three are known once there is a verdict. */
    uint32_t moves;
    uint32_t dead_ends;
    MazeLinks way; /* a shortest one, or NULL */
} MazeEditor;

bool maze_editor_open(MazeEditor *editor, const Maze *maze, Error *error);
void maze_editor_free(MazeEditor *editor);

/* The changes from here to the next call are undone as one. */
void maze_editor_begin_stroke(MazeEditor *editor);

/* Each returns whether the maze changed. The outer wall and the walls of solid squares stay, and
 * neither end is ever solid. A square that stops being solid is opened to its neighbours. */
bool maze_editor_set_wall(MazeEditor *editor, Square square, MazeDirection side, bool wall);
bool maze_editor_set_solid(MazeEditor *editor, Square square, bool solid);
bool maze_editor_move_end(MazeEditor *editor, bool finish, Square square);
/* On a weave: a plain cell becomes a bridge, then one the other way, then a crossroads. A wall or a
 * solid cell that is put beside a bridge makes that a crossroads too. */
bool maze_editor_turn_bridge(MazeEditor *editor, Square square);

bool maze_editor_clear_walls(MazeEditor *editor);
bool maze_editor_undo(MazeEditor *editor);
bool maze_editor_redo(MazeEditor *editor);

/* Takes over another maze of the same size, as one stroke. */
void maze_editor_replace(MazeEditor *editor, Maze *maze);

/* Works on the verdict for at most that many squares. */
void maze_editor_check(MazeEditor *editor, uint64_t squares);
