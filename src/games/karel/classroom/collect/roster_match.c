/* Finds the students who handed in on a roster. */
#include "games/karel/classroom/collect/roster.h"

#include "base/format.h"
#include "base/hash.h"
#include "base/str.h"
#include "base/table.h"
#include "games/karel/classroom/names.h"

#include <string.h>

/* The surest first: every student is tried by one before any is tried by the next. */
typedef enum { BY_ID, BY_ACCOUNT, BY_NAME, MATCH_KINDS } MatchKind;

static const int SHARED = -1;

typedef struct {
    const Roster *roster;
    Table entries; /* positions, or SHARED, by the kind of match and its key */
    bool *taken;
} Matching;

/* Accents, case and punctuation are left out of names only: "a.b" and "ab" are two accounts. */
static bool hash_key(MatchKind kind, const char *text, uint64_t *hash) {
    char *key = kind == BY_NAME ? karel_name_key(text) : karel_name_words(text);
    *hash = hash_string(kind, key);
    const bool has_key = *key != '\0';
    free(key);
    return has_key;
}

static void add_key(Matching *matching, MatchKind kind, const char *text, int entry) {
    uint64_t hash;
    if (!hash_key(kind, text, &hash))
        return;
    int *known = table_find(&matching->entries, hash);
    if (!known)
        table_add(&matching->entries, hash, memory_copy(&entry, sizeof entry));
    else if (*known != entry)
        *known = SHARED;
}

/* "Lovelace, Ada" is also "Ada Lovelace", and the other way round. */
static void add_entry(Matching *matching, int index) {
    const RosterEntry *entry = &matching->roster->entries.items[index];
    const char *split = strchr(entry->name, ',');
    if (!split)
        split = strrchr(entry->name, ' ');
    char *turned = split ? string_printf("%s %.*s", split, (int)(split - entry->name), entry->name)
                         : string_copy("");
    char *mailbox = string_copy_part(entry->email, strcspn(entry->email, "@"));
    const char *const accounts[] = {entry->other_id, entry->login, entry->email, mailbox};
    add_key(matching, BY_ID, entry->id, index);
    for (int i = 0; i < COUNT_OF(accounts); i++)
        add_key(matching, BY_ACCOUNT, accounts[i], index);
    add_key(matching, BY_NAME, entry->name, index);
    add_key(matching, BY_NAME, turned, index);
    free(mailbox);
    free(turned);
}

static int find_free(const Matching *matching, MatchKind kind, const char *text) {
    uint64_t hash;
    const int *entry = hash_key(kind, text, &hash) ? table_find(&matching->entries, hash) : NULL;
    return entry && *entry != SHARED && !matching->taken[*entry] ? *entry : -1;
}

static int find_entry(const Matching *matching, MatchKind kind, const Student *student) {
    if (kind == BY_NAME)
        return find_free(matching, kind, student->name);
    const char *const keys[] = {student->id, student->email, *student->id ? "" : student->name};
    int entry = -1;
    for (int i = 0; entry < 0 && i < COUNT_OF(keys); i++)
        entry = find_free(matching, kind, keys[i]);
    return entry;
}

static void replace(char **slot, const char *text) {
    free(*slot);
    *slot = string_copy(text);
}

static void enrol(Student *student, const RosterEntry *entry) {
    replace(&student->name, entry->name);
    if (!*student->id)
        replace(&student->id, entry->id);
    if (*entry->email)
        replace(&student->email, entry->email);
    student->roster_key = karel_student_key(entry->name, entry->id);
    student->roster_row = entry->row;
    student->late = student->late || entry->late;
}

bool karel_roster_apply(const Roster *roster, Collection *collection, Error *error) {
    const size_t count = roster->entries.count;
    Matching matching = {.roster = roster, .taken = memory_new(count + 1, sizeof(bool))};
    for (size_t i = 0; i < count; i++)
        add_entry(&matching, (int)i);
    for (MatchKind kind = 0; kind < MATCH_KINDS; kind++) {
        for (size_t i = 0; i < collection->students.count; i++) {
            Student *student = &collection->students.items[i];
            const int entry = student->roster_row < 0 ? find_entry(&matching, kind, student) : -1;
            if (entry < 0)
                continue;
            matching.taken[entry] = true;
            enrol(student, &roster->entries.items[entry]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (matching.taken[i] || roster->entries.items[i].is_made_up)
            continue;
        const int absent = karel_collection_add_student(collection, "", "", NULL);
        enrol(&collection->students.items[absent], &roster->entries.items[i]);
    }
    table_free(&matching.entries, free);
    free(matching.taken);
    return collection->students.count <= CLASS_MAX_STUDENTS ||
           error_set(error, "with the roster there are more than the limit of %s students",
                     format_count(CLASS_MAX_STUDENTS).text);
}
