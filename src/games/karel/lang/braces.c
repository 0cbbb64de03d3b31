#include "games/karel/lang/braces.h"

enum {
    TAB_COLUMNS = 4,
    LONGEST_LINE = 200,
};

int braces_indentation(const TokenReader *reader, const Token *token) {
    if (token->place.column > LONGEST_LINE)
        return -1;
    const char *text = program_file_text(reader->compilation->program, token->place.file);
    const char *at = text + token->place.offset;
    while (at > text && at[-1] != '\n')
        at--;
    int width = 0;
    for (; *at == ' ' || *at == '\t'; at++)
        width = *at == ' ' ? width + 1 : (width / TAB_COLUMNS + 1) * TAB_COLUMNS;
    return width;
}

void braces_close(Braces *braces, TokenReader *reader, const Token *owner, const Token *open) {
    if (!reader_at(reader, "}"))
        braces_fail_missing(braces, reader, open);
    const Token *close = reader_take(reader);
    if (close[-1].place.line == close->place.line)
        return;
    const int opened = braces_indentation(reader, owner);
    const int closed = braces_indentation(reader, close);
    if (opened < 0 || closed < 0)
        return;
    if (closed < opened && !braces->unclosed)
        braces->unclosed = open;
    if (closed > opened && !braces->early)
        braces->early = close;
}

void braces_fail_missing(const Braces *braces, const TokenReader *reader, const Token *open) {
    const Token *next = reader->next;
    const Label before =
        next->kind == TOKEN_END ? token_describe(next) : format_label("line %d", next->place.line);
    compilation_fail(reader->compilation, (braces->unclosed ? braces->unclosed : open)->place,
                     "this `{` is never closed: a `}` is missing before %s", before.text);
}
