/* Tells JavaScript by its words, since students often save it as .java or .txt. The text need not
 * be a valid program. */
#include "games/karel/lang/javascript/parser.h"

#include "base/str.h"

typedef struct {
    bool karel; /* it calls one of Karel's commands */
    bool camel_case;
    bool javascript;
    bool bare_line; /* a call on a line of its own, with no semicolon */
    bool foreign;   /* it is Java or Python */
} Evidence;

static bool is_any(const char *word, size_t length, const char *const *list) {
    while (*list && (strlen(*list) != length || !string_starts_with(word, *list)))
        list++;
    return *list != NULL;
}

static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t");
}

/* After `for`: a counter that nothing declares, which Java would refuse. */
static bool opens_bare_counter(const char *next, const char *end) {
    if (*next != '(')
        return false;
    next = skip_blanks(next + 1);
    return *skip_blanks(next + lexicon_word(next, (size_t)(end - next))) == '=';
}

static void weigh_word(Evidence *evidence, const char *word, size_t length, const char *end) {
    static const char *const foreign[] = {"class",   "void", "public", "private", "int",
                                          "boolean", "def",  "from",   NULL};
    static const char *const declaring[] = {"function", "var", "let", "const", NULL};
    const char *next = skip_blanks(word + length);
    const bool before_word = lexicon_word(next, (size_t)(end - next)) > 0;
    const KarelCommand *command = karel_command_find(SPELLING_CAMEL_CASE, word, length);
    evidence->foreign |= before_word && is_any(word, length, foreign);
    evidence->javascript |= (before_word && is_any(word, length, declaring)) ||
                            string_starts_with(word, "console.log") ||
                            string_starts_with(word, "import \"") ||
                            (length == strlen("for") && string_starts_with(word, "for") &&
                             opens_bare_counter(next, end));
    if (!command || *next != '(')
        return;
    const char *snake_case = command->names[SPELLING_SNAKE_CASE];
    evidence->karel = true;
    evidence->camel_case |=
        !snake_case || !string_equal(snake_case, command->names[SPELLING_CAMEL_CASE]);
    evidence->bare_line |= string_starts_with(next, "()") && *skip_blanks(next + 2) == '\n';
}

bool js_recognize(const char *text) {
    Evidence evidence = {0};
    for (const char *end = text + strlen(text); text < end && !evidence.foreign;) {
        const size_t skipped =
            lexicon_comment_or_string(&javascript_lexicon, text, (size_t)(end - text));
        const size_t word = skipped ? 0 : lexicon_word(text, (size_t)(end - text));
        if (word)
            weigh_word(&evidence, text, word, end);
        evidence.foreign |= *text == '#' || (*text == ')' && text[1] == ':');
        text += MAX(skipped + word, 1);
    }
    return !evidence.foreign && evidence.karel &&
           (evidence.javascript || (evidence.bare_line && evidence.camel_case));
}
