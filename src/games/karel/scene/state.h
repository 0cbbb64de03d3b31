/* All that Karel's scene holds: the studio, and a part for each pane. Only the files of this folder
 * see it. A part gets its own state and what it uses, and returns what the player chose. */
#pragma once

#include "games/karel/scene/builder/builder.h"
#include "games/karel/scene/check/results.h"
#include "games/karel/scene/code/calls.h"
#include "games/karel/scene/code/pane.h"
#include "games/karel/scene/code/result.h"
#include "games/karel/scene/files/program_list.h"
#include "games/karel/scene/files/reload.h"
#include "games/karel/scene/lessons/list.h"
#include "games/karel/scene/lessons/sheet.h"
#include "games/karel/scene/run/control.h"
#include "games/karel/scene/world/pane.h"

typedef struct {
    Scene base;
    KarelStudio studio;
    RunControl control;
    CodePane code;
    CallsPane calls;
    ResultPane result;
    WorldPane world;
    WorldBuilder builder;
    KarelLessons lessons;
    LessonList lesson_list;
    LessonSheet lesson_sheet;
    ProgramList program_list;
    CheckResults check_results;
    FilePoller poller;
    bool is_guest; /* it shows a student's or an assignment's program, and has no lessons */
    bool suspended;
    bool too_narrow; /* for the program to be given more room */
} KarelScene;

/* Call after the studio has been given another program or world, so that the panes start afresh. */
void karel_scene_refresh(KarelScene *scene);

/* Passes a change in the code pane on to the other parts. */
void karel_scene_follow_code(KarelScene *scene, CodeChange change);

/* Performs one of the run's actions, or shows the errors that prevent it. */
void karel_scene_run(KarelScene *scene, KarelAction action);

/* Offers to save those of the documents that have edits. `on_done` is as in SaveCheck. */
void karel_scene_check_unsaved(KarelScene *scene, DocumentSet documents,
                               void (*on_done)(void *context, bool go_on), void *context);
