#include "games/karel/classroom/collect/roster.h"

#include "base/format.h"
#include "base/str.h"
#include "games/karel/classroom/names.h"

#include <string.h>
#include <uninorm.h>

enum { HEADER_SEARCH_ROWS = 20 };

typedef enum {
    NAME,
    FIRST,
    LAST,
    ID,
    OTHER_ID,
    LOGIN,
    EMAIL,
    IDENTIFIER,
    STATUS,
    FIELD_COUNT
} Field;

/* As karel_name_key writes them, the surest first. */
static const char *const HEADINGS[FIELD_COUNT] = {
    [NAME] = "student fullname studentname name names students displayname",
    [FIRST] = "firstname first givenname forename",
    [LAST] = "lastname last surname familyname",
    [ID] = "id studentid sid userid idnumber studentnumber",
    [OTHER_ID] = "sisuserid",
    [LOGIN] = "sisloginid githubusername username login user",
    [EMAIL] = "email emailaddress mail",
    [IDENTIFIER] = "identifier",
    [STATUS] = "status"};

typedef struct {
    int of[FIELD_COUNT];
} Columns;

static int find_column(const SheetRow *row, const char *key, size_t length) {
    int found = -1;
    for (size_t i = 0; found < 0 && i < row->cells.count; i++) {
        char *heading = karel_name_key(row->cells.items[i]);
        if (strlen(heading) == length && memcmp(heading, key, length) == 0)
            found = (int)i;
        free(heading);
    }
    return found;
}

int karel_roster_column(const Roster *roster, const char *heading) {
    char *key = karel_name_key(heading);
    const int column =
        roster->header < 0 || !*key
            ? -1
            : find_column(&roster->sheet.rows.items[roster->header], key, strlen(key));
    free(key);
    return column;
}

/* Gives how many of the fields the row has a heading for. */
static int find_columns(const SheetRow *row, Columns *columns) {
    int found = 0;
    for (Field field = 0; field < FIELD_COUNT; field++) {
        columns->of[field] = -1;
        for (const char *key = HEADINGS[field]; *key && columns->of[field] < 0;) {
            const size_t length = strcspn(key, " ");
            columns->of[field] = find_column(row, key, length);
            key += length + (key[length] == ' ');
        }
        found += columns->of[field] >= 0 && field != STATUS;
    }
    return found;
}

/* Gives how good the best heading row is, or 0 if there is none. */
static int find_header(Roster *roster, Columns *columns) {
    int best = 0;
    roster->header = -1;
    for (size_t i = 0; i < MIN(roster->sheet.rows.count, (size_t)HEADER_SEARCH_ROWS); i++) {
        Columns found;
        const int count = find_columns(&roster->sheet.rows.items[i], &found);
        if (count > best) {
            best = count;
            *columns = found;
            roster->header = (int)i;
        }
    }
    return best;
}

/* The separator is the one under which the most headings are known. */
static bool read_table(const Text *text, Roster *roster, Columns *columns, Error *error) {
    int best = 0;
    bool broken = false;
    for (const char *separator = ",;\t"; *separator; separator++) {
        Roster tried = {0};
        Columns found = {0};
        Error fault;
        const bool parsed = karel_sheet_parse(text, *separator, &tried.sheet, &fault);
        const int count = find_header(&tried, &found);
        if (count > best) {
            const Roster worse = *roster;
            *roster = tried;
            tried = worse;
            *columns = found;
            best = count;
            broken = !parsed && !error_at(error, fault.line, "%s", fault.message);
        }
        karel_sheet_free(&tried.sheet);
    }
    return !broken;
}

/* A name on each line, which may be "Lovelace, Ada". More columns than that need headings. */
static bool read_list(const Text *text, Roster *roster, Columns *columns, Error *error) {
    for (Field field = 0; field < FIELD_COUNT; field++)
        columns->of[field] = field == NAME ? 0 : -1;
    roster->header = -1;
    if (!karel_sheet_parse(text, '\t', &roster->sheet, error))
        return false;
    for (size_t i = 0; i < roster->sheet.rows.count; i++) {
        const SheetRow *row = &roster->sheet.rows.items[i];
        const char *name = karel_sheet_cell(row, 0);
        const char *comma = strchr(name, ',');
        if (karel_sheet_cell(row, 1)[0] || strchr(name, ';') ||
            (comma && strpbrk(comma + 1, ",@0123456789"))) {
            return error_at(error, row->line,
                            "no column is headed \"Name\", \"Student\", \"Full name\", \"ID\", "
                            "\"Username\" or \"Email\"");
        }
    }
    return true;
}

static char *field_of(const SheetRow *row, const Columns *columns, Field field) {
    return string_trimmed(karel_sheet_cell(row, columns->of[field]));
}

/* In GitHub Classroom's roster the identifier is the teacher's word for a student, and the name is
 * whatever the student's account says, if there is one yet. So an identifier comes first, unless it
 * is a number or an address. */
static char *whole_name_of(const SheetRow *row, const Columns *columns) {
    char *name = field_of(row, columns, NAME);
    char *identifier = field_of(row, columns, IDENTIFIER);
    const bool is_better = !*name || (*identifier && !strpbrk(identifier, "@0123456789"));
    free(is_better ? name : identifier);
    return is_better ? identifier : name;
}

static char *name_of(const SheetRow *row, const Columns *columns, const RosterEntry *entry) {
    char *first = field_of(row, columns, FIRST);
    char *last = field_of(row, columns, LAST);
    char *name =
        *first && *last ? string_printf("%s, %s", last, first) : whole_name_of(row, columns);
    const char *const others[] = {last, first, entry->login, entry->email, entry->id};
    for (int i = 0; !*name && i < COUNT_OF(others); i++) {
        free(name);
        name = string_copy(others[i]);
    }
    free(last);
    free(first);
    return name;
}

