/* The world editor. While it is active, the run's origin is the world being edited, and each
 * finished change goes to the stage. A zeroed WorldBuilder is inactive; karel_builder_free releases
 * its undo history and zeroes it. */
#pragma once

#include "games/karel/scene/run_control.h"
#include "games/karel/studio/world_edits.h"

typedef enum { TOOL_WALL, TOOL_BEEPER, TOOL_COLOR, TOOL_KAREL, TOOL_ERASE, TOOL_COUNT } BuilderTool;

/* A drag of the pointer, in cells from the top left. */
typedef struct {
    Vec start;
    Vec last;
    /* the crossing of lines that a wall has been drawn to */
    int col;
    int row;
    int corner;   /* the one last touched, or -1 */
    bool removes; /* by the right button, or because the wall that it began on was there */
    bool drew;
} BuilderStroke;

typedef struct {
    bool active;
    BuilderTool tool;
    int color; /* among world_named_colors */
    /* the cursor */
    int avenue;
    int street;
    bool by_keys; /* it was last moved by them */
    WorldEdits edits;
    const char *last_field; /* whose further changes join the last step of undo */
    BuilderStroke stroke;
    bool pointing;
    Vec pointer; /* in cells, while pointing */
} WorldBuilder;

void karel_builder_free(WorldBuilder *builder);
void karel_builder_act(KarelScene *scene,
                       KarelAction action); /* its own actions, and undo and redo */
ActionState karel_builder_state(const KarelScene *scene, KarelAction action);
int karel_builder_cursor(const KarelScene *scene); /* a corner */

/* The world to change, and the end of a change. A `field` is a constant that names a control: a run
 * of changes by one is a single step of undo, and each starts from the world as it was before the
 * first, so typing 1 on the way to 12 avenues loses nothing. It is NULL otherwise. */
World *karel_builder_change(KarelScene *scene, const char *field);
void karel_builder_commit(KarelScene *scene, const char *field);

/* builder_pointer.c: the tools at work on the world's picture, and the cursor drawn on it. */
void karel_builder_touch(KarelScene *scene, Ui *ui, const Touch *touch);
void karel_builder_draw_marks(const KarelScene *scene, Ui *ui);

/* builder_panels.c: above, below and beside the world. */
void karel_builder_draw_header(KarelScene *scene, Ui *ui, Rect rect);
void karel_builder_draw_tools(KarelScene *scene, Ui *ui, Rect rect);
void karel_builder_draw_fields(KarelScene *scene, Ui *ui, Rect rect);
