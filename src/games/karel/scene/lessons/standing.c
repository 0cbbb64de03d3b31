#include "games/karel/scene/lessons/standing.h"

#include "base/path.h"
#include "games/karel/lessons/progress.h"
#include "games/karel/scene/actions.h"

enum { FIRST_COURSE, REEBORG_COURSE, TEACHERS_COURSE };

/* The same chain of courses as the scene has. A teacher's is only listed, not checked, and is left
 * out if it cannot be read: the scene says why. */
static Course read_courses(const Host *host) {
    Course courses = {0};
    karel_course_load(&courses, NULL);
    courses.next = NEW(Course);
    karel_course_load_reeborg(courses.next, NULL);
    const char *folder = settings_text(host->settings, KAREL_COURSE_SETTING, NULL);
    Course own = {0};
    Error error;
    if (folder && karel_course_list(&own, folder, &error))
        courses.next->next = memory_copy(&own, sizeof own);
    else
        karel_course_free(&own);
    return courses;
}

Standing karel_standing(Host *host) {
    Course courses = read_courses(host);
    LessonProgress progress = {0};
    karel_progress_read(&progress, host->profile);
    const Course *course = karel_progress_course(&progress, &courses);
    Standing standing = {.done = karel_progress_count(&progress, course),
                         .total = (int)course->count};
    const Label lessons = format_counted(standing.total, "lesson", "lessons");
    standing.line =
        standing.done > 0 ? format_label("%d of %s solved", standing.done, lessons.text) : lessons;
    if (standing.done < standing.total) {
        const Lesson *next = karel_progress_next(&progress, course);
        standing.next = format_label("Lesson %d", (int)(next - course->items) + 1);
        standing.next_action = KAREL_DO_UNSOLVED_LESSON;
    }
    karel_progress_free(&progress);
    karel_course_free(&courses);
    return standing;
}

int karel_feats(Host *host, Feat feats[MAX_FEATS]) {
    static const char *const NAMES[] = {
        [FIRST_COURSE] = "Karel's lessons", [REEBORG_COURSE] = "Reeborg's lessons"};
    Course courses = read_courses(host);
    LessonProgress progress = {0};
    karel_progress_read(&progress, host->profile);
    int count = 0;
    for (const Course *course = &courses; course; course = course->next) {
        const int solved = karel_progress_count(&progress, course);
        feats[count] = (Feat){
            .name = format_label("%s", count < TEACHERS_COURSE ? NAMES[count]
                                                               : path_name(course->folder)),
            .value = format_label("%d of %d", solved, (int)course->count),
            .done = solved,
            .total = (int)course->count,
        };
        count++;
    }
    karel_progress_free(&progress);
    karel_course_free(&courses);
    return count;
}