/* Takes the name over. macOS may write accents apart from their letters, which would sort apart. */
static char *composed(char *name) {
    size_t length = 0;
    uint8_t *whole =
        u8_normalize(UNINORM_NFC, (const uint8_t *)name, strlen(name) + 1, NULL, &length);
    free(name);
    return memory_or_give_up(whole);
}

/* A spreadsheet's last line of sums has a word for a name, and nothing else that a student has. */
static bool is_summary(const RosterEntry *entry, const char *key) {
    static const char *const WORDS[] = {"total", "totals", "sum", "average", "mean"};
    return !*entry->id && !*entry->login && !*entry->email &&
           string_index(key, WORDS, COUNT_OF(WORDS)) >= 0;
}

static void free_entry(RosterEntry *entry) {
    free(entry->name);
    free(entry->id);
    free(entry->other_id);
    free(entry->login);
    free(entry->email);
}

static void add_entry(Roster *roster, const Columns *columns, int index) {
    const SheetRow *row = &roster->sheet.rows.items[index];
    RosterEntry entry = {.id = field_of(row, columns, ID),
                         .other_id = field_of(row, columns, OTHER_ID),
                         .login = field_of(row, columns, LOGIN),
                         .email = field_of(row, columns, EMAIL),
                         .row = index};
    if (roster->kind == ROSTER_MOODLE) { /* "Participant 12", in any language */
        const char *participant = karel_sheet_cell(row, karel_roster_column(roster, "Identifier"));
        const char *number = participant + strcspn(participant, "0123456789");
        free(entry.id);
        entry.id = string_copy_part(number, strspn(number, "0123456789"));
        entry.late = string_ends_with_folded(karel_sheet_cell(row, columns->of[STATUS]), " late");
    }
    entry.name = composed(name_of(row, columns, &entry));
    Columns unused;
    const bool repeats_header =
        roster->header >= 0 &&
        string_equal(karel_sheet_cell(row, 0),
                     karel_sheet_cell(&roster->sheet.rows.items[roster->header], 0)) &&
        find_columns(row, &unused) > 0;
    if (string_ends_with_folded(entry.id, ".0")) /* a spreadsheet took it for a number */
        entry.id[strlen(entry.id) - 2] = '\0';
    char *key = karel_name_key(entry.name);
    const bool is_maximums = string_equal(key, "pointspossible");
    const bool is_nameless = (!*key && !*entry.id) || is_summary(&entry, key);
    entry.is_made_up = roster->kind == ROSTER_CANVAS &&
                       (string_equal(key, "studenttest") || string_equal(key, "teststudent"));
    free(key);
    if (is_maximums)
        roster->maximums = index;
    if (is_nameless || is_maximums || repeats_header)
        free_entry(&entry);
    else
        ARRAY_PUSH(&roster->entries, entry);
}

static RosterKind kind_of(const Roster *roster, const Columns *columns) {
    if (karel_roster_column(roster, "Identifier") >= 0 && karel_roster_column(roster, "Grade") >= 0)
        return ROSTER_MOODLE;
    const bool has_section = karel_roster_column(roster, "Section") >= 0;
    const bool names_as_canvas =
        karel_roster_column(roster, "Student") >= 0 || columns->of[LAST] >= 0;
    return names_as_canvas && has_section && karel_roster_column(roster, "ID") >= 0 ? ROSTER_CANVAS
                                                                                    : ROSTER_PLAIN;
}

bool karel_roster_parse(const Text *text, Roster *roster, Error *error) {
    *roster = (Roster){.header = -1};
    Columns columns = {0};
    if (!read_table(text, roster, &columns, error) ||
        (roster->header < 0 && !read_list(text, roster, &columns, error)))
        return false;
    roster->maximums = -1;
    roster->kind = kind_of(roster, &columns);
    roster->marked = text->form.encoding != ENCODING_UTF8;
    for (int row = roster->header + 1; (size_t)row < roster->sheet.rows.count; row++) {
        add_entry(roster, &columns, row);
        if (roster->entries.count > CLASS_MAX_STUDENTS) {
            return error_set(error, "this roster has more than the limit of %s students",
                             format_count(CLASS_MAX_STUDENTS).text);
        }
    }
    return roster->entries.count > 0 || error_set(error, "this roster has no students");
}

bool karel_roster_read(const char *path, Roster *roster, Error *error) {
    *roster = (Roster){0};
    if (string_ends_with_folded(path, ".xlsx") || string_ends_with_folded(path, ".xls") ||
        string_ends_with_folded(path, ".ods")) {
        error_set(error, "this is a workbook; save it as CSV first");
        return error_in_file(error, path);
    }
    Text text;
    if (!text_read_file(path, ROSTER_MAX_BYTES, &text, error))
        return false;
    const bool read = karel_roster_parse(&text, roster, error);
    text_free(&text);
    return read || error_in_file(error, path);
}

int karel_roster_students(const Roster *roster) {
    int count = 0;
    for (size_t i = 0; i < roster->entries.count; i++)
        count += !roster->entries.items[i].is_made_up;
    return count;
}

void karel_roster_free(Roster *roster) {
    for (size_t i = 0; i < roster->entries.count; i++)
        free_entry(&roster->entries.items[i]);
    ARRAY_FREE(&roster->entries);
    karel_sheet_free(&roster->sheet);
    *roster = (Roster){0};
}
