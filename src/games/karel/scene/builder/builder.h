/* The world editor. While it is active, the run's origin is the world being edited, and each
 * finished change goes to the stage. A WorldBuilder borrows its host and studio; karel_builder_free
 * releases its undo history and leaves it inactive. */
#pragma once

#include "engine/host.h"
#include "games/karel/scene/actions.h"
#include "games/karel/studio/studio.h"
#include "games/karel/studio/world_edits.h"

typedef enum {
    TOOL_WALL,
    TOOL_BEEPER,
    TOOL_COLOR,
    TOOL_KAREL,
    TOOL_ERASE,
    TOOL_FINISH, /* only in a Reeborg world */
    TOOL_COUNT
} BuilderTool;

/* A drag of the pointer, in cells from the top left. */
typedef struct {
    Vec start;
    Vec last;
    int col;      /* of the crossing of lines that a wall has been drawn to */
    int row;      /* of that crossing */
    int corner;   /* the one last touched, or -1 */
    bool removes; /* by the right button, or because the wall that it began on was there */
    bool drew;
} BuilderStroke;

typedef struct {
    Host *host;
    KarelStudio *studio;
    bool active;
    BuilderTool tool;
    int color;    /* among world_named_colors */
    int avenue;   /* of the cursor */
    int street;   /* of the cursor */
    bool by_keys; /* the cursor was last moved by them */
    WorldEdits edits;
    const char *last_field; /* whose further changes join the last step of undo */
    BuilderStroke stroke;
    bool pointing;
    Vec pointer; /* in cells, while pointing */
} WorldBuilder;

void karel_builder_free(WorldBuilder *builder);

/* Its own actions, and undo and redo. */
void karel_builder_act(WorldBuilder *builder, KarelAction action);
ActionState karel_builder_state(const WorldBuilder *builder, KarelAction action);

/* The corner that the cursor is on. */
int karel_builder_cursor(const WorldBuilder *builder);

/* The world to change, and the end of a change. A `field` is a constant that names a control: a run
 * of changes by one is a single step of undo, and each starts from the world as it was before the
 * first, so typing 1 on the way to 12 avenues loses nothing. It is NULL otherwise. */
World *karel_builder_change(WorldBuilder *builder, const char *field);
void karel_builder_commit(WorldBuilder *builder, const char *field);
