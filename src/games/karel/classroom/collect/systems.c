#include "games/karel/classroom/collect/systems.h"

#include "base/buffer.h"
#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/classroom/names.h"

#include <string.h>

static const char DIGITS[] = "0123456789";
static const char GRADESCOPE_FOLDER[] = "submission_";

void karel_sender_free(Sender *sender) {
    free(sender->name);
    free(sender->id);
    free(sender->email);
    *sender = (Sender){0};
}

/* Saturates, since it only orders files. */
static int64_t number_in(const char *text, size_t length) {
    int64_t number = 0;
    for (size_t i = 0; i < length && number < INT64_MAX / DECIMAL / DECIMAL; i++) {
        if (strchr(DIGITS, text[i]))
            number = number * DECIMAL + text[i] - '0';
    }
    return number;
}

/* The length of the digits and the underscore after them, or 0. */
static size_t number_field(const char *text) {
    const size_t digits = strspn(text, DIGITS);
    return digits > 0 && text[digits] == '_' ? digits + 1 : 0;
}

static const char *last_underscore(const char *start, const char *end) {
    while (end > start && *--end != '_') {
    }
    return *end == '_' ? end : NULL;
}

/* "Student A_12_assignsubmission_file_", which a file's name may follow. */
static bool read_moodle(const char *name, Sender *sender) {
    static const char MARK[] = "_assignsubmission_";
    const char *mark = strstr(name, MARK);
    const char *number = mark && mark > name ? last_underscore(name, mark) : NULL;
    if (!mark)
        return false;
    const bool numbered = number && number + number_field(number + 1) == mark;
    const char *rest = mark + strlen(MARK);
    rest += strcspn(rest, "_");
    *sender =
        (Sender){.system = SYSTEM_MOODLE,
                 .name = string_copy_part(name, (size_t)((numbered ? number : mark) - name)),
                 .id = numbered ? string_copy_part(number + 1, (size_t)(mark - number - 1)) : NULL,
                 .skipped = (size_t)(rest - name) + (*rest == '_')};
    if (numbered && string_equal(sender->name, "Participant")) {
        free(sender->name);
        sender->name = string_printf("Participant %s", sender->id);
    }
    return true;
}

/* "Week 1_ada_attempt_2026-10-01-09-30-00_line.py", or the same with ".txt" after the time. */
static bool read_blackboard(const char *name, Sender *sender) {
    static const char MARK[] = BLACKBOARD_MARK;
    static const size_t TIME_LENGTH = sizeof "2026-10-01-09-30-00" - 1;
    const char *mark = strstr(name, MARK);
    const char *time = mark ? mark + strlen(MARK) : "";
    const char *user = mark && mark > name ? last_underscore(name, mark) : NULL;
    if (!user || strspn(time, "0123456789-") != TIME_LENGTH)
        return false;
    *sender = (Sender){.system = SYSTEM_BLACKBOARD,
                       .name = string_copy_part(user + 1, (size_t)(mark - user - 1)),
                       .attempt = number_in(time, TIME_LENGTH),
                       .skipped = (size_t)(time - name) + TIME_LENGTH + (time[TIME_LENGTH] == '_')};
    sender->id = string_copy(sender->name);
    return true;
}

/* "LATE_anon_x7Yz1_9001_line.py" */
static bool read_anonymous_canvas(const char *name, Sender *sender) {
    const bool late = string_starts_with(name, "LATE_");
    const char *anon = name + (late ? strlen("LATE_") : 0);
    if (!string_starts_with(anon, "anon_"))
        return false;
    const char *id = anon + strlen("anon_");
    const size_t length = strcspn(id, "_");
    const size_t upload = id[length] ? number_field(id + length + 1) : 0;
    if (length == 0 || upload == 0)
        return false;
    *sender = (Sender){.system = SYSTEM_CANVAS,
                       .name = string_copy_part(anon, (size_t)(id - anon) + length),
                       .id = string_copy_part(id, length),
                       .late = late,
                       .serial = number_in(id + length + 1, upload),
                       .skipped = (size_t)(id - name) + length + 1 + upload};
    return true;
}

/* "studenta_LATE_101_9001_line.py", or "studenta_101_text.html". */
static bool read_canvas(const char *name, Sender *sender) {
    for (const char *at = strchr(name, '_'); at; at = strchr(at + 1, '_')) {
        const size_t user = number_field(at + 1);
        const char *rest = at + 1 + user;
        const size_t upload = user > 0 ? number_field(rest) : 0;
        const bool typed = string_equal(rest, "text.html") || string_equal(rest, "link.html");
        if (user == 0 || (upload == 0 && !typed))
            continue;
        *sender = (Sender){.system = SYSTEM_CANVAS,
                           .name = string_copy_part(name, (size_t)(at - name)),
                           .id = string_copy_part(at + 1, user - 1),
                           .serial = number_in(rest, upload),
                           .skipped = (size_t)(rest - name) + upload};
        char *late = strstr(sender->name, "_LATE");
        if (!late && string_ends_with_folded(sender->name, "_late"))
            late = strrchr(sender->name, '_');
        sender->late = late != NULL;
        if (late)
            *late = '\0';
        return true;
    }
    return false;
}

