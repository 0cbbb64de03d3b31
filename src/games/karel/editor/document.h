/* Source text being edited, with an index of its lines: where each starts, what the lexer has open
 * there, its colours, and whether it has a breakpoint. Breakpoints move with their lines. Lines
 * count from 0 here. A CodeDocument owns its text and history. A zeroed one may only be freed or
 * given to code_document_init. */
#pragma once

#include "base/text.h"
#include "games/karel/languages/highlight.h"
#include "ui/text_edit.h"

typedef struct {
    size_t offset;
    SyntaxState state; /* at its start */
    bool breakpoint;
} CodeLine;

/* A line is measured in pieces of at most so many bytes. */
enum { CODE_PIECE_BYTES = 1024 };

/* Where a piece of a long line starts, so that measuring need not begin at the margin. */
typedef struct {
    size_t offset;
    double x; /* as a share of the font's size */
} CodeCheckpoint;

typedef ARRAY(CodeCheckpoint) CodeCheckpoints;

typedef struct {
    TextEdit edit; /* follow any direct change with code_document_sync */
    Language language;
    ARRAY(CodeLine) lines;       /* never empty */
    Buffer indexed;              /* the text that `lines` describes */
    uint64_t revision;           /* and its revision */
    Buffer kinds;                /* a SyntaxKind for each of its bytes */
    CodeCheckpoints checkpoints; /* in order; a change drops those that it may have moved */
} CodeDocument;

void code_document_init(CodeDocument *document, Language language, const char *text);
void code_document_free(CodeDocument *document);

/* Brings the index up to date. Only the lines that a change reaches are lexed again. */
void code_document_sync(CodeDocument *document);

/* text_edit_replace, and the sync. False if the text would grow past its limit. */
bool code_document_replace(CodeDocument *document, size_t start, size_t end, const char *text,
                           bool joined);

/* Changes the whole text as one step of undo, and leaves the caret on its line. */
void code_document_rewrite(CodeDocument *document, const char *text);

static inline const char *code_text(const CodeDocument *document) {
    return text_edit_text(&document->edit);
}
static inline int code_line_count(const CodeDocument *document) {
    return (int)document->lines.count;
}
static inline size_t code_line_start(const CodeDocument *document, int line) {
    return document->lines.items[line].offset;
}

int code_line_at(const CodeDocument *document, size_t offset);
Line code_line(const CodeDocument *document, int line);
size_t code_indent(Line line); /* the bytes of its leading blanks */

/* A SyntaxKind for each byte of the text, valid until it changes. */
static inline const uint8_t *code_kinds(const CodeDocument *document) {
    return (const uint8_t *)buffer_text(&document->kinds);
}

bool code_is_word_byte(char byte);
bool code_is_prose(uint8_t kind); /* a comment or a string */
