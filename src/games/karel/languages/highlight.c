#include "games/karel/languages/highlight.h"

#include "base/utf8.h"
#include "games/karel/lang/commands.h"

#include <string.h>

/* What a line can leave open for the next. The quotes are triple ones. */
enum { IN_CODE, IN_COMMENT, IN_SINGLE_QUOTES, IN_DOUBLE_QUOTES, IN_TEMPLATE };

typedef struct {
    CommandSpelling spelling;
    const Lexicon *lexicon;
    const char *text; /* what is left of the line */
    size_t length;
    SyntaxState state;
    uint8_t *kinds;
} Highlighter;

static void paint(Highlighter *highlighter, size_t length, SyntaxKind kind) {
    if (highlighter->kinds)
        highlighter->kinds = (uint8_t *)memset(highlighter->kinds, (int)kind, length) + length;
    highlighter->text += length;
    highlighter->length -= length;
}

static bool starts_with(const Highlighter *highlighter, const char *opening) {
    return *highlighter->text == *opening && strlen(opening) <= highlighter->length &&
           memcmp(highlighter->text, opening, strlen(opening)) == 0;
}

static SyntaxKind command_kind(const KarelCommand *command) {
    return karel_command_is_condition(command) ? SYNTAX_CONDITION : SYNTAX_COMMAND;
}

static SyntaxKind word_kind(const Highlighter *highlighter, size_t length) {
    const char *word = highlighter->text;
    for (const char *const *keyword = highlighter->lexicon->keywords; *keyword; keyword++)
        if (**keyword == *word && strncmp(*keyword, word, length) == 0 && !(*keyword)[length])
            return SYNTAX_KEYWORD;
    const KarelCommand *command = karel_command_find(highlighter->spelling, word, length);
    /* Words such as `done` and `paint` are as often a student's variables. */
    const bool is_called = length < highlighter->length && word[length] == '(';
    if (command && (is_called || (command->courses & COURSE_STANFORD)))
        return command_kind(command);
    CornerColor color;
    return karel_color_find(highlighter->spelling, word, length, &color) ? SYNTAX_CONSTANT
                                                                         : SYNTAX_PLAIN;
}

static void paint_comment(Highlighter *highlighter) {
    while (highlighter->length && !starts_with(highlighter, "*/"))
        paint(highlighter, 1, SYNTAX_COMMENT);
    if (!highlighter->length)
        return;
    paint(highlighter, 2, SYNTAX_COMMENT);
    highlighter->state = IN_CODE;
}

static void paint_string(Highlighter *highlighter, char quote, size_t quotes) {
    bool closed;
    paint(highlighter,
          lexicon_string_rest(highlighter->text, highlighter->length, quote, quotes, &closed),
          SYNTAX_STRING);
    if (closed || quotes == 1)
        highlighter->state = IN_CODE;
    else
        highlighter->state = quote == '"' ? IN_DOUBLE_QUOTES : IN_SINGLE_QUOTES;
}

static void paint_template(Highlighter *highlighter) {
    bool closed;
    const size_t length =
        lexicon_string_rest(highlighter->text, highlighter->length, '`', 1, &closed);
    paint(highlighter, closed ? length : highlighter->length, SYNTAX_STRING);
    highlighter->state = closed ? IN_CODE : IN_TEMPLATE;
}

/* Paints a word, a number, a symbol or a blank, or else one character that has no place in code. */
static void paint_token(Highlighter *highlighter) {
    const size_t word = lexicon_word(highlighter->text, highlighter->length);
    const size_t number = lexicon_number(highlighter->text, highlighter->length);
    if (word)
        paint(highlighter, word, highlighter->kinds ? word_kind(highlighter, word) : SYNTAX_PLAIN);
    else if (number)
        paint(highlighter, number, SYNTAX_NUMBER);
    if (word || number)
        return;
    size_t size = lexicon_blank(highlighter->text, highlighter->length);
    if (!size)
        size = lexicon_symbol(highlighter->lexicon, highlighter->text, highlighter->length);
    const SyntaxKind kind = size || *highlighter->text == '\n' ? SYNTAX_PLAIN : SYNTAX_INVALID;
    if (!size)
        utf8_next(highlighter->text, highlighter->length, &size);
    paint(highlighter, size, kind);
}

static void paint_code(Highlighter *highlighter) {
    size_t quotes = 0;
    const size_t opening = lexicon_string_opening(highlighter->lexicon, highlighter->text,
                                                  highlighter->length, &quotes);
    if (opening) {
        paint(highlighter, opening, SYNTAX_STRING);
        paint_string(highlighter, highlighter->text[-1], quotes);
    } else if (starts_with(highlighter, highlighter->lexicon->line_comment)) {
        paint(highlighter, highlighter->length, SYNTAX_COMMENT);
    } else if (highlighter->lexicon->block_comments && starts_with(highlighter, "/*")) {
        paint(highlighter, 2, SYNTAX_COMMENT);
        highlighter->state = IN_COMMENT;
    } else if (highlighter->lexicon->templates && starts_with(highlighter, "`")) {
        paint(highlighter, 1, SYNTAX_STRING);
        highlighter->state = IN_TEMPLATE;
    } else {
        paint_token(highlighter);
    }
}

SyntaxState highlight_line(Language language, const char *line, size_t length, SyntaxState state,
                           uint8_t *kinds) {
    Highlighter highlighter = {.spelling = language_info(language)->spelling,
                               .lexicon = language_info(language)->lexicon,
                               .text = line,
                               .length = length,
                               .state = state};
    highlighter.kinds = kinds;
    while (highlighter.length) {
        if (highlighter.state == IN_CODE)
            paint_code(&highlighter);
        else if (highlighter.state == IN_COMMENT)
            paint_comment(&highlighter);
        else if (highlighter.state == IN_TEMPLATE)
            paint_template(&highlighter);
        else
            paint_string(&highlighter, highlighter.state == IN_DOUBLE_QUOTES ? '"' : '\'',
                         strlen("'''"));
    }
    return highlighter.state;
}

int language_words(Language language, LanguageWord words[LANGUAGE_MAX_WORDS]) {
    const CommandSpelling spelling = language_info(language)->spelling;
    int count = 0;
    for (int i = 0; i < karel_command_count; i++) {
        const KarelCommand *command = &karel_commands[i];
        const char *name = command->names[spelling];
        if (name && (command->courses & COURSE_STANFORD))
            words[count++] = (LanguageWord){.name = name,
                                            .kind = command_kind(command),
                                            .takes_argument = !karel_command_takes(command, 0)};
    }
    for (const char *const *name = karel_color_names(spelling); *name; name++)
        words[count++] = (LanguageWord){.name = *name, .kind = SYNTAX_CONSTANT};
    return count;
}
