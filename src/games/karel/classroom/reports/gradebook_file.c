#include "games/karel/classroom/reports/gradebook_file.h"

#include "base/csv.h"
#include "base/escape.h"
#include "base/str.h"
#include "games/karel/classroom/reports/marks.h"
#include "games/karel/classroom/set/assignment.h"

#include <math.h>
#include <string.h>

typedef struct {
    const Classroom *room;
    const ClassNotes *notes;
    const Roster *roster;
    int *students; /* for each row of the sheet, or NOBODY */
    int column;
    bool is_new; /* the column goes in front of the one that has its position */
    const char *heading;
    int feedback; /* Moodle's column for comments, or -1 */
    int possible; /* Canvas's row of maximums, or -1 */
    char separator;
    GradebookSummary *summary;
} Filling;

/* The length of "Week 1" in Canvas's "Week 1 (55)"; 0 for a heading that is no assignment's. */
static size_t assignment_title(const char *heading) {
    const char *bracket = strrchr(heading, '(');
    const size_t digits = bracket ? strspn(bracket + 1, "0123456789") : 0;
    if (digits == 0 || !string_equal(bracket + 1 + digits, ")") || bracket < heading + 2)
        return 0;
    return (size_t)(bracket - heading) - (bracket[-1] == ' ');
}

GradebookColumns karel_gradebook_columns(const Roster *roster) {
    GradebookColumns columns = {0};
    if (roster->kind != ROSTER_CANVAS)
        return columns;
    const SheetRow *header = &roster->sheet.rows.items[roster->header];
    for (size_t i = 0; i < header->cells.count; i++) {
        if (assignment_title(header->cells.items[i]) > 0)
            ARRAY_PUSH(&columns, header->cells.items[i]);
    }
    return columns;
}

static bool is_called(const char *heading, const char *wanted) {
    char *title = string_copy_part(heading, assignment_title(heading));
    const bool called = string_equal_folded(heading, wanted) || string_equal_folded(title, wanted);
    free(title);
    return called;
}

/* A new column goes after the last assignment, or else before Canvas's totals. */
static bool find_column(Filling *filling, const char *wanted, Error *error) {
    const Roster *roster = filling->roster;
    const SheetRow *header = &roster->sheet.rows.items[roster->header];
    int found = 0;
    int end = (int)header->cells.count;
    for (int i = end - 1; i >= 0; i--) {
        const char *heading = header->cells.items[i];
        const bool is_assignment = roster->kind == ROSTER_CANVAS && assignment_title(heading) > 0;
        if (wanted ? is_called(heading, wanted) : is_assignment) {
            filling->column = i;
            found++;
        }
        if (end == i + 1 && roster->kind == ROSTER_CANVAS && !is_assignment &&
            (strstr(heading, " Score") || strstr(heading, " Points") || strstr(heading, " Grade")))
            end = i;
    }
    if (found > 1 && wanted)
        return error_set(error, "%d columns are called \"%s\"; name one with its number", found,
                         wanted);
    if (found != 1 && roster->kind == ROSTER_MOODLE)
        return error_set(error, "Moodle's worksheet has no column \"%s\"", wanted);
    filling->is_new = found != 1;
    filling->column = filling->is_new ? end : filling->column;
    filling->heading = filling->is_new ? wanted : header->cells.items[filling->column];
    return true;
}

static double maximum_for(const Filling *filling, const SheetRow *row) {
    const Roster *roster = filling->roster;
    const char *text = karel_sheet_cell(row, karel_roster_column(roster, "Maximum Grade"));
    if (filling->possible >= 0 && !filling->is_new)
        text = karel_sheet_cell(&roster->sheet.rows.items[filling->possible], filling->column);
    double maximum = 0;
    karel_points_parse(text, &maximum);
    return maximum;
}

static bool has_changes(const Filling *filling, int student) {
    bool changed = false;
    for (int problem = 0; problem < karel_class_problems(filling->room); problem++)
        changed |= karel_cell_score(filling->room, filling->notes, student, problem).changed;
    return changed;
}

