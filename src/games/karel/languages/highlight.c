#include "games/karel/languages/highlight.h"

#include "base/utf8.h"
#include "games/karel/lang/commands.h"

#include <string.h>

enum {
    IN_CODE,
    IN_COMMENT,
    IN_SINGLE_QUOTES,
    IN_DOUBLE_QUOTES
}; /* the last two are triple quotes */

typedef struct {
    CommandSpelling spelling;
    const Lexicon *lexicon;
    const char *text; /* what is left of the line */
    size_t length;
    SyntaxState state;
    uint8_t *kinds;
} Painter;

static void paint(Painter *painter, size_t length, SyntaxKind kind) {
    if (painter->kinds)
        painter->kinds = (uint8_t *)memset(painter->kinds, (int)kind, length) + length;
    painter->text += length;
    painter->length -= length;
}

static bool starts_with(const Painter *painter, const char *opening) {
    return *painter->text == *opening && strlen(opening) <= painter->length &&
           memcmp(painter->text, opening, strlen(opening)) == 0;
}

static SyntaxKind command_kind(const KarelCommand *command) {
    return karel_command_is_condition(command) ? SYNTAX_CONDITION : SYNTAX_COMMAND;
}

static SyntaxKind word_kind(const Painter *painter, size_t length) {
    const char *word = painter->text;
    for (const char *const *keyword = painter->lexicon->keywords; *keyword; keyword++)
        if (**keyword == *word && strncmp(*keyword, word, length) == 0 && !(*keyword)[length])
            return SYNTAX_KEYWORD;
    const KarelCommand *command = karel_command_find(painter->spelling, word, length);
    if (command)
        return command_kind(command);
    CornerColor color;
    return karel_color_find(painter->spelling, word, length, &color) ? SYNTAX_CONSTANT
                                                                     : SYNTAX_PLAIN;
}

static void paint_comment(Painter *painter) {
    while (painter->length && !starts_with(painter, "*/"))
        paint(painter, 1, SYNTAX_COMMENT);
    if (!painter->length)
        return;
    paint(painter, 2, SYNTAX_COMMENT);
    painter->state = IN_CODE;
}

static void paint_string(Painter *painter, char quote, size_t quotes) {
    bool closed;
    paint(painter, lexicon_string_rest(painter->text, painter->length, quote, quotes, &closed),
          SYNTAX_STRING);
    painter->state = closed || quotes == 1 ? IN_CODE
                     : quote == '"'        ? IN_DOUBLE_QUOTES
                                           : IN_SINGLE_QUOTES;
}

/* Paints a word, a number, a symbol or a blank, or else one character that has no place in code. */
static void paint_token(Painter *painter) {
    const size_t word = lexicon_word(painter->text, painter->length);
    const size_t number = lexicon_number(painter->text, painter->length);
    if (word)
        paint(painter, word, painter->kinds ? word_kind(painter, word) : SYNTAX_PLAIN);
    else if (number)
        paint(painter, number, SYNTAX_NUMBER);
    if (word || number)
        return;
    size_t size = lexicon_blank(painter->text, painter->length);
    if (!size)
        size = lexicon_symbol(painter->lexicon, painter->text, painter->length);
    const SyntaxKind kind = size || *painter->text == '\n' ? SYNTAX_PLAIN : SYNTAX_INVALID;
    if (!size)
        utf8_next(painter->text, painter->length, &size);
    paint(painter, size, kind);
}

static void paint_code(Painter *painter) {
    size_t quotes = 0;
    const size_t opening =
        lexicon_string_opening(painter->lexicon, painter->text, painter->length, &quotes);
    if (opening) {
        paint(painter, opening, SYNTAX_STRING);
        paint_string(painter, painter->text[-1], quotes);
    } else if (starts_with(painter, painter->lexicon->line_comment)) {
        paint(painter, painter->length, SYNTAX_COMMENT);
    } else if (painter->lexicon->block_comments && starts_with(painter, "/*")) {
        paint(painter, 2, SYNTAX_COMMENT);
        painter->state = IN_COMMENT;
    } else {
        paint_token(painter);
    }
}

SyntaxState highlight_line(Language language, const char *line, size_t length, SyntaxState state,
                           uint8_t *kinds) {
    Painter painter = {.spelling = language_info(language)->spelling,
                       .lexicon = language_info(language)->lexicon,
                       .text = line,
                       .length = length,
                       .state = state};
    painter.kinds = kinds;
    while (painter.length) {
        if (painter.state == IN_CODE)
            paint_code(&painter);
        else if (painter.state == IN_COMMENT)
            paint_comment(&painter);
        else
            paint_string(&painter, painter.state == IN_DOUBLE_QUOTES ? '"' : '\'', strlen("'''"));
    }
    return painter.state;
}

int language_words(Language language, LanguageWord words[LANGUAGE_MAX_WORDS]) {
    const CommandSpelling spelling = language_info(language)->spelling;
    int count = 0;
    for (int i = 0; i < karel_command_count; i++) {
        const KarelCommand *command = &karel_commands[i];
        const char *name = command->names[spelling];
        if (name && karel_command_find(spelling, name, strlen(name)) == command)
            words[count++] = (LanguageWord){.name = name,
                                            .kind = command_kind(command),
                                            .takes_argument = command->argument != TAKES_NOTHING};
    }
    for (const char *const *name = karel_color_names(spelling); *name; name++)
        words[count++] = (LanguageWord){.name = *name, .kind = SYNTAX_CONSTANT};
    return count;
}
