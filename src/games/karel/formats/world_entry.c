#include "games/karel/formats/world_entry.h"

#include "base/format.h"
#include "base/str.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

enum {
    HEX_COLOR_DIGITS = 6,
    QUOTED_BYTES = 40,
    CLOSE_DISTANCE = 2,
};

static const struct {
    const char *name;
    const char *example;
} KEYS[] = {
    [ENTRY_DIMENSION] = {.name = "Dimension", .example = "(9, 6)"},
    [ENTRY_WALL] = {.name = "Wall", .example = "(3, 1) west"},
    [ENTRY_BEEPER] = {.name = "Beeper", .example = "(2, 1) 5"},
    [ENTRY_COLOR] = {.name = "Color", .example = "(1, 1) red"},
    [ENTRY_KAREL] = {.name = "Karel", .example = "(1, 1) east"},
    [ENTRY_BAG] = {.name = "BeeperBag", .example = "INFINITE"},
    [ENTRY_SPEED] = {.name = "Speed", .example = "0.50"},
};

/* The size of the character at `at` if it is a blank or one of `marks`, else 0. */
static size_t gap_at(const char *at, const char *end, const char *marks) {
    if (at >= end)
        return 0;
    size_t size = 0;
    const uint32_t character = utf8_next(at, (size_t)(end - at), &size);
    const bool is_mark = character < ASCII_END && strchr(marks, (int)character);
    return is_mark || utf8_is_space(character) ? size : 0;
}

static const char *skip_gaps(const char *at, const char *end, const char *marks) {
    for (size_t size; (size = gap_at(at, end, marks)) > 0;)
        at += size;
    return at;
}

static Line span(const char *from, const char *to) {
    return (Line){.chars = from, .length = (size_t)(to - from), .number = 0};
}

static Label quoted(Line word) {
    Label cut = format_label("%.*s", (int)MIN(word.length, (size_t)LABEL_SIZE), word.chars);
    Label shown;
    utf8_copy(shown.text, QUOTED_BYTES, cut.text);
    return format_label("\"%s%s\"", shown.text, word.length >= QUOTED_BYTES ? "…" : "");
}

/* The key that `text` ends with, or -1. */
static int key_ending(Line text) {
    for (int key = 0; key < COUNT_OF(KEYS); key++) {
        const char *name = KEYS[key].name;
        const size_t length = strlen(name);
        if (length > text.length)
            continue;
        const char *tail = text.chars + text.length - length;
        size_t same = 0;
        while (same < length &&
               tolower((unsigned char)tail[same]) == tolower((unsigned char)name[same]))
            same++;
        if (same == length)
            return key;
    }
    return -1;
}

/* A '#' begins a comment, except as the colour in "Color: (1, 1) #ff8000". */
static bool is_hex_color(Line line, const char *hash) {
    const char *colon = memchr(line.chars, ':', (size_t)(hash - line.chars));
    if (!colon || key_ending(line_trim(span(line.chars, colon))) != ENTRY_COLOR)
        return false;
    return skip_gaps(colon + 1, hash, "(),;0123456789") == hash &&
           strspn(hash + 1, "0123456789abcdefABCDEF") == HEX_COLOR_DIGITS;
}

static const char *comment_start(Line line) {
    const char *end = line.chars + line.length;
    const char *hash = memchr(line.chars, '#', line.length);
    if (hash && is_hex_color(line, hash))
        hash = memchr(hash + 1, '#', (size_t)(end - hash - 1));
    return hash ? hash : end;
}

static bool next_line(WorldEntries *entries) {
    if (!*entries->text)
        return false;
    const size_t length = strcspn(entries->text, "\n");
    entries->line =
        (Line){.chars = entries->text, .length = length, .number = entries->line.number + 1};
    entries->text += length + (entries->text[length] == '\n');
    entries->at = entries->line.chars;
    entries->end = comment_start(entries->line);
    return true;
}

static EntriesStep refuse_key(const WorldEntries *entries, bool has_colon, Error *error) {
    const char *stop = entries->at;
    while (stop < entries->end &&
           (stop == entries->at || !gap_at(stop, entries->end, has_colon ? ":" : "(")))
        stop++;
    const Line word = span(entries->at, stop);
    const Label typed = format_label("%.*s", (int)MIN(word.length, (size_t)LABEL_SIZE), word.chars);
    const int line = entries->line.number;
    const int column = line_column(&entries->line, entries->at);
    for (int key = 0; key < COUNT_OF(KEYS); key++) {
        if (string_distance(typed.text, KEYS[key].name) > CLOSE_DISTANCE)
            continue;
        const bool exact = string_equal_folded(typed.text, KEYS[key].name);
        error_at_column(error, line, column, "%s %s; did you mean \"%s: %s\"?", quoted(word).text,
                        exact ? "needs a colon straight after it" : "is not a key of a world file",
                        KEYS[key].name, KEYS[key].example);
        return ENTRIES_FAILED;
    }
    error_at_column(error, line, column,
                    "%s is not a key of a world file; the keys are Dimension, Wall, Beeper, Color, "
                    "Karel, BeeperBag and Speed",
                    quoted(word).text);
    return ENTRIES_FAILED;
}

