/* Opening lessons and courses, and the lessons' actions. */
#include "games/karel/scene/lesson_parts.h"

#include "base/str.h"
#include "games/karel/scene/browse.h"

static const char COURSE_SETTING[] = "karel.course";

/* In the order of their actions. */
static const char *const EXAMPLES[] = {"steeple-chase", "beeper-line", "clean-up",
                                       "double-the-pile"};

bool karel_lesson_has_solution(const Lesson *lesson) {
    return karel_lesson_first_language(lesson->solution, NULL);
}

bool karel_lesson_is_example(const KarelStudio *studio) {
    const char *solution = studio->lesson ? studio->lesson->solution[studio->language].text : NULL;
    const KarelDraft *draft = &studio->drafts[studio->language];
    return solution && !studio->code_is_lessons && !draft->on_disk &&
           string_equal(draft->clean, solution);
}

bool karel_lesson_all_met(const KarelStudio *studio) {
    return studio->lesson && studio->worlds_met == (1U << studio->lesson->world_count) - 1 &&
           karel_studio_is_compiled(studio);
}

static bool open_kept_code(KarelScene *scene, const Lesson *lesson, Error *error) {
    char *code[LANGUAGE_COUNT];
    karel_code_read(scene->base.host->profile, lesson, code);
    const bool opened =
        karel_studio_open_lesson(&scene->studio, lesson, (const char *const *)code, error);
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        free(code[i]);
    return opened;
}

static bool open_example(KarelStudio *studio, const Lesson *lesson, Error *error) {
    const char *code[LANGUAGE_COUNT];
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        code[i] = lesson->solution[i].text;
    if (!karel_studio_open_lesson(studio, lesson, code, error))
        return false;
    studio->code_is_lessons = false;
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        karel_draft_set_clean(&studio->drafts[i], karel_studio_code(studio, (Language)i));
    Language shown = studio->language;
    karel_lesson_first_language(lesson->solution, &shown);
    return code[studio->language] || karel_studio_set_language(studio, shown, error);
}

static bool open_now(KarelScene *scene, const Lesson *lesson, bool as_example, Error *error) {
    karel_lesson_code_watch(scene);
    karel_lesson_code_leave(scene);
    karel_lesson_check_stop(&scene->lessons.check);
    const bool opened = as_example ? open_example(&scene->studio, lesson, error)
                                   : open_kept_code(scene, lesson, error);
    karel_lesson_code_watch(scene);
    karel_scene_refresh(scene);
    return opened;
}

static bool has_only_starters(const KarelStudio *studio) {
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        const char *starter = studio->lesson->starter[i].text;
        if (starter && !string_equal(karel_studio_code(studio, (Language)i), starter))
            return false;
    }
    return true;
}

/* A lesson that has not been begun opens with its sheet, if that has something to teach. */
static void introduce(KarelScene *scene) {
    const Lesson *lesson = scene->studio.lesson;
    if (lesson->idea && has_only_starters(&scene->studio) &&
        !karel_progress_solved(&scene->lessons.progress, lesson)) {
        karel_lesson_sheet_show(scene, false);
    }
}

static void open_wanted(KarelScene *scene) {
    const bool as_example = scene->lessons.wanted.as_example;
    Error error;
    host_keep_for_undo(scene->base.host);
    if (!open_now(scene, scene->lessons.wanted.lesson, as_example, &error)) {
        host_alert(scene->base.host, "Cannot open the lesson", &error);
    } else if (!as_example) {
        introduce(scene);
    }
}

void karel_lesson_open(KarelScene *scene, const Lesson *lesson, bool as_example) {
    karel_lesson_code_store(scene);
    scene->lessons.wanted.lesson = lesson;
    scene->lessons.wanted.as_example = as_example;
    karel_scene_guard(scene, open_wanted);
}

static void show_wanted_world(KarelScene *scene) {
    Error error;
    host_keep_for_undo(scene->base.host);
    if (karel_studio_pick_world(&scene->studio, scene->lessons.wanted.world, &error))
        karel_scene_refresh(scene);
    else
        host_alert(scene->base.host, "Cannot open the world", &error);
}

void karel_lesson_show_world(KarelScene *scene, int world) {
    scene->lessons.wanted.world = world;
    karel_scene_guard_world(scene, show_wanted_world);
}

/* The old course goes only when nothing points into it any more. */
static void open_wanted_course(KarelScene *scene) {
    LessonPane *pane = &scene->lessons;
    Course *course = &pane->wanted.course;
    Error error;
    host_keep_for_undo(scene->base.host);
    if (!open_now(scene, karel_progress_next(&pane->progress, course), false, &error)) {
        host_alert(scene->base.host, "Cannot open the lesson", &error);
        return;
    }
    karel_lesson_pictures_free(&pane->pictures);
    if (scene->courses.next)
        karel_course_free(scene->courses.next);
    else
        scene->courses.next = NEW(Course);
    *scene->courses.next = *course;
    *course = (Course){0};
    settings_set_text(scene->base.host->settings, COURSE_SETTING, scene->courses.next->folder);
    introduce(scene);
}

