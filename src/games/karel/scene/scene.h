/* Karel's scene: the studio, and a part for each pane. A pane keeps its own state and reads the
 * studio. The scene owns them all; the shell owns the scene. */
#pragma once

#include "games/karel/scene/builder.h"
#include "games/karel/scene/calls_pane.h"
#include "games/karel/scene/code_pane.h"
#include "games/karel/scene/files.h"
#include "games/karel/scene/lesson_pane.h"
#include "games/karel/scene/result_pane.h"
#include "games/karel/scene/run_control.h"
#include "games/karel/scene/world_pane.h"

struct KarelScene {
    Scene base;
    Course courses;
    KarelStudio studio;
    KarelEffects effects;
    RunControl control;
    CodePane code;
    CallsPane calls;
    ResultPane result;
    WorldPane world;
    WorldBuilder builder;
    LessonPane lessons;
    KarelFiles files;
    bool suspended;
    bool too_narrow; /* for the program to be given more room */
};

Scene *karel_scene_create(Host *host);

/* Call after the studio has been given another program or stage, so that the panes start afresh. */
void karel_scene_refresh(KarelScene *scene);

/* Puts the caret at the program's first error, or else at its next warning. */
void karel_scene_show_errors(KarelScene *scene);

void karel_draw_card(Ui *ui, Rect rect);
