#include "games/karel/grading/report.h"

#include "base/csv.h"
#include "base/escape.h"
#include "base/str.h"
#include "base/utf8.h"

#include <string.h>

enum {
    TABLE_WIDTH = 120,
    USUAL_NAME_WIDTH = 60, /* names wider than this do not count against TABLE_WIDTH */
    OUTCOME_WIDTH = 7,
    SCORE_WIDTH = 6,
    GAP = 2,
};

static const char FILE_HEADING[] = "Submission";

static const char *world_name(const Gradebook *book, int world) {
    return book->exam->worlds.items[world].name;
}
static int width_of(const char *text) {
    return (int)utf8_width(text, strlen(text));
}

bool karel_report_recognize(const char *start) {
    return string_starts_with(csv_skip_mark(start), REPORT_CSV_START) ||
           strstr(start, REPORT_HTML_TITLE);
}

char *karel_report_notes(const Submission *submission) {
    Buffer notes = {0};
    if (submission->link)
        buffer_printf(&notes, "links to %s", submission->link);
    for (size_t i = 0; i < submission->uses.count; i++) {
        const UsedFile *used = &submission->uses.items[i];
        buffer_printf(&notes, "%suses %s", notes.length > 0 ? "; " : "", used->file);
        if (used->link)
            buffer_printf(&notes, ", which links to %s", used->link);
    }
    return buffer_take(&notes);
}

bool karel_report_has_notes(const Gradebook *book) {
    for (int i = 0; i < book->count; i++) {
        if (book->submissions[i].link || book->submissions[i].uses.count > 0)
            return true;
    }
    return false;
}

static void add_notes(const Submission *submission, Buffer *out) {
    char *notes = karel_report_notes(submission);
    escape_terminal(out, notes);
    free(notes);
}

Label karel_report_summary(const Gradebook *book) {
    const int worlds = karel_gradebook_worlds(book);
    Label which = format_label("all %d worlds", worlds);
    if (worlds <= 2)
        which = format_label("%s", worlds == 1 ? "the one world" : "both worlds");
    return format_label("%s of %s passed %s.", format_count(karel_gradebook_perfect(book)).text,
                        format_counted(book->count, "submission", "submissions").text, which.text);
}

typedef struct {
    const Gradebook *book;
    int name_width;
    bool numbered; /* the worlds' names are too wide to head their columns */
} Columns;

static int world_width(const Columns *columns, int world) {
    return columns->numbered ? OUTCOME_WIDTH
                             : MAX(OUTCOME_WIDTH, width_of(world_name(columns->book, world)));
}

static Columns plan_columns(const Gradebook *book) {
    Columns columns = {.book = book, .name_width = width_of(FILE_HEADING), .numbered = false};
    for (int i = 0; i < book->count; i++)
        columns.name_width = MAX(columns.name_width, width_of(book->submissions[i].file));
    int whole = MIN(columns.name_width, USUAL_NAME_WIDTH) + GAP + SCORE_WIDTH;
    int saved = 0;
    for (int world = 0; world < karel_gradebook_worlds(book); world++) {
        whole += GAP + world_width(&columns, world);
        saved += world_width(&columns, world) - OUTCOME_WIDTH;
    }
    columns.numbered = whole > TABLE_WIDTH && saved > 0;
    return columns;
}

static void add_cell(const char *text, int width, Buffer *out) {
    escape_terminal(out, text);
    buffer_printf(out, "%*s", MAX(width - width_of(text), 0) + GAP, "");
}

static void end_row(Buffer *out) {
    while (out->chars[out->length - 1] == ' ')
        out->length--;
    buffer_add_char(out, '\n');
}

static void add_headings(const Columns *columns, Buffer *out) {
    const int worlds = karel_gradebook_worlds(columns->book);
    for (int world = 0; columns->numbered && world < worlds; world++) {
        buffer_printf(out, "World %d: ", world + 1);
        escape_terminal(out, world_name(columns->book, world));
        buffer_add(out, world + 1 < worlds ? "\n" : "\n\n");
    }
    add_cell(FILE_HEADING, columns->name_width, out);
    add_cell("Passed", SCORE_WIDTH, out);
    for (int world = 0; world < worlds; world++) {
        const Label number = format_label("%d", world + 1);
        add_cell(columns->numbered ? number.text : world_name(columns->book, world),
                 world_width(columns, world), out);
    }
    if (karel_report_has_notes(columns->book))
        buffer_add(out, "Notes");
    end_row(out);
}

static void add_row(const Columns *columns, const Submission *submission, Buffer *out) {
    const int worlds = karel_gradebook_worlds(columns->book);
    add_cell(submission->file, columns->name_width, out);
    add_cell(format_label("%d/%d", submission->passed, worlds).text, SCORE_WIDTH, out);
    for (int world = 0; world < worlds; world++) {
        const Grade outcome = submission->marks[world].outcome;
        add_cell(outcome == GRADE_PASSED ? "ok" : karel_grade_name(outcome),
                 world_width(columns, world), out);
    }
    add_notes(submission, out);
    end_row(out);
}