bool karel_lessons_open_folder(KarelScene *scene, const char *folder, Error *error) {
    Course *course = &scene->lessons.wanted.course;
    karel_course_free(course);
    if (!karel_course_open(course, folder, error))
        return false;
    karel_lesson_code_store(scene);
    karel_scene_guard(scene, open_wanted_course);
    return true;
}

static bool folder_chosen(Scene *base, const char *path, Error *error) {
    return karel_lessons_open_folder((KarelScene *)base, path, error);
}

static void reopen_course(KarelScene *scene) {
    Host *host = scene->base.host;
    const char *folder = settings_text(host->settings, COURSE_SETTING, NULL);
    if (!folder)
        return;
    Course course = {0};
    Error error;
    if (karel_course_open(&course, folder, &error)) {
        scene->courses.next = memory_copy(&course, sizeof course);
        return;
    }
    char cause[ERROR_TEXT_SIZE];
    host_toast(host, "The lesson folder was closed. %s",
               error_describe(&error, cause, sizeof cause));
    settings_set_text(host->settings, COURSE_SETTING, NULL);
    karel_course_free(&course);
}

bool karel_lessons_init(KarelScene *scene, Error *error) {
    karel_progress_read(&scene->lessons.progress, scene->base.host->profile);
    reopen_course(scene);
    return karel_course_load(&scene->courses, error);
}

void karel_lessons_free(KarelScene *scene) {
    LessonPane *pane = &scene->lessons;
    karel_lesson_code_store(scene);
    karel_lesson_code_free(&pane->code);
    karel_lesson_check_stop(&pane->check);
    karel_lesson_pictures_free(&pane->pictures);
    karel_progress_free(&pane->progress);
    karel_course_free(&pane->wanted.course);
}

bool karel_lessons_start(KarelScene *scene, Error *error) {
    return open_now(scene, karel_progress_next(&scene->lessons.progress, &scene->courses), false,
                    error);
}

bool karel_lessons_at_start(const KarelScene *scene) {
    const KarelStudio *studio = &scene->studio;
    return studio->code_is_lessons &&
           studio->lesson == karel_progress_next(&scene->lessons.progress, &scene->courses) &&
           studio->lesson_world == 0 && studio->worlds_met == 0 && has_only_starters(studio);
}

/* The lesson so far from the open one in its course, or NULL. */
static const Lesson *neighbour(const KarelScene *scene, int by) {
    const Course *course = karel_course_holding(&scene->courses, scene->studio.lesson);
    const ptrdiff_t index = course ? scene->studio.lesson - course->items + by : -1;
    return index >= 0 && (size_t)index < course->count ? &course->items[index] : NULL;
}

static void turn_world(KarelScene *scene, int by) {
    const Lesson *lesson = scene->studio.lesson;
    if (!lesson)
        karel_browse_turn_world(scene, by);
    else
        karel_lesson_show_world(scene, (scene->studio.lesson_world + by + lesson->world_count) %
                                           lesson->world_count);
}

static void start_over(KarelScene *scene) {
    KarelStudio *studio = &scene->studio;
    karel_studio_set_code(studio, studio->lesson->starter[studio->language].text);
    karel_studio_reset(studio);
    karel_scene_refresh(scene);
}

static void start_over_answered(Scene *base, int answer) {
    if (answer != ANSWER_CANCEL)
        start_over((KarelScene *)base);
}

void karel_lessons_act(KarelScene *scene, KarelAction action) {
    static const FileRequest FOLDER = {.purpose = FOLDER_TO_OPEN,
                                       .title = "Open a folder of lessons",
                                       .verb = "Open",
                                       .chosen = folder_chosen};
    static const Question START_OVER = {
        .title = "Start the lesson over?",
        .message =
            "The starter code takes the place of yours. Undo in the editor brings yours back.",
        .answers = {"Start over"},
        .answered = start_over_answered};
    const KarelStudio *studio = &scene->studio;
    switch (action) {
    case KAREL_DO_CHECK:
        if (scene->lessons.check.run.lesson)
            karel_lesson_check_stop(&scene->lessons.check);
        else
            karel_scene_guard_world(scene, karel_lesson_check_start);
        break;
    case KAREL_DO_LESSONS: karel_lesson_list_show(scene); break;
    case KAREL_DO_ABOUT_LESSON: karel_lesson_sheet_show(scene, false); break;
    case KAREL_DO_HINT: karel_lesson_sheet_show(scene, true); break;
    case KAREL_DO_NEXT_WORLD: turn_world(scene, 1); break;
    case KAREL_DO_PREVIOUS_WORLD: turn_world(scene, -1); break;
    case KAREL_DO_NEXT_LESSON: karel_lesson_open(scene, neighbour(scene, 1), false); break;
    case KAREL_DO_PREVIOUS_LESSON: karel_lesson_open(scene, neighbour(scene, -1), false); break;
    case KAREL_DO_SOLUTION:
        karel_lesson_open(scene, studio->lesson, studio->code_is_lessons);
        break;
    case KAREL_DO_START_OVER: host_ask(scene->base.host, &START_OVER); break;
    case KAREL_DO_OPEN_LESSONS: host_ask_file(scene->base.host, &FOLDER); break;
    default:
        karel_lesson_open(
            scene, karel_course_find(&scene->courses, EXAMPLES[action - KAREL_DO_EXAMPLE_STEEPLE]),
            true);
    }
}

