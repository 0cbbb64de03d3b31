#include "games/karel/classroom/reports/feedback.h"

#include "base/escape.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/str.h"
#include "games/karel/classroom/names.h"
#include "games/karel/classroom/reports/marks.h"
#include "games/karel/classroom/set/assignment.h"
#include "games/karel/grading/report.h"
#include "games/karel/grading/world_svg.h"

#include <string.h>

enum {
    CALLS_SHOWN = 8,
    MESSAGES_SHOWN = 5,
    LINES_SHOWN = 2000,
};

#define FEEDBACK_TITLE "<title>Karel feedback</title>"

static const char STYLE[] =
    "<style>.comment{white-space:pre-wrap;border-left:3px solid var(--accent);padding:4px 12px;"
    "margin:8px 0}\n"
    ".source span{display:block;min-height:1.4em}\n"
    ".source i{display:inline-block;width:3em;color:var(--muted);font-style:normal;"
    "user-select:none}\n"
    ".source .blamed{background:#C93A3A26}\n"
    "section>h3{margin-top:12px}</style>\n";

/* The lines that failures and findings point at. */
typedef ARRAY(SourcePlace) Blame;

/* Takes over the text. */
static void add_made(const char *opening, char *text, const char *closing, Buffer *out) {
    karel_html_element(opening, text, closing, out);
    free(text);
}

static void add_calls(const Machine *machine, Buffer *out) {
    Buffer calls = {0};
    int shown = 0;
    for (int level = machine_depth(machine) - 1; level >= 0 && shown < CALLS_SHOWN; level--) {
        const MachineCall call = machine_call(machine, level);
        if (!call.library && call.place.line > 0) {
            buffer_printf(&calls, "%s %s, line %d", shown++ == 0 ? "In" : "; called from",
                          call.function, call.place.line);
        }
    }
    if (shown > 0)
        karel_html_element("<p class='muted'>", buffer_text(&calls), ".</p>", out);
    buffer_free(&calls);
}

static void add_failure(const CellRun *run, const char *world, Buffer *out) {
    const World *end = machine_world(run->machine);
    const int focus = run->outcome == GRADE_MISSED ? karel_svg_first_difference(end, run->goal)
                                                   : end->robot.corner;
    char *picture = karel_world_svg(&(WorldSvg){.world = end,
                                                .focus = focus,
                                                .shows_karel = true,
                                                .crashed = run->outcome == GRADE_CRASHED,
                                                .goal = run->goal});
    char *goal = karel_goal_svg(run->goal, end, focus);
    karel_html_element("<article><h3>In “", world, "”</h3>", out);
    karel_html_element("<p class='bad'>", run->reason, "</p>", out);
    if (run->outcome != GRADE_MISSED)
        add_calls(run->machine, out);
    karel_html_pictures(end, "Where it ended", picture, goal, out);
    buffer_add(out, "</article>\n");
    free(goal);
    free(picture);
}

static void add_worlds(const Classroom *room, const Cell *cell, int index, CellRun *run,
                       Blame *blame, Buffer *out) {
    const Lesson *problem = &room->assignment->items[index];
    int hidden_passed = cell->passed;
    Buffer failures = {0};
    for (int world = 0; world < problem->world_count; world++) {
        hidden_passed -= cell->outcomes[world] == GRADE_PASSED;
        if (cell->outcomes[world] == GRADE_PASSED)
            continue;
        karel_cell_run(run, room, index, world, (Progress){0});
        if (!run->machine)
            continue;
        add_failure(run, karel_lesson_world_label(problem, world).text, &failures);
        ARRAY_PUSH(blame, machine_place(run->machine));
    }
    const int worlds = karel_lesson_all_worlds(problem);
    buffer_printf(out, "<p class='%s'>Passed %d of %s", cell->passed == worlds ? "good" : "bad",
                  cell->passed, format_counted(worlds, "world", "worlds").text);
    if (problem->hidden.count > 0)
        buffer_printf(out, ", and among them %d of %zu hidden", hidden_passed,
                      problem->hidden.count);
    buffer_printf(out, ".</p><div class='failures'>%s</div>", buffer_text(&failures));
    buffer_free(&failures);
}

static void add_errors(const Cell *cell, const KarelSource *source, Blame *blame, Buffer *out) {
    Buffer messages = {0};
    for (size_t i = 0; i < MIN(source->diagnostics.count, (size_t)MESSAGES_SHOWN); i++) {
        diagnostic_print(&source->diagnostics.items[i], &messages);
        ARRAY_PUSH(blame, source->diagnostics.items[i].place);
    }
    buffer_add(out, "<p class='bad'>The program could not be run.</p>");
    karel_html_element("<pre class='messages'>",
                       messages.length > 0 ? messages.chars : cell->reason, "</pre>", out);
    buffer_free(&messages);
}

static void add_findings(const Classroom *room, const Cell *cell, const StyleRules *rules,
                         Blame *blame, Buffer *out) {
    if (cell->findings.count == 0)
        return;
    const double cost = karel_style_cost(rules, &cell->findings);
    buffer_add(out, "<h3>Rules of style");
    if (cost > 0)
        buffer_printf(out, " <small>%s off</small>", karel_points_label(cost).text);
    buffer_add(out, "</h3>");
    for (size_t i = 0; i < cell->findings.count; i++) {
        const StyleFinding *finding = &cell->findings.items[i];
        add_made("<p>", karel_finding_text(room, cell, finding), "</p>", out);
        ARRAY_PUSH(blame, (SourcePlace){.file = finding->file, .line = finding->line});
    }
}

