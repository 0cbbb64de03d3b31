#include "games/karel/classroom/reports/gradescope.h"

#include "base/str.h"
#include "games/karel/classroom/reports/marks.h"

#include <math.h>

typedef struct {
    char *name; /* add_test frees it */
    double score;
    double most;
    bool passed;
    bool hidden;
    const char *output;
} Test;

static void add_test(cJSON *tests, Test test) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "name", test.name);
    json_add_string(json, "name_format", "text");
    cJSON_AddNumberToObject(json, "score", test.score);
    cJSON_AddNumberToObject(json, "max_score", test.most);
    json_add_string(json, "status", test.passed ? "passed" : "failed");
    json_add_string(json, "output", test.output);
    json_add_string(json, "output_format", "text");
    json_add_string(json, "visibility", test.hidden ? "after_published" : "visible");
    cJSON_AddItemToArray(tests, json);
    free(test.name);
}

static void add_rules(cJSON *tests, const Classroom *room, const Cell *cell,
                      const Lesson *problem) {
    Buffer lines = {0};
    for (size_t i = 0; i < cell->findings.count; i++) {
        char *line = karel_finding_text(room, cell, &cell->findings.items[i]);
        buffer_printf(&lines, "%s\n", line);
        free(line);
    }
    const double earned = problem->points * cell->passed / karel_lesson_all_worlds(problem);
    const double cost = fmin(karel_style_cost(&problem->rules, &cell->findings), earned);
    add_test(tests, (Test){.name = string_printf("%s: style", problem->title),
                           .score = 0 - cost,
                           .passed = cell->findings.count == 0,
                           .output = buffer_text(&lines)});
    buffer_free(&lines);
}

static void add_problem(cJSON *tests, const Classroom *room, const Cell *cell, int index) {
    const Lesson *problem = &room->assignment->items[index];
    const int worlds = karel_lesson_all_worlds(problem);
    CellRun run;
    karel_cell_open(&run, room, cell);
    for (int world = 0; world < worlds; world++) {
        const bool hidden = world >= problem->world_count;
        const bool passed = cell->outcomes && cell->outcomes[world] == GRADE_PASSED;
        Test test = {.name = hidden ? string_printf("%s: hidden world %d", problem->title,
                                                    world - problem->world_count + 1)
                                    : string_printf("%s: %s", problem->title,
                                                    karel_lesson_world_label(problem, world).text),
                     .score = passed ? problem->points / worlds : 0,
                     .most = problem->points / worlds,
                     .passed = passed,
                     .hidden = hidden,
                     .output = ""};
        if (cell->status != CELL_GRADED) {
            test.output = cell->reason ? cell->reason : "No program for this problem was found.";
        } else if (!passed && !hidden) {
            karel_cell_run(&run, room, index, world, (Progress){0});
            test.output = run.reason ? run.reason : "";
        }
        add_test(tests, test);
    }
    karel_cell_run_free(&run);
    if (cell->status == CELL_GRADED && karel_style_any(&problem->rules))
        add_rules(tests, room, cell, problem);
}

cJSON *karel_gradescope_results(const Classroom *room, const ClassNotes *notes) {
    static const Cell MISSING = {.status = CELL_MISSING};
    const bool has_student = karel_class_students(room) > 0;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "score", has_student ? karel_student_points(room, notes, 0) : 0);
    Buffer output = {0};
    FileList unplaced = karel_class_unplaced(room);
    for (size_t i = 0; i < unplaced.count; i++) {
        const HandinFile *file = &room->collection.files.items[unplaced.items[i]];
        if (file->kind != HANDIN_SUPPORT)
            buffer_printf(&output, "Not marked: %s: %s\n", file->inner_path,
                          karel_unplaced_reason(file));
    }
    ARRAY_FREE(&unplaced);
    json_add_string(json, "output", buffer_text(&output));
    json_add_string(json, "output_format", "text");
    buffer_free(&output);
    cJSON *tests = cJSON_AddArrayToObject(json, "tests");
    for (int problem = 0; problem < karel_class_problems(room); problem++)
        add_problem(tests, room, has_student ? karel_class_cell(room, 0, problem) : &MISSING,
                    problem);
    return json;
}
