/* A world as its file sets it, with its goal. It keeps the files' text, since what they mean
 * depends on the language of the program, which may be opened later. A KarelStage owns all of it:
 * release it with karel_stage_free. */
#pragma once

#include "games/karel/formats/world_dialect.h"
#include "games/karel/goals/goal.h"

typedef struct {
    char *name; /* without folders or ".w" */
    char *text;
    char *goal_text; /* or NULL */
    char *edited;    /* NULL, or the text of the start as the world editor has left it */
    World start;
    KarelGoal goal; /* none while the start is edited */
} KarelStage;

/* On failure these leave `stage` untouched. The last two also take NAME_end.w from beside the file.
 */
bool karel_stage_read(KarelStage *stage, const char *name, const char *text, const char *goal_text,
                      WorldDialect dialect, Error *error);
bool karel_stage_open(KarelStage *stage, const char *path, const char *text, WorldDialect dialect,
                      Error *error);
bool karel_stage_read_file(KarelStage *stage, const char *path, WorldDialect dialect, Error *error);

/* A copy for a program whose language reads that dialect. */
bool karel_stage_copy(KarelStage *stage, const KarelStage *from, WorldDialect dialect,
                      Error *error);

/* Makes `world` the start. One that equals the file's is no edit, and has the goal again. */
bool karel_stage_edit(KarelStage *stage, const World *world, WorldDialect dialect, Error *error);

void karel_stage_free(KarelStage *stage);
