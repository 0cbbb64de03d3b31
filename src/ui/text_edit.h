/* Text being edited, of one line or many: caret, selection, undo and the usual keys. It draws
 * nothing. A zeroed TextEdit is empty and ready; text_edit_free releases it. Offsets are bytes, on
 * character boundaries. */
#pragma once

#include "base/array.h"
#include "base/buffer.h"
#include "ui/text_position.h"
#include "ui/ui.h"

typedef struct {
    /* where it happened, and the selection before */
    size_t offset;
    size_t caret;
    size_t anchor;
    char *removed;
    char *added;
    bool joined; /* undone together with the change before it */
} TextChange;

typedef struct {
    Buffer text;
    /* the selection lies between them */
    size_t caret;
    size_t anchor;
    bool leading; /* of the caret, as in a TextPosition */
    size_t limit; /* bytes; 0 for none */
    bool multiline;
    bool overflowed;   /* set when a change was refused for the limit; the owner clears it */
    uint64_t revision; /* rises with every change */
    ARRAY(TextChange) history;
    size_t applied; /* how much of the history is in force */
    bool typing;    /* the next typed character may join the last change */
} TextEdit;

void text_edit_free(TextEdit *edit);
const char *text_edit_text(const TextEdit *edit);

/* Replaces everything, forgets the history and puts the caret at the end. */
void text_edit_set(TextEdit *edit, const char *text);

/* Replaces a range as one step of undo, or as part of the last if `joined`, and leaves the caret
 * after it. */
void text_edit_replace(TextEdit *edit, size_t start, size_t end, const char *text, bool joined);
void text_edit_insert(TextEdit *edit, const char *text); /* over the selection */

void text_edit_move(TextEdit *edit, size_t offset, bool selecting);
void text_edit_place(TextEdit *edit, TextPosition position, bool selecting);
TextPosition text_edit_position(const TextEdit *edit); /* of the caret */
void text_edit_select_word(TextEdit *edit, size_t offset);
void text_edit_select_all(TextEdit *edit);
size_t text_edit_selection_start(const TextEdit *edit);
size_t text_edit_selection_end(const TextEdit *edit);
size_t text_edit_line_start(const TextEdit *edit, size_t offset);
size_t text_edit_line_end(const TextEdit *edit, size_t offset);

bool text_edit_undo(TextEdit *edit);
bool text_edit_redo(TextEdit *edit);

/* Takes the current event if it is typed text or a key that needs no layout: Left, Right, Home,
 * End, Backspace and Delete with Shift and Ctrl, select all, the clipboard, undo and redo. Returns
 * whether it did. */
bool text_edit_handle(TextEdit *edit, Ui *ui);

/* As text_position_step, on the caret's line as its owner has laid it out. */
typedef bool (*TextStep)(const void *line, TextPosition *position, int way);

/* Takes the current event if it is Left or Right near text that runs from right to left, and moves
 * the caret the way that the arrow points. Call it before text_edit_handle. */
bool text_edit_take_arrow(TextEdit *edit, Ui *ui, TextStep step, const void *line);