static const char *start_over_refusal(const KarelStudio *studio) {
    const char *starter = studio->lesson->starter[studio->language].text;
    if (!studio->code_is_lessons)
        return "This is not your code for the lesson.";
    if (!starter)
        return "The lesson has no starter code in this language.";
    return string_equal(starter, karel_studio_code(studio, studio->language))
               ? "This is the starter code."
               : NULL;
}

ActionState karel_lessons_action_state(const KarelScene *scene, KarelAction action) {
    const KarelStudio *studio = &scene->studio;
    const Lesson *lesson = studio->lesson;
    if (action == KAREL_DO_LESSONS || action >= KAREL_DO_OPEN_LESSONS)
        return (ActionState){0};
    if (!lesson && (action == KAREL_DO_NEXT_WORLD || action == KAREL_DO_PREVIOUS_WORLD))
        return (ActionState){0};
    if (!lesson && action == KAREL_DO_CHECK)
        return (ActionState){
            .disabled = "Check is for lessons. Here, Run judges each world that has a goal."};
    if (!lesson)
        return (ActionState){.disabled = "No lesson is open. Choose one from Lessons."};
    switch (action) {
    case KAREL_DO_CHECK:
        return (ActionState){.label = scene->lessons.check.run.lesson ? "Stop checking" : NULL};
    case KAREL_DO_HINT:
        return (ActionState){.disabled = lesson->hint ? NULL : "This lesson has no hint."};
    case KAREL_DO_NEXT_WORLD:
    case KAREL_DO_PREVIOUS_WORLD:
        return (ActionState){
            .disabled = lesson->world_count > 1 ? NULL : "This lesson has only one world."};
    case KAREL_DO_NEXT_LESSON:
        return (ActionState){.disabled = neighbour(scene, 1) ? NULL : "This is the last lesson."};
    case KAREL_DO_PREVIOUS_LESSON:
        return (ActionState){.disabled = neighbour(scene, -1) ? NULL : "This is the first lesson."};
    case KAREL_DO_SOLUTION:
        if (!studio->code_is_lessons)
            return (ActionState){.label = "Back to my code"};
        return (ActionState){
            .disabled = karel_lesson_has_solution(lesson) ? NULL : "This lesson has no solution."};
    case KAREL_DO_START_OVER: return (ActionState){.disabled = start_over_refusal(studio)};
    default: return (ActionState){0};
    }
}

/* Meeting the goal in each world by Run solves a lesson as Check does. */
static void note_solved(KarelScene *scene) {
    const KarelStudio *studio = &scene->studio;
    LessonProgress *progress = &scene->lessons.progress;
    if (!studio->lesson || karel_progress_solved_in(progress, studio->lesson, studio->language) ||
        !karel_lesson_all_met(studio) || karel_lesson_is_example(studio)) {
        return;
    }
    karel_lesson_code_store(scene);
    karel_progress_mark(progress, scene->base.host->profile, studio->lesson, studio->language);
    const Course *course = karel_course_holding(&scene->courses, studio->lesson);
    const int solved = karel_progress_count(progress, course);
    if (course->count == 1)
        host_toast(scene->base.host, "Lesson solved.");
    else if (solved == (int)course->count)
        host_toast(scene->base.host, "All %d lessons are solved. Well done!", solved);
    else
        host_toast(scene->base.host, "Lesson solved. That makes %d of %d.", solved,
                   (int)course->count);
}

void karel_lessons_advance(KarelScene *scene) {
    karel_lesson_code_watch(scene);
    karel_lesson_check_advance(scene);
    note_solved(scene);
}

void karel_lessons_suspend(KarelScene *scene, bool suspended) {
    if (!suspended)
        return;
    karel_lesson_code_store(scene);
    note_solved(scene);
}

Label karel_lessons_progress(const KarelScene *scene) {
    const Course *course = karel_course_holding(&scene->courses, scene->studio.lesson);
    const int solved = course ? karel_progress_count(&scene->lessons.progress, course) : 0;
    const Label title = karel_studio_title(&scene->studio);
    return solved > 0 ? format_label("%d/%d solved, %s", solved, (int)course->count, title.text)
                      : title;
}

Label karel_lessons_record(Host *host) {
    Course course = {0};
    LessonProgress progress = {0};
    karel_course_load(&course, NULL);
    karel_progress_read(&progress, host->profile);
    const int solved = karel_progress_count(&progress, &course);
    const int count = (int)course.count;
    karel_progress_free(&progress);
    karel_course_free(&course);
    return solved > 0 ? format_label("%d of %d lessons solved", solved, count)
                      : format_label("%d lessons", count);
}
