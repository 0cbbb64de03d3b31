/* The lessons' part of the scene: the pane above the world, their actions and dialogs, and what is
 * kept of them. A LessonPane owns all that it points to but lessons. It is made ready by
 * karel_lessons_init. */
#pragma once

#include "games/karel/lessons/check.h"
#include "games/karel/lessons/progress.h"
#include "games/karel/scene/actions.h"
#include "games/karel/scene/run_control.h"
#include "games/karel/scene/world_art.h"
#include "ui/scroll.h"

/* A copy of the lesson's code in the editor, so that it can still be stored once the editor has
 * moved on. */
typedef struct {
    const Lesson *lesson; /* NULL while the editor holds something else */
    /* as it is, and as it was opened or last stored */
    char *text[LANGUAGE_COUNT];
    char *base[LANGUAGE_COUNT];
    bool from_save; /* so the profile may never have seen it */
    /* the studio's, when it was copied */
    uint64_t version;
    uint64_t openings;
    int64_t due; /* when to store it; 0 for no need */
} KeptCode;

typedef struct {
    LessonCheck run;
    KarelSource source; /* a compilation of its own, which typing cannot take away */
    uint64_t subject;   /* which code and lesson it is about */
    uint32_t failed;    /* a bit for each world that they failed in */
} LessonChecking;

/* One world of a lesson, before and after. */
typedef struct {
    const Lesson *lesson;
    int world;
    KarelStage stage;
    WorldRaster rasters[2];
} LessonPictures;

typedef struct {
    LessonProgress progress;
    KeptCode code;
    LessonChecking check;
    LessonPictures pictures;

    /* What is to be opened once unsaved work has been asked about. */
    struct {
        const Lesson *lesson;
        bool as_example;
        int world;
        Course course;
    } wanted;

    List list;
    int list_course; /* 0 for the one that ships, 1 for a teacher's */
    Scroll sheet;
    int sheet_world;
    bool hint_shown;
} LessonPane;

/* Fills the scene's courses, with the teacher's course that was open last. */
bool karel_lessons_init(KarelScene *scene, Error *error);
void karel_lessons_free(
    KarelScene *scene); /* stores the code first, so the studio must still be there */

/* Opens the first lesson that is not solved, with its code. */
bool karel_lessons_start(KarelScene *scene, Error *error);
bool karel_lessons_at_start(
    const KarelScene *scene); /* nothing differs from that but perhaps the run */

/* Opens the lesson or course in a folder, once unsaved work has been asked about. */
bool karel_lessons_open_folder(KarelScene *scene, const char *folder, Error *error);

/* For the actions from KAREL_DO_CHECK to KAREL_DO_EXAMPLE_PILE. */
void karel_lessons_act(KarelScene *scene, KarelAction action);
ActionState karel_lessons_action_state(const KarelScene *scene, KarelAction action);

void karel_lessons_advance(KarelScene *scene);
void karel_lessons_suspend(KarelScene *scene, bool suspended);
void karel_lessons_note_load(KarelScene *scene); /* call after a save has been loaded */

Label karel_lessons_progress(const KarelScene *scene); /* "7/24 solved, Maze" */
Label karel_lessons_record(Host *host); /* for the home card: "7 of 24 lessons solved" */

/* The title, the task, a dot for each world, and Check. Cuts the room that it needs off the top of
 * `rest`. */
void karel_lesson_pane_draw(KarelScene *scene, Ui *ui, Rect *rest, float gap);
