#include "games/karel/lang/vocabulary.h"

#include "base/format.h"
#include "base/str.h"
#include "base/text.h"

#include <string.h>

enum { MAX_COMMANDS = 128 };

typedef struct {
    const LanguageInfo *language;
    Line previous;  /* the word or symbol before this one */
    bool importing; /* an import began on this line */
    bool imports_library;
    bool has_command; /* of any course */
    bool has_karol_word;
    const char *foreign;
    bool used[MAX_COMMANDS];
    bool defined[MAX_COMMANDS];
} Scan;

static bool is_word(Line word, const char *text) {
    return word.length > 0 && *word.chars == *text && word.length == strlen(text) &&
           memcmp(word.chars, text, word.length) == 0;
}

static bool is_any_word(Line word, const char *const *texts) {
    while (*texts && !is_word(word, *texts))
        texts++;
    return *texts != NULL;
}

static void note_foreign_word(Scan *scan, Line word) {
    static const char *const J_ROBOT[] = {"UrRobot", "kareltherobot", NULL};
    static const char *const KAROL[] = {"wiederhole", "schritt",  "linksdrehen", "rechtsdrehen",
                                        "hinlegen",   "aufheben", "markesetzen"};
    const char *rest = word.chars + word.length;
    const bool opens_line = !scan->previous.chars || is_word(scan->previous, "\n");
    if (is_any_word(word, J_ROBOT) && (scan->importing || is_word(scan->previous, "extends")))
        scan->foreign = "Karel J. Robot";
    if ((is_word(word, "iniciar") && string_starts_with(rest, "-programa")) ||
        (is_word(word, "program") && is_word(scan->previous, "class") &&
         rest[strspn(rest, " \t\n")] == '{' && !scan->imports_library))
        scan->foreign = "the Mexican olympiad's Karel (OMI)";
    if (opens_line && !scan->has_command && word.length < LABEL_SIZE &&
        rest[strspn(rest, " \t")] != '=')
        scan->has_karol_word |=
            string_index(format_label("%.*s", (int)word.length, word.chars).text, KAROL,
                         COUNT_OF(KAROL)) >= 0;
}

static void note_word(Scan *scan, Line word) {
    static const char *const IMPORTS[] = {"import", "from", NULL};
    static const char *const LIBRARIES[] = {"karel", "stanfordkarel", NULL};
    static const char *const DEFINITIONS[] = {"def", "function", "void", "boolean", "int", "import",
                                              "as",  "for",      "var",  "let",     NULL};
    scan->importing |= is_any_word(word, IMPORTS);
    scan->imports_library |= scan->importing && is_any_word(word, LIBRARIES);
    const KarelCommand *command =
        karel_command_find(scan->language->spelling, word.chars, word.length);
    note_foreign_word(scan, word);
    scan->has_command |= command != NULL;
    if (!command || is_word(scan->previous, "."))
        return;
    const char *next = word.chars + word.length;
    next += strspn(next, " \t");
    if (is_any_word(scan->previous, DEFINITIONS) || (next[0] == '=' && next[1] != '='))
        scan->defined[command - karel_commands] = true;
    else if (*next == '(' || word.length > strlen("random")) /* a short one may be a variable */
        scan->used[command - karel_commands] = true;
}

/* The editor asks at every key. An import of the library settles the course, so the scan then goes
 * no further than the first parenthesis, which comes after the name of any parent class. */
static void scan_text(Scan *scan, const char *text) {
    const char *end = text + strlen(text);
    while (text < end && !(scan->imports_library && *text == '(')) {
        const size_t rest = (size_t)(end - text);
        size_t length = lexicon_comment_or_string(scan->language->lexicon, text, rest);
        if (length == 0 && *text != ' ' && *text != '\t') {
            const Line word = {.chars = text, .length = lexicon_word(text, rest)};
            if (word.length > 0)
                note_word(scan, word);
            scan->importing &= *text != '\n' && *text != ';';
            length = MAX(word.length, 1);
            scan->previous = (Line){.chars = text, .length = length};
        }
        text += MAX(length, 1);
    }
}

Vocabulary vocabulary_of_text(const LanguageInfo *language, const char *text) {
    Scan scan = {.language = language};
    scan_text(&scan, text);
    if (scan.has_karol_word && !scan.has_command && !scan.imports_library)
        scan.foreign = "Robot Karol";
    if (scan.foreign)
        return (Vocabulary){.foreign = scan.foreign};
    if (scan.imports_library)
        return (Vocabulary){.courses = COURSE_STANFORD, .imports_library = true};
    Vocabulary vocabulary = {0};
    for (int i = 0; i < MIN(karel_command_count, MAX_COMMANDS); i++) {
        const KarelCommand *command = &karel_commands[i];
        const bool one_course = (command->courses & (command->courses - 1)) == 0;
        /* Students of every course forget to define the turns. */
        if (scan.used[i] && !scan.defined[i] && one_course && command->op != OP_TURN)
            vocabulary.courses |= command->courses;
    }
    return vocabulary;
}

/* In Python a missing word is an error at run time, which a run must reach as it does in the course
 * itself. Elsewhere nothing is lost by offering them all, unless an import has chosen. */
bool vocabulary_has(Vocabulary vocabulary, CommandSpelling spelling, const KarelCommand *command) {
    if (vocabulary.imports_library)
        return command->courses & COURSE_STANFORD;
    return spelling != SPELLING_SNAKE_CASE || !vocabulary.courses ||
           (command->courses & vocabulary.courses);
}