static void add_source(const HandinFile *file, int position, const Blame *blame, Buffer *out) {
    karel_html_element("<h3>", path_name(file->own_path), "</h3><pre class='source'>", out);
    const char *text = file->text;
    for (int line = 1; *text && line <= LINES_SHOWN; line++) {
        bool blamed = false;
        for (size_t i = 0; i < blame->count; i++)
            blamed = blamed || (blame->items[i].file == position && blame->items[i].line == line);
        const size_t length = strcspn(text, "\n");
        buffer_printf(out, "<span%s><i>%d</i>", blamed ? " class='blamed'" : "", line);
        add_made("", string_copy_part(text, length), "</span>", out);
        text += length + (text[length] == '\n');
    }
    buffer_add(out, *text ? "<span>…</span></pre>\n" : "</pre>\n");
}

static void add_problem(const Classroom *room, const ClassNotes *notes, int student, int index,
                        Buffer *out) {
    const Lesson *problem = &room->assignment->items[index];
    const Cell *cell = karel_class_cell(room, student, index);
    const CellScore score = karel_cell_score(room, notes, student, index);
    karel_html_element("<section><h2>", problem->title, " ", out);
    buffer_printf(out, "<small>%s of %s points%s</small></h2>",
                  karel_points_label(score.points).text, karel_points_label(problem->points).text,
                  score.changed ? ", set by your teacher" : "");
    if (*score.comment)
        karel_html_element("<p class='comment'>", score.comment, "</p>", out);
    CellRun run;
    Blame blame = {0};
    karel_cell_open(&run, room, cell);
    if (cell->status == CELL_MISSING)
        buffer_add(out, "<p class='muted'>No program for this problem was found.</p>");
    else if (cell->status == CELL_INVALID)
        add_errors(cell, &run.source, &blame, out);
    else
        add_worlds(room, cell, index, &run, &blame, out);
    add_findings(room, cell, &problem->rules, &blame, out);
    for (size_t i = 0; run.source.text && i < cell->files.count; i++)
        add_source(&room->collection.files.items[cell->files.items[i]], (int)i, &blame, out);
    buffer_add(out, "</section>\n");
    ARRAY_FREE(&blame);
    karel_cell_run_free(&run);
}

void karel_feedback_page(const Classroom *room, const ClassNotes *notes, int student, Buffer *out) {
    karel_html_begin(FEEDBACK_TITLE, STYLE, out);
    karel_html_element("<h1>", karel_class_student(room, student)->name, "</h1>", out);
    karel_html_element("<p class='muted'>", karel_assignment_name(room->assignment).text, "", out);
    buffer_printf(out, " · %s of %s points%s</p>\n",
                  karel_points_label(karel_student_points(room, notes, student)).text,
                  karel_points_label(karel_assignment_points(room->assignment)).text,
                  karel_class_student(room, student)->late ? " · late" : "");
    for (int problem = 0; problem < karel_class_problems(room); problem++)
        add_problem(room, notes, student, problem, out);
    buffer_add(out, "</body></html>\n");
}

/* `taken` keeps two students apart whose names would give one file on any disk. */
static char *page_path(const char *folder, const Student *student, Table *taken) {
    const bool has_id = *student->id && !string_equal(student->id, student->name);
    char *wanted =
        string_printf("%s%s%s", student->name, has_id ? "_" : "", has_id ? student->id : "");
    char *stem = karel_safe_file_name(wanted, "student");
    char *words = karel_name_words(stem);
    const uint64_t hash = hash_string(0, words);
    int *count = table_find(taken, hash);
    if (!count)
        table_add(taken, hash, count = NEW(int));
    char *name = ++*count == 1 ? string_printf("%s.html", stem)
                               : string_printf("%s (%d).html", stem, *count);
    char *path = path_join(folder, name);
    free(name);
    free(words);
    free(stem);
    free(wanted);
    return path;
}

static bool check_replaceable(const char *path, Error *error) {
    char start[REPORT_START_SIZE];
    if (file_read_start(path, start, sizeof start) == 0 || strstr(start, FEEDBACK_TITLE))
        return true;
    error_set(error, "a feedback page would replace this file; choose another folder");
    return error_in_file(error, path);
}

bool karel_feedback_write(const Classroom *room, const ClassNotes *notes, const char *folder,
                          Progress progress, Error *error) {
    const int students = karel_class_students(room);
    FileNames paths = {0};
    Table taken = {0};
    bool written = true;
    for (int i = 0; written && i < students; i++) {
        ARRAY_PUSH(&paths, page_path(folder, karel_class_student(room, i), &taken));
        written = check_replaceable(ARRAY_LAST(&paths), error);
    }
    written = written && file_make_folders(folder, error);
    for (int i = 0; written && i < students; i++) {
        Buffer page = {0};
        karel_feedback_page(room, notes, i, &page);
        written = file_write(paths.items[i], page.chars, page.length, error) &&
                  (progress_report(progress, (double)i / students) ||
                   error_set(error, "writing was cancelled"));
        buffer_free(&page);
    }
    table_free(&taken, free);
    file_names_free(&paths);
    return written;
}
