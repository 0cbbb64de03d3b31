#include "games/karel/scene/lesson_actions.h"

#include "games/karel/scene/check_actions.h"
#include "games/karel/scene/files/documents.h"
#include "games/karel/scene/files/worlds.h"

/* What is to be opened once unsaved work has been asked about. The callback frees it. */
typedef struct {
    KarelScene *scene;
    LessonChoice choice;
    Course course; /* a teacher's, if there is no `choice` */
} PendingLesson;

typedef struct {
    KarelScene *scene;
    int world; /* of the lesson; without one, 1 or -1 for the folder's next or previous */
} PendingWorld;

static void show_sheet(KarelScene *scene, bool with_hint);

static void open_pending_lesson(void *context, bool go_on) {
    PendingLesson *pending = context;
    KarelScene *scene = pending->scene;
    KarelLessons *lessons = &scene->lessons;
    if (go_on) {
        Error error;
        host_keep_for_undo(scene->base.host);
        const bool opened = pending->choice.lesson
                                ? karel_lessons_open(lessons, pending->choice, &error)
                                : karel_lessons_open_course(lessons, &pending->course, &error);
        karel_scene_refresh(scene);
        if (!opened)
            host_alert(scene->base.host, "Cannot open the lesson", &error);
        else if (karel_lessons_needs_introduction(lessons))
            show_sheet(scene, false);
    }
    karel_course_free(&pending->course);
    free(pending);
}

static void open_when_saved(PendingLesson pending) {
    karel_scene_check_unsaved(pending.scene, ALL_DOCUMENTS, open_pending_lesson,
                              memory_copy(&pending, sizeof pending));
}

static void open_choice(KarelScene *scene, LessonChoice choice) {
    if (choice.lesson)
        open_when_saved((PendingLesson){.scene = scene, .choice = choice});
}

bool karel_scene_open_lessons(KarelScene *scene, const char *folder, Error *error) {
    PendingLesson pending = {.scene = scene};
    if (!karel_course_open(&pending.course, folder, error)) {
        karel_course_free(&pending.course);
        return false;
    }
    open_when_saved(pending);
    return true;
}

static bool draw_sheet(void *context, Ui *ui, Rect body) {
    KarelScene *scene = context;
    LessonChoice choice = {0};
    const bool stays =
        karel_lesson_sheet_draw(&scene->lesson_sheet, &scene->lessons, ui, body, &choice);
    open_choice(scene, choice);
    return stays;
}

static void show_sheet(KarelScene *scene, bool with_hint) {
    DialogRequest request =
        karel_lesson_sheet_begin(&scene->lesson_sheet, &scene->studio, with_hint);
    request.on_draw = draw_sheet;
    request.context = scene;
    host_dialog(scene->base.host, &request);
}

static bool draw_list(void *context, Ui *ui, Rect body) {
    KarelScene *scene = context;
    LessonChoice choice = {0};
    const bool stays =
        karel_lesson_list_draw(&scene->lesson_list, &scene->lessons, ui, body, &choice);
    open_choice(scene, choice);
    return stays;
}

static void show_list(KarelScene *scene) {
    DialogRequest request = karel_lesson_list_begin(&scene->lesson_list, &scene->lessons);
    request.on_draw = draw_list;
    request.context = scene;
    host_dialog(scene->base.host, &request);
}

static bool open_world(KarelStudio *studio, Host *host, int world) {
    if (!studio->lesson)
        return karel_open_next_world(studio, host, world);
    Error error;
    host_keep_for_undo(host);
    if (karel_studio_pick_world(studio, world, &error))
        return true;
    host_alert(host, "Cannot open the world", &error);
    return false;
}

static void open_pending_world(void *context, bool go_on) {
    PendingWorld *pending = context;
    KarelScene *scene = pending->scene;
    if (go_on && open_world(&scene->studio, scene->base.host, pending->world))
        karel_scene_refresh(scene);
    free(pending);
}

void karel_scene_show_lesson_world(KarelScene *scene, int world) {
    const PendingWorld pending = {.scene = scene, .world = world};
    karel_scene_check_unsaved(scene, WORLD_ONLY, open_pending_world,
                              memory_copy(&pending, sizeof pending));
}

static void turn_world(KarelScene *scene, int by) {
    const KarelStudio *studio = &scene->studio;
    const int count = studio->lesson ? studio->lesson->world_count : 0;
    karel_scene_show_lesson_world(scene, count ? (studio->lesson_world + by + count) % count : by);
}

/* A finished check plays its first failure to the end, so that the result pane explains it. */
static void advance_check(KarelScene *scene) {
    if (!karel_checker_advance(&scene->lessons.checker, &scene->studio, scene->base.host))
        return;
    karel_scene_refresh(scene);
    karel_scene_run(scene, KAREL_DO_TO_END);
}

static void start_check(void *context, bool go_on) {
    KarelScene *scene = context;
    if (!go_on)
        return;
    scene->control.playing = false;
    if (karel_checker_start(&scene->lessons.checker, &scene->studio))
        advance_check(scene);
    else
        karel_code_pane_show_errors(&scene->code);
}

void karel_scene_advance_lesson(KarelScene *scene) {
    karel_autosave_update(&scene->lessons.autosave);
    advance_check(scene);
    karel_lessons_note_solved(&scene->lessons);
}

static void start_over(void *context, int answer) {
    KarelScene *scene = context;
    KarelStudio *studio = &scene->studio;
    if (answer == ANSWER_CANCEL)
        return;
    karel_studio_set_code(studio, studio->lesson->starter[studio->language].text);
    karel_studio_reset(studio);
    karel_scene_refresh(scene);
}

static void ask_to_start_over(KarelScene *scene) {
    const Question question = {
        .title = "Start the lesson over?",
        .message =
            "The starter code takes the place of yours. Undo in the editor brings yours back.",
        .answers = {"Start over"},
        .on_answer = start_over,
        .context = scene,
    };
    host_ask(scene->base.host, &question);
}

static bool open_chosen_folder(void *scene, const char *path, Error *error) {
    return karel_scene_open_lessons(scene, path, error);
}

static void ask_for_folder(KarelScene *scene) {
    const FileRequest request = {
        .purpose = FOLDER_TO_OPEN,
        .title = "Open a folder of lessons",
        .verb = "Open",
        .on_choose = open_chosen_folder,
        .context = scene,
    };
    host_ask_file(scene->base.host, &request);
}

void karel_scene_lesson_act(KarelScene *scene, KarelAction action) {
    LessonChecker *checker = &scene->lessons.checker;
    switch (action) {
    case KAREL_DO_CHECK:
        if (karel_checker_is_running(checker))
            karel_checker_stop(checker);
        else if (!scene->studio.lesson)
            karel_scene_check_folder(scene, false);
        else
            karel_scene_check_unsaved(scene, WORLD_ONLY, start_check, scene);
        break;
    case KAREL_DO_LESSONS: show_list(scene); break;
    case KAREL_DO_ABOUT_LESSON: show_sheet(scene, false); break;
    case KAREL_DO_HINT: show_sheet(scene, true); break;
    case KAREL_DO_NEXT_WORLD: turn_world(scene, 1); break;
    case KAREL_DO_PREVIOUS_WORLD: turn_world(scene, -1); break;
    case KAREL_DO_START_OVER: ask_to_start_over(scene); break;
    case KAREL_DO_OPEN_LESSONS: ask_for_folder(scene); break;
    default: open_choice(scene, karel_lessons_choice_for(&scene->lessons, action));
    }
}