static char *mark_for(const Filling *filling, int index) {
    const SheetRow *row = &filling->roster->sheet.rows.items[index];
    const char *old = filling->is_new ? "" : karel_sheet_cell(row, filling->column);
    const double out_of = karel_assignment_points(filling->room->assignment);
    const int student = filling->students[index];
    if (index == filling->roster->header)
        return string_copy(filling->heading);
    if (index == filling->possible && filling->is_new)
        return string_copy(karel_points_label(out_of).text);
    if (student == NOBODY || string_equal_folded(old, "EX") ||
        (*old && karel_class_student(filling->room, student)->files.count == 0 &&
         !has_changes(filling, student)))
        return string_copy(old);
    double points = karel_student_points(filling->room, filling->notes, student);
    const double maximum = maximum_for(filling, row);
    if (maximum > 0 && out_of > 0 && fabs(maximum - out_of) * PERCENT >= 1) {
        points *= maximum / out_of;
        filling->summary->maximum = maximum;
    }
    Label mark = karel_points_label(points);
    char *point = strchr(mark.text, '.');
    if (point && filling->separator == ';')
        *point = ',';
    return string_copy(mark.text);
}

/* Moodle takes feedback as HTML. NULL keeps what is there. */
static char *feedback_for(const Filling *filling, int student) {
    char *comments = karel_student_comments(filling->room, filling->notes, student);
    Buffer markup = {0};
    if (strpbrk(comments, "<&"))
        escape_markup(&markup, comments);
    else
        buffer_add(&markup, comments);
    free(comments);
    if (markup.length > 0)
        return buffer_take(&markup);
    buffer_free(&markup);
    return NULL;
}

/* Moodle's "-" for no date, and a negative mark, must go back as they came. */
static void add_field(const Filling *filling, const char *text, bool is_first, Buffer *out) {
    Buffer field = {0};
    if (text[0] == '-' && !text[1 + strspn(text + 1, "0123456789.,")])
        buffer_add(&field, text);
    else
        escape_csv(&field, text);
    const char *written = buffer_text(&field);
    if (!is_first)
        buffer_add_char(out, filling->separator);
    const char *quote = written[0] != '"' && strchr(written, filling->separator) ? "\"" : "";
    buffer_printf(out, "%s%s%s", quote, written, quote);
    buffer_free(&field);
}

static void add_row(const Filling *filling, int index, Buffer *out) {
    const SheetRow *row = &filling->roster->sheet.rows.items[index];
    const int student = filling->students[index];
    char *mark = mark_for(filling, index);
    char *feedback = student == NOBODY ? NULL : feedback_for(filling, student);
    const int count = MAX((int)row->cells.count + filling->is_new, filling->column + 1);
    for (int i = 0; i < count; i++) {
        const char *text = karel_sheet_cell(row, i - (filling->is_new && i > filling->column));
        if (i == filling->feedback && feedback)
            text = feedback;
        add_field(filling, i == filling->column ? mark : text, i == 0, out);
    }
    buffer_add(out, "\r\n");
    free(feedback);
    free(mark);
}

static void find_rows(Filling *filling) {
    const Sheet *sheet = &filling->roster->sheet;
    for (size_t i = 0; i < sheet->rows.count; i++)
        filling->students[i] = NOBODY;
    for (int student = 0; student < karel_class_students(filling->room); student++) {
        const int row = karel_class_student(filling->room, student)->roster_row;
        if (row >= 0)
            filling->students[row] = student;
        else
            filling->summary->left_out++;
    }
}

bool karel_gradebook_fill(const Classroom *room, const ClassNotes *notes, const char *column,
                          Buffer *out, GradebookSummary *summary, Error *error) {
    const Roster *roster = &room->roster;
    *summary = (GradebookSummary){0};
    if (roster->kind == ROSTER_NONE || roster->header < 0)
        return error_set(error, "a gradebook needs a roster with a row of headings");
    const bool is_moodle = roster->kind == ROSTER_MOODLE;
    const Label name = karel_assignment_name(room->assignment);
    Filling filling = {.room = room,
                       .notes = notes,
                       .roster = roster,
                       .feedback =
                           is_moodle ? karel_roster_column(roster, "Feedback comments") : -1,
                       .possible = roster->maximums,
                       .separator = is_moodle ? ',' : roster->sheet.separator,
                       .summary = summary};
    if (!find_column(&filling, !column && is_moodle ? "Grade" : column, error) ||
        (!filling.heading && !find_column(&filling, name.text, error)))
        return false;
    summary->column = format_label("%s", filling.heading);
    filling.students = memory_new(roster->sheet.rows.count, sizeof *filling.students);
    find_rows(&filling);
    csv_begin(out, roster->marked ? CSV_MARKED : CSV_UNMARKED);
    for (int row = roster->header; (size_t)row < roster->sheet.rows.count; row++)
        add_row(&filling, row, out);
    free(filling.students);
    return true;
}
