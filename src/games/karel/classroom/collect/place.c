#include "games/karel/classroom/collect/place.h"

#include "base/path.h"
#include "base/str.h"
#include "games/karel/classroom/names.h"
#include "games/karel/formats/world_folder.h"

#include <string.h>

/* Looking for helpers compares each of a student's programs with each other. */
enum { MOST_FILES_COMPARED = 64 };

typedef enum {
    MATCH_ONLY_PROBLEM,
    MATCH_FOLDER,
    MATCH_PART_OF_NAME,
    MATCH_CLASS,
    MATCH_NAME,
    MATCH_BY_HAND,
} Match;

typedef struct {
    int file;
    int problem;
    Match match;
    bool is_starter;
} Candidate;

static int problem_of_folders(const ProblemNames *names, const char *path) {
    int problem = NO_PROBLEM;
    for (const char *slash; (slash = strchr(path, '/')); path = slash + 1) {
        char *folder = string_copy_part(path, (size_t)(slash - path));
        FileStem stem = karel_file_stem(folder);
        int named = karel_problem_of_file(names, folder);
        if (named == NO_PROBLEM && !string_equal(stem.whole, folder)) /* a zip or a saved game */
            named = karel_problem_within(names, stem.plain, NULL);
        problem = named == NO_PROBLEM ? problem : named;
        karel_file_stem_free(&stem);
        free(folder);
    }
    return problem;
}

static Candidate match_file(const ProblemNames *names, const HandinFile *file) {
    const char *name = path_name(file->own_path);
    int problem = file->placed;
    if (problem != NO_PROBLEM)
        return (Candidate){.problem = problem, .match = MATCH_BY_HAND};
    if ((file->lesson && (problem = karel_problem_named(names, file->lesson)) != NO_PROBLEM) ||
        (problem = karel_problem_of_file(names, name)) != NO_PROBLEM)
        return (Candidate){.problem = problem, .match = MATCH_NAME};
    if (file->text && (problem = karel_problem_of_class(names, file->text)) != NO_PROBLEM)
        return (Candidate){.problem = problem, .match = MATCH_CLASS};
    FileStem stem = karel_file_stem(name);
    problem = karel_problem_within(names, stem.plain, NULL);
    karel_file_stem_free(&stem);
    if (problem != NO_PROBLEM)
        return (Candidate){.problem = problem, .match = MATCH_PART_OF_NAME};
    if ((problem = problem_of_folders(names, file->own_path)) != NO_PROBLEM ||
        (problem = problem_of_folders(names, file->inner_path)) != NO_PROBLEM)
        return (Candidate){.problem = problem, .match = MATCH_FOLDER};
    return (Candidate){.problem = names->problems == 1 ? 0 : NO_PROBLEM,
                       .match = MATCH_ONLY_PROBLEM};
}

static bool mentions_after(const char *text, const char *keyword, const char *name) {
    char *phrase = string_printf("%s %s", keyword, name);
    const size_t length = strlen(phrase);
    const char *at = text;
    while ((at = strstr(at, phrase)) && lexicon_word(at + length - 1, at[length] ? 2 : 1) > 1)
        at += length;
    free(phrase);
    return at != NULL;
}

/* Whether another of the student's programs imports or extends it. */
static bool is_helper(const Collection *collection, const Student *student, int index) {
    static const char *const KEYWORDS[] = {"import", "from", "extends", "new"};
    FileStem stem = karel_file_stem(path_name(collection->files.items[index].own_path));
    bool helps = false;
    for (size_t i = 0; student->files.count <= MOST_FILES_COMPARED && i < student->files.count;
         i++) {
        const HandinFile *other = &collection->files.items[student->files.items[i]];
        if (student->files.items[i] == index || other->kind != HANDIN_PROGRAM || !other->text)
            continue;
        for (int keyword = 0; !helps && keyword < COUNT_OF(KEYWORDS); keyword++)
            helps = mentions_after(other->text, KEYWORDS[keyword], stem.plain);
    }
    karel_file_stem_free(&stem);
    return helps;
}

static bool is_higher(const int64_t *a, const int64_t *b, int count) {
    for (int i = 0; i < count; i++) {
        if (a[i] != b[i])
            return a[i] > b[i];
    }
    return false;
}

static bool same_folder(const HandinFile *a, const HandinFile *b) {
    const size_t length = (size_t)(path_name(a->path) - a->path);
    return length == (size_t)(path_name(b->path) - b->path) &&
           strncmp(a->path, b->path, length) == 0;
}

/* A download may date all its files alike. Then "line_v2.py" is later than "line_v1.py". */
static bool is_later(const HandinFile *a, const HandinFile *b) {
    const bool are_versions = same_folder(a, b) && a->language == b->language;
    const int order = are_versions ? karel_name_order(a->own_path, b->own_path) : 0;
    const int64_t first[] = {a->source, a->attempt, a->copy, a->serial, a->modified, order};
    const int64_t second[] = {b->source, b->attempt, b->copy, b->serial, b->modified, 0};
    return is_higher(first, second, COUNT_OF(first));
}

/* Work beats an untouched starter, and a file named for the problem beats one that is not. Then a
 * later hand-in wins, then the closer name, and then the later file of one hand-in. */
static bool is_better(const Collection *collection, const Candidate *a, const Candidate *b) {
    const HandinFile *file = &collection->files.items[a->file];
    const HandinFile *other = &collection->files.items[b->file];
    const int64_t first[] = {a->match == MATCH_BY_HAND,
                             !a->is_starter,
                             a->match >= MATCH_PART_OF_NAME,
                             file->source,
                             file->attempt,
                             a->match};
    const int64_t second[] = {b->match == MATCH_BY_HAND,
                              !b->is_starter,
                              b->match >= MATCH_PART_OF_NAME,
                              other->source,
                              other->attempt,
                              b->match};
    return is_higher(first, second, COUNT_OF(first)) ||
           (!is_higher(second, first, COUNT_OF(first)) && is_later(file, other));
}