static bool read_gradescope(const char *name, Sender *sender) {
    if (!string_starts_with(name, GRADESCOPE_FOLDER))
        return false;
    const char *number = name + strlen(GRADESCOPE_FOLDER);
    const size_t digits = strspn(number, DIGITS);
    if (digits == 0 || (number[digits] && number[digits] != ':'))
        return false;
    *sender = (Sender){.system = SYSTEM_GRADESCOPE,
                       .attempt = number_in(number, digits),
                       .skipped = strlen(GRADESCOPE_FOLDER) + digits};
    return true;
}

Sender karel_sender_of(const char *name, bool is_folder) {
    Sender sender = {0};
    if (read_moodle(name, &sender) || read_blackboard(name, &sender))
        return sender;
    if (is_folder)
        read_gradescope(name, &sender);
    else if (!read_anonymous_canvas(name, &sender))
        read_canvas(name, &sender);
    return sender;
}

bool karel_is_gradescope_record(const char *name) {
    return string_equal(name, "submission_metadata.yml");
}

bool karel_is_record(const char *name) {
    Sender sender = {0};
    const bool is_receipt =
        read_blackboard(name, &sender) && string_equal(name + sender.skipped, ".txt");
    karel_sender_free(&sender);
    return is_receipt || karel_is_gradescope_record(name) || string_equal(name, HAND_IN_NOTE);
}

char *karel_record_name(const char *text) {
    if (!string_starts_with(text, HAND_IN_NAME_KEY))
        return NULL;
    text += strlen(HAND_IN_NAME_KEY);
    char *line = string_copy_part(text, strcspn(text, "\n"));
    char *user = strrchr(line, '(');
    if (user)
        *user = '\0';
    char *name = string_trimmed(line);
    free(line);
    if (*name)
        return name;
    free(name);
    return NULL;
}

char *karel_record_account(const char *text) {
    if (!string_starts_with(text, HAND_IN_NAME_KEY))
        return NULL;
    char *line = string_copy_part(text, strcspn(text, "\n"));
    const char *bracket = strrchr(line, '(');
    char *account = bracket ? string_copy_part(bracket + 1, strcspn(bracket + 1, ")")) : NULL;
    free(line);
    return account;
}

/* Adds the character that "xE9", "u00E9" or "U000000E9" stands for, and gives how many digits that
 * has; 0 for any other escape. */
static size_t read_numbered_character(const char *escape, Buffer *value) {
    enum { LAST_CHARACTER = 0x10FFFF };
    const size_t digits = *escape == 'x' ? 2 : *escape == 'u' ? 4 : *escape == 'U' ? 8 : 0;
    if (digits == 0 || strspn(escape + 1, "0123456789abcdefABCDEF") < digits)
        return 0;
    char *number = string_copy_part(escape + 1, digits);
    const unsigned long character = strtoul(number, NULL, HEXADECIMAL);
    free(number);
    char bytes[UTF8_MAX_BYTES];
    const bool prints = character >= ' ' && character <= LAST_CHARACTER;
    if (prints)
        buffer_add_bytes(value, bytes, utf8_encode((uint32_t)character, bytes));
    return digits;
}

/* YAML's scalar on one line: plain, 'with '' for a quote', or "with \ escapes". */
static char *read_scalar(const char *text) {
    text += strspn(text, " ");
    const char quote = *text == '\'' || *text == '"' ? *text++ : '\0';
    Buffer value = {0};
    for (; *text && *text != '\n'; text++) {
        const bool escaped = quote == '\'' ? text[0] == '\'' && text[1] == '\''
                                           : quote && text[0] == '\\' && text[1] && text[1] != '\n';
        if (!escaped && *text == quote)
            break;
        text += escaped;
        const size_t digits = escaped ? read_numbered_character(text, &value) : 0;
        if (digits == 0)
            buffer_add_char(&value, *text);
        text += digits;
    }
    return buffer_take(&value);
}

/* The first of each key after ":submitters:" is the first submitter's. Keys further in belong to
 * the results and the history. */
static void read_submitter_line(const char *line, Sender *sender) {
    static const char *const KEYS[] = {":name:", ":sid:", ":email:"};
    char **const slots[] = {&sender->name, &sender->id, &sender->email};
    line += strspn(line, " -");
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (!*slots[i] && string_starts_with(line, KEYS[i]))
            *slots[i] = read_scalar(line + strlen(KEYS[i]));
    }
}

void karel_read_gradescope_record(const char *text,
                                  void (*visit)(void *context, const Sender *sender),
                                  void *context) {
    Sender sender = {0};
    bool in_submitters = false;
    for (const char *line = text;; line += strcspn(line, "\n"), line += *line == '\n') {
        const char *key = line + strspn(line, " ");
        if (key == line && *line != '\n') {
            if (sender.system == SYSTEM_GRADESCOPE)
                visit(context, &sender);
            karel_sender_free(&sender);
            if (!*line)
                return;
            read_gradescope(line, &sender);
            in_submitters = false;
        } else if (key - line <= 2 && *key == ':') {
            in_submitters = string_starts_with(key, ":submitters:");
        } else if (in_submitters) {
            read_submitter_line(line, &sender);
        }
    }
}
