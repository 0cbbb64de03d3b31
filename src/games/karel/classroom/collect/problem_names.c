#include "games/karel/classroom/collect/problem_names.h"

#include "base/hash.h"
#include "base/str.h"
#include "games/karel/classroom/names.h"

#include <string.h>

enum {
    MOST_WORDS = 16,
    MOST_CLASSES = 16,
};

typedef enum { BY_FILE, BY_STARTER, BY_FOLDER, BY_TITLE, NAME_KINDS } NameKind;

typedef struct {
    int problem;
    NameKind kind;
} Meaning;

static const char SEPARATORS[] = " _-.";

/* Stanford's programs are called CheckerboardKarel and the like, and the ending says nothing. */
static bool hash_name(const char *name, uint64_t *hash) {
    char *key = karel_name_key(name);
    size_t length = strlen(key);
    if (length > strlen("karel") && string_ends_with_folded(key, "karel"))
        length -= strlen("karel");
    *hash = hash_bytes(0, key, length);
    free(key);
    return length > 0;
}

static void add_name(ProblemNames *names, const char *name, Meaning meaning) {
    if (!name)
        return;
    FileStem stem = karel_file_stem(name);
    uint64_t hash;
    Meaning *known = NULL;
    if (hash_name(stem.whole, &hash) && !(known = table_find(&names->table, hash)))
        table_add(&names->table, hash, memory_copy(&meaning, sizeof meaning));
    if (known && known->kind == meaning.kind && known->problem != meaning.problem)
        known->problem = NO_PROBLEM;
    karel_file_stem_free(&stem);
}

ProblemNames karel_problem_names(const Course *assignment) {
    ProblemNames names = {.problems = assignment->count};
    for (NameKind kind = 0; kind < NAME_KINDS; kind++) {
        for (size_t i = 0; i < assignment->count; i++) {
            const Lesson *problem = &assignment->items[i];
            const Meaning meaning = {.problem = (int)i, .kind = kind};
            if (kind == BY_FILE)
                add_name(&names, problem->file, meaning);
            for (Language language = 0; kind == BY_STARTER && language < LANGUAGE_COUNT; language++)
                add_name(&names, problem->starter[language].name, meaning);
            if (kind == BY_FOLDER) {
                add_name(&names, karel_lesson_name(problem), meaning);
                add_name(&names, problem->folder_name, meaning);
            }
            if (kind == BY_TITLE)
                add_name(&names, problem->title, meaning);
        }
    }
    return names;
}

void karel_problem_names_free(ProblemNames *names) {
    table_free(&names->table, free);
}

/* A number in front, as in "02-line", may be another than the teacher's. */
int karel_problem_named(const ProblemNames *names, const char *name) {
    uint64_t hash;
    const Meaning *meaning = hash_name(name, &hash) ? table_find(&names->table, hash) : NULL;
    const size_t digits = strspn(name, "0123456789");
    if (!meaning && digits > 0 && name[digits] == '-' && hash_name(name + digits, &hash))
        meaning = table_find(&names->table, hash);
    return meaning ? meaning->problem : NO_PROBLEM;
}

int karel_problem_of_file(const ProblemNames *names, const char *file_name) {
    FileStem stem = karel_file_stem(file_name);
    int problem = stem.bracketed ? NO_PROBLEM : karel_problem_named(names, stem.whole);
    if (problem == NO_PROBLEM)
        problem = karel_problem_named(names, stem.plain);
    karel_file_stem_free(&stem);
    return problem;
}

/* Only where a line begins with the declaration, so that a comment's "the class line" is none. */
char *karel_next_class(const char **at) {
    static const char *const BEFORE[] = {"public ", "final ", "abstract ", "export "};
    while (**at) {
        const char *word = *at + strspn(*at, " \t\n");
        *at = word + strcspn(word, ";\n");
        *at += **at == ';';
        for (int i = 0; i < COUNT_OF(BEFORE); i++)
            word += string_starts_with(word, BEFORE[i]) ? strlen(BEFORE[i]) : 0;
        if (!string_starts_with(word, "class "))
            continue;
        word += strlen("class ");
        word += strspn(word, " ");
        return string_copy_part(word, lexicon_word(word, strcspn(word, "\n")));
    }
    return NULL;
}

int karel_problem_of_class(const ProblemNames *names, const char *text) {
    int problem = NO_PROBLEM;
    char *name;
    for (int i = 0; problem == NO_PROBLEM && i < MOST_CLASSES && (name = karel_next_class(&text));
         i++) {
        problem = karel_problem_named(names, name);
        free(name);
    }
    return problem;
}

static char *without_separators(const char *text, size_t length) {
    const size_t skipped = MIN(strspn(text, SEPARATORS), length);
    while (length > skipped && strchr(SEPARATORS, text[length - 1]))
        length--;
    return string_copy_part(text + skipped, length - skipped);
}

/* The longest run of words wins, so that "beeper line" is not taken for "line"; then the last, so
 * that a student may be called Line. */
int karel_problem_within(const ProblemNames *names, const char *name, char **rest) {
    size_t starts[MOST_WORDS];
    size_t ends[MOST_WORDS];
    int count = 0;
    for (size_t at = strspn(name, SEPARATORS); name[at] && count < MOST_WORDS; count++) {
        starts[count] = at;
        ends[count] = at + strcspn(name + at, SEPARATORS);
        at = ends[count] + strspn(name + ends[count], SEPARATORS);
    }
    for (int words = count; words > 0; words--) {
        for (int first = count - words; first >= 0; first--) {
            const size_t end = ends[first + words - 1];
            char *run = string_copy_part(name + starts[first], end - starts[first]);
            const int problem = karel_problem_named(names, run);
            free(run);
            if (problem == NO_PROBLEM)
                continue;
            if (rest) {
                *rest = first > 0 ? without_separators(name, starts[first])
                                  : without_separators(name + end, strlen(name + end));
            }
            return problem;
        }
    }
    if (rest)
        *rest = string_copy(name);
    return NO_PROBLEM;
}
