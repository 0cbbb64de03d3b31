/* Edit: changing a copy of the scene's maze, by pointer or with a cursor. The editor is opened when
 * it is first needed, and lasts until the scene has another maze. */
#pragma once

#include "games/maze/rules/editor.h"
#include "games/maze/scene/mode.h"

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
    MazeEditor editor;
    bool differs;     /* from the walk's maze */
    uint64_t written; /* the editor's revision when it was last saved as a file */
    MazeTool tool;
    Square cursor;
    bool cursor_shown;
    bool way_hidden;
    MazeDrag drag;
    int drag_at[2]; /* the column and row of the square, or for walls of the corner, that the drag
                       has come to */
    bool dragged;   /* it has left the first one */
} MazeEdit;

extern const MazeModeVtable MAZE_EDIT_MODE;

/* Whether Edit is in front with a maze that is not the walk's. */
bool maze_edit_has_draft(const MazeScene *scene);

/* Call after the editor's maze has changed. */
void maze_edit_changed(MazeScene *scene);

/* Acts on the pointer, and draws what a click would change. */
void maze_edit_handle_pointer(MazeScene *scene, const Touch *touch);
void maze_edit_draw_pointer(const MazeScene *scene, Ui *ui, const Touch *touch);

void maze_edit_draw_board(MazeScene *scene, Ui *ui, Rect rect);
void maze_edit_draw_figures(MazeScene *scene, Ui *ui, Rect rect);
void maze_edit_draw_controls(MazeScene *scene, MazeForm *form);