/* A value runs to the end of its line, or to the next key: some files have "eastSpeed: 0.50". */
static const char *value_end(const char *value, const char *end) {
    const char *colon = memchr(value, ':', (size_t)(end - value));
    if (!colon)
        return end;
    const Line before = line_trim_end(span(value, colon));
    const int key = key_ending(before);
    return key < 0 ? end : before.chars + before.length - strlen(KEYS[key].name);
}

static int key_named(Line name) {
    const int key = key_ending(name);
    return key >= 0 && strlen(KEYS[key].name) == name.length ? key : -1;
}

static bool skip_unknown_key(WorldEntries *entries) {
    const char *colon = memchr(entries->at, ':', (size_t)(entries->end - entries->at));
    if (!colon || !entries->skipped)
        return false;
    const Line name = line_trim_end(span(entries->at, colon));
    if (key_ending(name) >= 0)
        return false;
    const Label typed = format_label("%.*s", (int)MIN(name.length, (size_t)LABEL_SIZE), name.chars);
    int near = -1;
    for (int key = 0; key < COUNT_OF(KEYS); key++) {
        if (string_distance(typed.text, KEYS[key].name) <= CLOSE_DISTANCE)
            near = key;
    }
    if (near >= 0 && !entries->skips_misspelt)
        return false;
    if (!entries->skipped->message[0])
        error_at(entries->skipped, entries->line.number,
                 "%s is not a key of a world file, so its line was skipped%s", quoted(name).text,
                 near >= 0 ? format_label("; did you mean \"%s\"?", KEYS[near].name).text : "");
    entries->at = entries->end;
    return true;
}

EntriesStep world_entries_next(WorldEntries *entries, WorldEntry *entry, Error *error) {
    while (!entries->at ||
           (entries->at = skip_gaps(entries->at, entries->end, ";")) == entries->end ||
           skip_unknown_key(entries)) {
        if (!next_line(entries))
            return ENTRIES_ENDED;
    }
    const char *colon = memchr(entries->at, ':', (size_t)(entries->end - entries->at));
    if (!colon)
        return refuse_key(entries, false, error);
    const Line name = line_trim_end(span(entries->at, colon));
    const int key = key_named(name);
    if (key < 0)
        return refuse_key(entries, true, error);
    *entry = (WorldEntry){.key = (EntryKey)key,
                          .line = entries->line,
                          .at = colon + 1,
                          .end = value_end(colon + 1, entries->end),
                          .word = name.chars};
    entries->at = entry->end;
    return ENTRIES_FOUND;
}

Line world_entry_word(WorldEntry *entry) {
    entry->word = entry->at = skip_gaps(entry->at, entry->end, ";,");
    while (entry->at < entry->end && !gap_at(entry->at, entry->end, ";"))
        entry->at++;
    const bool comma = entry->at > entry->word && entry->at[-1] == ',';
    return span(entry->word, entry->at - comma);
}

Line world_entry_rest(WorldEntry *entry) {
    const Line first = world_entry_word(entry);
    const char *end = first.chars + first.length;
    for (Line word; (word = world_entry_word(entry)).length > 0;)
        end = word.chars + word.length;
    entry->word = first.chars;
    return span(first.chars, end);
}

static bool read_number(WorldEntry *entry, int *number, Error *error) {
    entry->word = entry->at = skip_gaps(entry->at, entry->end, "");
    while (entry->at < entry->end && !gap_at(entry->at, entry->end, ",;)"))
        entry->at++;
    const Line word = span(entry->word, entry->at);
    int64_t value;
    if (!string_to_int(word.chars, word.length, &value) || value < INT32_MIN || value > INT32_MAX) {
        return world_entry_expected(entry, word, "a whole number", error);
    }
    *number = (int)value;
    return true;
}

static bool take_mark(WorldEntry *entry, char mark) {
    entry->at = skip_gaps(entry->at, entry->end, "");
    if (entry->at == entry->end || *entry->at != mark)
        return false;
    entry->at++;
    return true;
}

bool world_entry_pair(WorldEntry *entry, int *first, int *second, Error *error) {
    const char *start = skip_gaps(entry->at, entry->end, "");
    const bool bracketed = take_mark(entry, '(');
    if (!read_number(entry, first, error))
        return false;
    entry->at = skip_gaps(entry->at, entry->end, ",;");
    if (!read_number(entry, second, error))
        return false;
    if (bracketed && !take_mark(entry, ')')) {
        const Line found = world_entry_word(entry);
        return world_entry_expected(entry, found, "a closing bracket", error);
    }
    entry->word = start;
    return true;
}

bool world_entry_expected(const WorldEntry *entry, Line found, const char *wanted, Error *error) {
    const Label instead = format_label(", not %s", quoted(found).text);
    return error_at_column(error, entry->line.number, world_entry_column(entry),
                           "expected %s here%s; such a line reads \"%s: %s\"", wanted,
                           found.length > 0 ? instead.text : "", KEYS[entry->key].name,
                           KEYS[entry->key].example);
}

int world_entry_column(const WorldEntry *entry) {
    return line_column(&entry->line, entry->word);
}
