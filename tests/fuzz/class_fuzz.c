#include "class_fuzz.h"

#include "base/str.h"
#include "games/karel/classroom/class_files.h"
#include "games/karel/classroom/reports/feedback.h"
#include "games/karel/classroom/reports/gradebook_file.h"
#include "games/karel/classroom/reports/gradescope.h"
#include "games/karel/classroom/reports/marks.h"
#include "games/karel/classroom/set/assignment.h"
#include "games/karel/classroom/set/pack.h"

static void report(const Classroom *room, const ClassNotes *notes) {
    Buffer out = {0};
    GradebookSummary summary;
    karel_marks_table(room, notes, &out);
    karel_marks_csv(room, notes, &out);
    karel_gradebook_fill(room, notes, NULL, &out, &summary, NULL);
    cJSON_Delete(karel_marks_json(room, notes));
    cJSON_Delete(karel_gradescope_results(room, notes));
    for (int i = 0; i < MIN(karel_class_students(room), 4); i++)
        karel_feedback_page(room, notes, i, &out);
    for (size_t i = 0; i < MIN(room->similar.count, 4); i++)
        free(karel_pair_passages(room, &room->similar.items[i]).items);
    buffer_free(&out);
}

/* A zip's checksums keep mutated text from its readers, so this writes the text as files. */
static const char *spread_text(const char *path) {
    Text text = {0};
    const char *chars = text_read_file(path, MIB, &text, NULL) ? text.chars : "";
    const char *const names[] = {"text/a/line.py",      "text/b/line.py",
                                 "text/c/Line.java",    "text/d/line.js",
                                 "text/e.quadrille",    "text/submission_metadata.yml",
                                 "text/f/handed-in.txt"};
    static char *paths[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++) {
        paths[i] = paths[i] ? paths[i] : (char *)scratch_file(names[i], "");
        FILE *stream = os_open(paths[i], "wb");
        fputs(chars, stream);
        fclose(stream);
    }
    text_free(&text);
    static const char *folder;
    return folder ? folder : (folder = scratch_path("text"));
}

void fuzz_class(const char *name, const char *path) {
    static const char *week;
    static const char *usual;
    if (!week) {
        week = two_problems();
        scratch_file("week1/01-line/lesson.txt",
                     "Title: Line\nTask: Lay it.\nRules: no-variables, comments, "
                     "max-function-lines 2, min-functions 2, max-line-length 40\n");
        usual = folder_of("usual", "ada_101_1_line.py", LINE_HALF, "ada_101_2_notes.pdf", "");
    }
    const char *handins = string_equal(name, "handins.zip") ? path
                          : string_equal(name, "text")      ? spread_text(path)
                                                            : usual;
    Course assignment = {0};
    ClassNotes notes = {0};
    Classroom room = {0};
    Buffer zip = {0};
    Error error;
    const bool is_assignment = string_equal(name, "assignment.zip");
    const ClassRequest request = {.handins = &handins,
                                  .handin_count = 1,
                                  .roster = string_equal(name, "roster.csv") ? path : NULL,
                                  .notes = &notes,
                                  .max_steps = 10000};
    if (karel_assignment_open(&assignment, is_assignment ? path : week, &error) &&
        (!is_assignment || karel_pack_for_students(&assignment, &zip, &error)) &&
        (!string_equal(name, "class.marks") || karel_notes_read(path, &notes, &error)) &&
        karel_class_collect(&room, &assignment, &request, (Progress){0}, &error) &&
        karel_class_mark(&room, (Progress){0}))
        report(&room, &notes);
    buffer_free(&zip);
    karel_class_free(&room);
    karel_notes_free(&notes);
    karel_course_free(&assignment);
}