/* Worlds in a row that fail for the same reason share a line. */
static void add_reasons(const Gradebook *book, const Submission *submission, Buffer *out) {
    const int worlds = submission->runs ? karel_gradebook_worlds(book) : 1;
    buffer_add_char(out, '\n');
    escape_terminal(out, submission->file);
    buffer_add_char(out, '\n');
    const char *lead = "  ";
    for (int world = 0; world < worlds; world++) {
        const Mark *mark = &submission->marks[world];
        if (mark->outcome == GRADE_PASSED)
            continue;
        buffer_add(out, lead);
        escape_terminal(out, submission->runs ? world_name(book, world) : "cannot run");
        const bool shared = world + 1 < worlds && string_equal(mark->reason, mark[1].reason);
        lead = shared ? ", " : "  ";
        if (shared)
            continue;
        buffer_add(out, ": ");
        escape_terminal(out, mark->reason);
        buffer_add_char(out, '\n');
    }
}

void karel_report_table(const Gradebook *book, Buffer *out) {
    const Columns columns = plan_columns(book);
    add_headings(&columns, out);
    for (int i = 0; i < book->count; i++)
        add_row(&columns, &book->submissions[i], out);
    for (int i = 0; i < book->count; i++) {
        if (book->submissions[i].passed < karel_gradebook_worlds(book))
            add_reasons(book, &book->submissions[i], out);
    }
    buffer_printf(out, "\n%s\n", karel_report_summary(book).text);
}

/* The caller frees it. */
static char *first_failure(const Gradebook *book, const Submission *submission) {
    for (int world = 0; world < karel_gradebook_worlds(book); world++) {
        const Mark *mark = &submission->marks[world];
        if (mark->outcome != GRADE_PASSED) {
            return string_printf(
                "%s: %s", submission->runs ? world_name(book, world) : "cannot run", mark->reason);
        }
    }
    return string_copy("");
}

static void add_and_free(CsvWriter *csv, char *text) {
    csv_text(csv, text);
    free(text);
}

static void write_csv(const Gradebook *book, CsvWriter csv) {
    const int worlds = karel_gradebook_worlds(book);
    const bool has_notes = karel_report_has_notes(book);
    csv_text(&csv, "file");
    csv_text(&csv, "passed");
    csv_text(&csv, "total");
    for (int world = 0; world < worlds; world++)
        csv_text(&csv, world_name(book, world));
    csv_text(&csv, "first_failure");
    if (has_notes)
        csv_text(&csv, "notes");
    csv_end_row(&csv);
    for (int i = 0; i < book->count; i++) {
        const Submission *submission = &book->submissions[i];
        csv_text(&csv, submission->file);
        csv_integer(&csv, submission->passed);
        csv_integer(&csv, worlds);
        for (int world = 0; world < worlds; world++)
            csv_integer(&csv, submission->marks[world].outcome == GRADE_PASSED);
        add_and_free(&csv, first_failure(book, submission));
        if (has_notes)
            add_and_free(&csv, karel_report_notes(submission));
        csv_end_row(&csv);
    }
}

void karel_report_csv(const Gradebook *book, Buffer *out) {
    write_csv(book, csv_begin(out, CSV_UNMARKED));
}

void karel_report_marked_csv(const Gradebook *book, Buffer *out) {
    write_csv(book, csv_begin(out, CSV_MARKED));
}

static cJSON *mark_json(const Mark *mark, const char *world) {
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "world", world);
    json_add_bool(json, "passed", mark->outcome == GRADE_PASSED);
    json_add_string(json, "reason", mark->reason);
    json_add_string(json, "outcome", karel_grade_name(mark->outcome));
    json_add_int(json, "actions", mark->actions);
    return json;
}

static void add_link(cJSON *json, const char *link) {
    if (link)
        json_add_string(json, "link", link);
    else
        json_put(json, "link", cJSON_CreateNull());
}

static cJSON *uses_json(const Submission *submission) {
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < submission->uses.count; i++) {
        cJSON *used = cJSON_CreateObject();
        json_add_string(used, "file", submission->uses.items[i].file);
        add_link(used, submission->uses.items[i].link);
        cJSON_AddItemToArray(list, used);
    }
    return list;
}

cJSON *karel_report_json(const Gradebook *book) {
    cJSON *json = cJSON_CreateObject();
    cJSON *submissions = cJSON_AddArrayToObject(json, "submissions");
    for (int i = 0; i < book->count; i++) {
        const Submission *submission = &book->submissions[i];
        cJSON *entry = cJSON_CreateObject();
        json_add_string(entry, "file", submission->file);
        json_add_int(entry, "passed", submission->passed);
        json_add_int(entry, "total", karel_gradebook_worlds(book));
        cJSON *worlds = cJSON_AddArrayToObject(entry, "worlds");
        for (int world = 0; world < karel_gradebook_worlds(book); world++) {
            cJSON_AddItemToArray(worlds,
                                 mark_json(&submission->marks[world], world_name(book, world)));
        }
        add_link(entry, submission->link);
        json_put(entry, "uses", uses_json(submission));
        cJSON_AddItemToArray(submissions, entry);
    }
    return json;
}
