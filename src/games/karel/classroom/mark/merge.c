#include "games/karel/classroom/mark/merge.h"

#include "base/str.h"

#include <string.h>

static void apply_path(char **target, const char *before, const char *after) {
    if (before && after ? string_equal(before, after) : before == after)
        return;
    free(*target);
    *target = after ? string_copy(after) : NULL;
}

/* Both give the count if it is not there. */
static size_t find_handin(const FileNames *handins, const char *path) {
    size_t i = 0;
    while (i < handins->count && !string_equal(handins->items[i], path))
        i++;
    return i;
}

static size_t find_placement(const ClassNotes *notes, const Placement *placement) {
    size_t i = 0;
    while (i < notes->placements.count &&
           (notes->placements.items[i].checksum != placement->checksum ||
            !string_equal(notes->placements.items[i].file, placement->file)))
        i++;
    return i;
}

static void apply_handins(FileNames *target, const FileNames *before, const FileNames *after) {
    for (size_t i = 0; i < before->count; i++) {
        const size_t at = find_handin(target, before->items[i]);
        if (at < target->count && find_handin(after, before->items[i]) == after->count) {
            free(target->items[at]);
            ARRAY_REMOVE(target, at);
        }
    }
    for (size_t i = 0; i < after->count; i++) {
        const char *path = after->items[i];
        if (find_handin(before, path) == before->count &&
            find_handin(target, path) == target->count)
            ARRAY_PUSH(target, string_copy(path));
    }
}

static bool has_placement(const ClassNotes *notes, const Placement *placement) {
    const size_t at = find_placement(notes, placement);
    return at < notes->placements.count &&
           string_equal(notes->placements.items[at].student, placement->student) &&
           string_equal(notes->placements.items[at].problem, placement->problem);
}

static void remove_placement(ClassNotes *notes, const Placement *placement) {
    const size_t at = find_placement(notes, placement);
    if (at == notes->placements.count)
        return;
    const Placement *old = &notes->placements.items[at];
    free(old->file);
    free(old->student);
    free(old->name);
    free(old->problem);
    ARRAY_REMOVE(&notes->placements, at);
}

static void apply_placements(ClassNotes *target, const ClassNotes *before,
                             const ClassNotes *after) {
    for (size_t i = 0; i < before->placements.count; i++) {
        const Placement *old = &before->placements.items[i];
        if (!has_placement(after, old) && has_placement(target, old))
            remove_placement(target, old);
    }
    for (size_t i = 0; i < after->placements.count; i++) {
        const Placement *placement = &after->placements.items[i];
        if (has_placement(before, placement))
            continue;
        const Placement copy = {.file = string_copy(placement->file),
                                .checksum = placement->checksum,
                                .student = string_copy(placement->student),
                                .name = string_copy(placement->name),
                                .problem = string_copy(placement->problem)};
        remove_placement(target, placement);
        ARRAY_PUSH(&target->placements, copy);
    }
}

static const char *find_lines(const char *text, const char *lines) {
    const size_t length = strlen(lines);
    for (const char *at = length ? strstr(text, lines) : NULL; at; at = strstr(at + 1, lines)) {
        if ((at == text || at[-1] == '\n') && (at[length] == '\0' || at[length] == '\n'))
            return at;
    }
    return NULL;
}

/* Where two windows comment on one cell, each keeps its own lines and goes on editing those. */
static char *merged_comment(const char *stored, const char *before, const char *after) {
    if (!*stored || string_equal(stored, after))
        return string_copy(after);
    const char *own = find_lines(stored, before);
    if (own)
        return string_printf("%.*s%s%s", (int)(own - stored), stored, after, own + strlen(before));
    return string_printf("%s%s%s", stored, *after ? "\n" : "", after);
}

static void apply_cell(ClassNotes *target, const ClassNotes *before, const CellNote *after) {
    const Student student = {.key = after->student};
    const CellNote blank = {.comment = (char[]){""}};
    const CellNote *found = karel_notes_find(before, &student, after->problem);
    const CellNote *old = found ? found : &blank;
    CellNote *note = karel_notes_edit(target, &student, after->problem);
    if (!string_equal(old->comment, after->comment)) {
        char *comment = merged_comment(note->comment, old->comment, after->comment);
        free(note->comment);
        note->comment = comment;
    }
    if (old->has_points != after->has_points ||
        (after->has_points && (old->points != after->points || old->checksum != after->checksum))) {
        note->has_points = after->has_points;
        note->points = after->points;
        note->checksum = after->checksum;
    }
}

void karel_notes_apply(ClassNotes *target, const ClassNotes *before, const ClassNotes *after) {
    apply_path(&target->assignment, before->assignment, after->assignment);
    apply_path(&target->roster, before->roster, after->roster);
    apply_handins(&target->handins, &before->handins, &after->handins);
    apply_placements(target, before, after);
    for (size_t i = 0; i < after->cells.count; i++)
        apply_cell(target, before, after->cells.items[i]);
}

bool karel_notes_update(const char *path, const ClassNotes *before, const ClassNotes *after,
                        Error *error) {
    char *lock_path = string_printf("%s.lock", path);
    FILE *lock = file_lock(lock_path, error);
    free(lock_path);
    if (!lock)
        return false;
    ClassNotes stored = {0};
    bool written = false;
    if (!file_exists(path)) {
        written = karel_notes_write(after, path, error);
    } else if (karel_notes_read(path, &stored, error)) {
        karel_notes_apply(&stored, before, after);
        written = karel_notes_write(&stored, path, error);
    }
    karel_notes_free(&stored);
    file_unlock(lock);
    return written;
}
