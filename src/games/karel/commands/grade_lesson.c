#include "games/karel/commands/grade_lesson.h"

#include "base/path.h"
#include "games/karel/formats/world_search.h"
#include "games/karel/lessons/lesson.h"

static char *find_solution(const char *folder, const Lesson *lesson) {
    bool lacks_goal = false;
    for (int i = 0; i < lesson->world_count; i++)
        lacks_goal = lacks_goal || !lesson->worlds[i].goal;
    Language language;
    char *programs = karel_find_entry(folder, "solution", FILE_FOLDER);
    char *path = programs && lacks_goal && karel_lesson_first_language(lesson->solution, &language)
                     ? path_join(programs, lesson->solution[language].name)
                     : NULL;
    free(programs);
    return path;
}

GradedLesson karel_graded_lesson(const char *folder) {
    GradedLesson graded = {0};
    Course course = {0};
    char *description = karel_find_entry(folder, LESSON_FILE, FILE_REGULAR);
    if (description && karel_course_read(&course, folder, NULL)) {
        graded = (GradedLesson){.solution = find_solution(folder, course.items),
                                .ends_anywhere = course.items->ends_anywhere};
    }
    karel_course_free(&course);
    free(description);
    return graded;
}
