/* A world as its file sets it, with its goal. It keeps the files' text, since what they mean
 * depends on the language of the program, which may be opened later. A KarelStage owns all of it:
 * release it with karel_stage_free. */
#pragma once

#include "games/karel/formats/world_dialect.h"
#include "games/karel/goals/goal.h"

/* From NAME_end2.w and the like. */
typedef struct {
    char *text;
    KarelGoal goal;
} StageGoal;

typedef struct {
    char *name; /* without folders or extension */
    char *text;
    char *goal_text; /* or NULL */
    char *edited;    /* NULL, or the text of the start as the world editor has left it */
    char *notice;    /* NULL, or what was left out of the file, or why this world stands in */
    World start;
    KarelGoal goal; /* while the start is edited, none but a Reeborg world's own */
    ARRAY(StageGoal) other_goals;
} KarelStage;

/* On failure these leave `stage` untouched. The last two also take the goals from beside the file.
 */
bool karel_stage_read(KarelStage *stage, const char *name, const char *text, const char *goal_text,
                      WorldDialect dialect, Error *error);
bool karel_stage_open(KarelStage *stage, const char *path, const char *text, WorldDialect dialect,
                      Error *error);
bool karel_stage_read_file(KarelStage *stage, const char *path, WorldDialect dialect, Error *error);

/* Adds NAME_end2.w and the like from beside the world's file, if the stage has a goal file. */
bool karel_stage_add_other_goals(KarelStage *stage, const char *path, WorldDialect dialect,
                                 Error *error);

bool karel_stage_meets_other_goal(const KarelStage *stage, const World *end);

/* A copy for a program whose language reads that dialect. */
bool karel_stage_copy(KarelStage *stage, const KarelStage *from, WorldDialect dialect,
                      Error *error);

/* Makes `world` the start. One that equals the file's is no edit, and has the goal again. */
bool karel_stage_edit(KarelStage *stage, const World *world, WorldDialect dialect, Error *error);

/* Puts this before any notice that the stage has. An empty one is left out. */
void karel_stage_add_notice(KarelStage *stage, const Error *notice);

/* Reads the stage again as if its file gave an infinite bag, so that it keeps its goal. */
bool karel_stage_fill_bag(KarelStage *stage, WorldDialect dialect, Error *error);

void karel_stage_free(KarelStage *stage);
