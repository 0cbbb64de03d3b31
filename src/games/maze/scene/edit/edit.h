/* Edit: changing a copy of a maze, by pointer or with a cursor. The editor is opened when it is
 * first needed, and keeps its history until it is closed. A MazeEdit borrows the host, the
 * camera and the original, and owns the rest. */
#pragma once

#include "engine/host.h"
#include "games/maze/rules/editor.h"
#include "games/maze/scene/view/camera.h"

typedef enum { TOOL_WALLS, TOOL_PASSAGES, TOOL_SOLID } MazeTool;
typedef enum {
    DRAG_NONE,
    DRAG_START,
    DRAG_FINISH,
    DRAG_WALLS,
    DRAG_PASSAGES,
    DRAG_FILL,
    DRAG_EMPTY
} MazeDrag;

typedef struct {
    Host *host;
    MazeCamera *camera;
    const Maze *original;

    MazeEditor editor;
    bool differs; /* from the original */
    bool unsaved; /* the maze is the player's work, and no file has it */
    Maze saved;   /* the maze when that was last untrue; zeroed if it is not known */

    MazeTool tool;
    Square cursor;
    bool cursor_shown;
    bool way_hidden;
    MazeDrag drag;
    int drag_at[2]; /* the column and row that it has come to: a corner's for walls */
    Vec drag_point; /* or the grid position, where there are no columns and rows */
    bool dragged;   /* it has left the first one */
} MazeEdit;

/* Opens the editor on a copy of the original, unless it is open already. */
bool maze_edit_open(MazeEdit *edit, const Maze *original, Square cursor, Error *error);
void maze_edit_close(MazeEdit *edit);

/* Edit's own actions, but for generating. With `walling`, an arrow changes the wall on its side. */
void maze_edit_press(MazeEdit *edit, int action, bool walling);
ActionState maze_edit_action_state(const MazeEdit *edit, int action);

/* Takes over another maze of the same size, as one step of the history. */
void maze_edit_replace(MazeEdit *edit, Maze *maze);

/* Call after the editor's maze has changed. */
void maze_edit_changed(MazeEdit *edit);

/* A file now holds this maze, which it takes over. */
void maze_edit_note_saved(MazeEdit *edit, Maze *maze);

/* For a maze from a saved game, which tells whether a file had it. */
void maze_edit_restore(MazeEdit *edit, bool unsaved);

/* Works on the verdict for about a frame's time. */
void maze_edit_check(MazeEdit *edit);
