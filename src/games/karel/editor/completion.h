/* Offers the library's commands, and the functions that the program defines, for the word being
 * typed. A zeroed Completion is closed, and it holds no memory. */
#pragma once

#include "base/format.h"
#include "games/karel/editor/document.h"

enum { COMPLETION_MOST = 96 };

typedef struct {
    Label name;
    SyntaxKind kind; /* SYNTAX_PLAIN for the program's own */
    bool takes_argument;
} Candidate;

typedef struct {
    Candidate candidates[COMPLETION_MOST];
    int count; /* 0 while closed */
    int selected;
    size_t start; /* of the word */
    bool sure;    /* Enter takes the selection: what is typed is no whole word, or the player has
                     chosen */
} Completion;

/* Looks at the word before the caret. Unless `asked`, it stays closed for a single letter or a
 * keyword. */
void completion_update(Completion *completion, const CodeDocument *document, bool asked);

/* Puts the selection in place of the word, with its brackets, and closes. */
void completion_accept(Completion *completion, CodeDocument *document);

/* Takes Up, Down, Tab, Enter and Esc while it is open. */
bool completion_handle(Completion *completion, CodeDocument *document, Ui *ui);

/* The list, below the word's place on the screen or else above it, within `room`. A click accepts.
 */
void completion_draw(Completion *completion, CodeDocument *document, Ui *ui, Rect word, Rect room);
