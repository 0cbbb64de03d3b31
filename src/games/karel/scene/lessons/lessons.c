#include "games/karel/scene/lessons/lessons.h"

#include "base/str.h"
#include "games/karel/scene/lessons/standing.h"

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
    if (!studio->lesson || !karel_studio_is_compiled(studio))
        return false;
    const uint32_t every_world = (1U << studio->lesson->world_count) - 1;
    return studio->worlds_met == every_world;
}

static bool open_kept_code(KarelLessons *lessons, const Lesson *lesson, Error *error) {
    char *code[LANGUAGE_COUNT];
    karel_code_read(lessons->host->profile, lesson, code);
    const bool opened =
        karel_studio_open_lesson(lessons->studio, lesson, (const char *const *)code, error);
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

bool karel_lessons_open(KarelLessons *lessons, LessonChoice choice, Error *error) {
    karel_autosave_update(&lessons->autosave);
    karel_autosave_close(&lessons->autosave);
    karel_checker_stop(&lessons->checker);
    const bool opened = choice.as_example ? open_example(lessons->studio, choice.lesson, error)
                                          : open_kept_code(lessons, choice.lesson, error);
    karel_autosave_update(&lessons->autosave);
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

/* The old course goes only when nothing points into it any more. */
bool karel_lessons_open_course(KarelLessons *lessons, Course *course, Error *error) {
    const LessonChoice first = {.lesson = karel_progress_next(&lessons->progress, course)};
    if (!karel_lessons_open(lessons, first, error))
        return false;
    karel_lesson_pictures_free(&lessons->pictures);
    Course *last_shipped = lessons->courses.next;
    if (last_shipped->next)
        karel_course_free(last_shipped->next);
    else
        last_shipped->next = NEW(Course);
    *last_shipped->next = *course;
    *course = (Course){0};
    settings_set_text(lessons->host->settings, KAREL_COURSE_SETTING, last_shipped->next->folder);
    return true;
}

bool karel_lessons_needs_introduction(const KarelLessons *lessons) {
    const KarelStudio *studio = lessons->studio;
    return studio->code_is_lessons && studio->lesson->idea && has_only_starters(studio) &&
           !karel_progress_solved(&lessons->progress, studio->lesson);
}

static void reopen_course(KarelLessons *lessons) {
    Host *host = lessons->host;
    const char *folder = settings_text(host->settings, KAREL_COURSE_SETTING, NULL);
    if (!folder)
        return;
    Course course = {0};
    Error error;
    if (karel_course_open(&course, folder, &error)) {
        lessons->courses.next->next = memory_copy(&course, sizeof course);
        return;
    }
    char cause[ERROR_TEXT_SIZE];
    host_toast(host, "The lesson folder was closed. %s",
               error_describe(&error, cause, sizeof cause));
    settings_set_text(host->settings, KAREL_COURSE_SETTING, NULL);
    karel_course_free(&course);
}

bool karel_lessons_init(KarelLessons *lessons, Host *host, KarelStudio *studio, Error *error) {
    *lessons = (KarelLessons){
        .host = host, .studio = studio, .autosave = {.host = host, .studio = studio}};
    karel_progress_read(&lessons->progress, host->profile);
    lessons->courses.next = NEW(Course);
    reopen_course(lessons);
    return karel_course_load(&lessons->courses, error) &&
           karel_course_load_reeborg(lessons->courses.next, error);
}

void karel_lessons_free(KarelLessons *lessons) {
    karel_autosave_store_now(&lessons->autosave);
    karel_autosave_free(&lessons->autosave);
    karel_checker_stop(&lessons->checker);
    karel_lesson_pictures_free(&lessons->pictures);
    karel_progress_free(&lessons->progress);
    karel_course_free(&lessons->courses);
}

LessonChoice karel_lessons_first(const KarelLessons *lessons) {
    return (LessonChoice){.lesson = karel_progress_next(&lessons->progress, &lessons->courses)};
}

bool karel_lessons_at_start(const KarelLessons *lessons) {
    const KarelStudio *studio = lessons->studio;
    return studio->code_is_lessons && studio->lesson == karel_lessons_first(lessons).lesson &&
           studio->lesson_world == 0 && studio->worlds_met == 0 && has_only_starters(studio);
}

/* The lesson so far from the open one in its course, or NULL. */
static const Lesson *neighbour(const KarelLessons *lessons, int by) {
    const Course *course = karel_course_holding(&lessons->courses, lessons->studio->lesson);
    const ptrdiff_t index = course ? lessons->studio->lesson - course->items + by : -1;
    return index >= 0 && (size_t)index < course->count ? &course->items[index] : NULL;
}

LessonChoice karel_lessons_choice_for(const KarelLessons *lessons, KarelAction action) {
    const KarelStudio *studio = lessons->studio;
    if (action == KAREL_DO_NEXT_LESSON || action == KAREL_DO_PREVIOUS_LESSON)
        return (LessonChoice){.lesson =
                                  neighbour(lessons, action == KAREL_DO_NEXT_LESSON ? 1 : -1)};
    if (action == KAREL_DO_UNSOLVED_LESSON) {
        const Course *course = karel_progress_course(&lessons->progress, &lessons->courses);
        return (LessonChoice){.lesson = karel_progress_next(&lessons->progress, course)};
    }
    if (action == KAREL_DO_SOLUTION)
        return (LessonChoice){.lesson = studio->lesson, .as_example = studio->code_is_lessons};
    if (!action_is_among(action, KAREL_DO_EXAMPLE_STEEPLE, COUNT_OF(EXAMPLES)))
        return (LessonChoice){0};
    const char *id = EXAMPLES[action - KAREL_DO_EXAMPLE_STEEPLE];
    return (LessonChoice){.lesson = karel_course_find(&lessons->courses, id), .as_example = true};
}

static const char *start_over_refusal(const KarelStudio *studio) {
    const char *starter = studio->lesson->starter[studio->language].text;
    if (!studio->code_is_lessons)
        return "This is not your code for the lesson.";
    if (!starter)
        return "The lesson has no starter code in this language.";
    const char *code = karel_studio_code(studio, studio->language);
    return string_equal(starter, code) ? "This is the starter code." : NULL;
}

static const char *refusal_without_lesson(KarelAction action) {
    if (action == KAREL_DO_NEXT_WORLD || action == KAREL_DO_PREVIOUS_WORLD ||
        action == KAREL_DO_CHECK)
        return NULL;
    return "No lesson is open. Choose one from Lessons.";
}

static const char *refusal_of(const KarelLessons *lessons, KarelAction action) {
    const KarelStudio *studio = lessons->studio;
    const Lesson *lesson = studio->lesson;
    if (action == KAREL_DO_LESSONS || action >= KAREL_DO_UNSOLVED_LESSON)
        return NULL;
    if (!lesson)
        return refusal_without_lesson(action);
    switch (action) {
    case KAREL_DO_HINT: return lesson->hint ? NULL : "This lesson has no hint.";
    case KAREL_DO_NEXT_WORLD:
    case KAREL_DO_PREVIOUS_WORLD:
        return lesson->world_count > 1 ? NULL : "This lesson has only one world.";
    case KAREL_DO_NEXT_LESSON: return neighbour(lessons, 1) ? NULL : "This is the last lesson.";
    case KAREL_DO_PREVIOUS_LESSON:
        return neighbour(lessons, -1) ? NULL : "This is the first lesson.";
    case KAREL_DO_SOLUTION:
        if (studio->code_is_lessons && !karel_lesson_has_solution(lesson))
            return "This lesson has no solution.";
        return NULL;
    case KAREL_DO_START_OVER: return start_over_refusal(studio);
    default: return NULL;
    }
}

ActionState karel_lessons_state(const KarelLessons *lessons, KarelAction action) {
    const KarelStudio *studio = lessons->studio;
    ActionState state = {.disabled = refusal_of(lessons, action)};
    if (action == KAREL_DO_CHECK && karel_checker_is_running(&lessons->checker))
        state.label = "Stop checking";
    if (action == KAREL_DO_SOLUTION && studio->lesson && !studio->code_is_lessons)
        state.label = "Back to my code";
    return state;
}

static void report_solved(Host *host, const KarelStudio *studio) {
    const Label text = format_label("Solved in %s", language_name(studio->language));
    const GameOutcome outcome = {
        .mode = {.id = {.text = "karel-lessons"},
                 .title = format_label("%s", studio->lesson->title)},
        .ending = GAME_WON,
        .unranked = true,
        .text = text,
        .boast = text,
    };
    host_game_ended(host, &outcome);
}

void karel_lessons_note_solved(KarelLessons *lessons) {
    const KarelStudio *studio = lessons->studio;
    LessonProgress *progress = &lessons->progress;
    if (!studio->lesson || karel_progress_solved_in(progress, studio->lesson, studio->language) ||
        !karel_lesson_all_met(studio) || karel_lesson_is_example(studio)) {
        return;
    }
    karel_autosave_store_now(&lessons->autosave);
    karel_progress_mark(progress, lessons->host->profile, studio->lesson, studio->language);
    const Course *course = karel_course_holding(&lessons->courses, studio->lesson);
    const int solved = karel_progress_count(progress, course);
    report_solved(lessons->host, studio);
    if (course->count == 1)
        host_toast(lessons->host, "Lesson solved.");
    else if (solved == (int)course->count)
        host_toast(lessons->host, "All %d lessons are solved. Well done!", solved);
    else
        host_toast(lessons->host, "Lesson solved. That makes %d of %d.", solved,
                   (int)course->count);
}

Label karel_lessons_progress(const KarelLessons *lessons) {
    const Course *course = karel_course_holding(&lessons->courses, lessons->studio->lesson);
    const int solved = course ? karel_progress_count(&lessons->progress, course) : 0;
    const Label title = karel_studio_title(lessons->studio);
    return solved > 0 ? format_label("%d/%d solved, %s", solved, (int)course->count, title.text)
                      : title;
}