static char *losing_reason(const Collection *collection, const Candidate *loser,
                           const Candidate *winner) {
    const HandinFile *file = &collection->files.items[loser->file];
    const HandinFile *chosen = &collection->files.items[winner->file];
    if (loser->match == MATCH_ONLY_PROBLEM && winner->match != MATCH_ONLY_PROBLEM)
        return NULL;
    if (loser->is_starter && !winner->is_starter)
        return string_copy("this is the starter, unchanged");
    return string_printf(is_later(chosen, file) ? "replaced by the later %s"
                                                : "%s was marked in its place",
                         chosen->inner_path);
}

void karel_place_files(Collection *collection, const Student *student, const Course *assignment,
                       const ProblemNames *names, int *chosen) {
    ARRAY(Candidate) candidates = {0};
    for (size_t i = 0; i < student->files.count; i++) {
        const int index = student->files.items[i];
        const HandinFile *file = &collection->files.items[index];
        if (file->kind != HANDIN_PROGRAM)
            continue;
        Candidate candidate = match_file(names, file);
        if (candidate.problem == NO_PROBLEM ||
            (candidate.match <= MATCH_PART_OF_NAME && is_helper(collection, student, index)))
            continue;
        const char *starter = assignment->items[candidate.problem].starter[file->language].text;
        candidate.file = index;
        candidate.is_starter = starter && file->text && karel_same_code(starter, file->text);
        ARRAY_PUSH(&candidates, candidate);
    }
    const Candidate **best = memory_new(assignment->count, sizeof *best);
    for (size_t i = 0; i < candidates.count; i++) {
        const Candidate *candidate = &candidates.items[i];
        if (!best[candidate->problem] || is_better(collection, candidate, best[candidate->problem]))
            best[candidate->problem] = candidate;
    }
    for (size_t i = 0; i < candidates.count; i++) {
        const Candidate *candidate = &candidates.items[i];
        HandinFile *file = &collection->files.items[candidate->file];
        if (best[candidate->problem] != candidate)
            file->reason = losing_reason(collection, candidate, best[candidate->problem]);
    }
    for (size_t problem = 0; problem < assignment->count; problem++)
        chosen[problem] = best[problem] ? best[problem]->file : NO_FILE;
    free((void *)best);
    ARRAY_FREE(&candidates);
}

typedef struct {
    const Collection *collection;
    int file;
    FileList *used;
} Compiling;

/* 2 by its name, without what a system added; 1 by a class in it; 0 if it is not that file. */
static int stands_for(const HandinFile *file, const char *wanted) {
    FileStem stem = karel_file_stem(path_name(file->own_path));
    int fit = string_equal(stem.whole, wanted) || string_equal(stem.plain, wanted) ? 2 : 0;
    karel_file_stem_free(&stem);
    const char *at = file->text;
    const bool has_classes = language_info(file->language)->blocks == BLOCKS_BY_BRACES;
    for (char *name; fit == 0 && has_classes && (name = karel_next_class(&at)); free(name))
        fit = string_equal(name, wanted);
    return fit;
}

static char *read_students_file(void *context, const char *file_name) {
    const Compiling *compiling = context;
    const HandinFile *files = compiling->collection->files.items;
    const HandinFile *program = &files[compiling->file];
    const Student *student = &compiling->collection->students.items[program->student];
    char *wanted = path_stem(file_name);
    int best = NO_FILE;
    int best_fit = 0;
    for (size_t i = 0; i < student->files.count; i++) {
        const int index = student->files.items[i];
        const HandinFile *file = &files[index];
        if (index == compiling->file || file->kind != HANDIN_PROGRAM || !file->text ||
            file->language != program->language)
            continue;
        int fit = stands_for(file, wanted);
        fit = fit > 0 ? 2 * fit + same_folder(file, program) : 0;
        if (fit > best_fit || (fit > 0 && fit == best_fit && is_later(file, &files[best]))) {
            best = index;
            best_fit = fit;
        }
    }
    free(wanted);
    if (best != NO_FILE && compiling->used)
        ARRAY_PUSH(compiling->used, best);
    return best == NO_FILE ? NULL : string_copy(files[best].text);
}

bool karel_compile_handin(const Collection *collection, int file, KarelSource *source,
                          FileList *used, Error *error) {
    const HandinFile *program = &collection->files.items[file];
    FileStem stem = karel_file_stem(path_name(program->own_path));
    char *name = string_printf("%s%s", stem.plain, language_extension(program->language));
    Compiling compiling = {.collection = collection, .file = file, .used = used};
    if (used)
        ARRAY_PUSH(used, file);
    const CompileRequest request = {.name = name,
                                    .text = program->text,
                                    .read_sibling = read_students_file,
                                    .context = &compiling};
    const bool compiled = karel_source_compile(source, program->language, &request, error);
    free(name);
    karel_file_stem_free(&stem);
    return compiled;
}

const char *karel_unplaced_reason(const HandinFile *file) {
    if (file->used || file->kind == HANDIN_RECORD)
        return NULL;
    if (file->reason || file->fault)
        return file->reason ? file->reason : file->fault;
    if (file->kind == HANDIN_SUPPORT)
        return "this is a world or part of Karel's library; the assignment's own are used";
    if (file->kind == HANDIN_OTHER)
        return "this is not a Karel program";
    return file->student == NOBODY ? "its name does not say whose it is and which problem it is for"
                                   : "its name matches no problem, and no marked program uses it";
}
