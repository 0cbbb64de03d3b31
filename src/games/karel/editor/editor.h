/* The code editor: a scrolling view of a document that takes the keys and the pointer. Only the
 * lines in view are drawn. The caller keeps the CodeEditor and the document: a zeroed editor is
 * ready; code_editor_free releases it. */
#pragma once

#include "games/karel/editor/completion.h"
#include "games/karel/editor/listing.h"
#include "ui/scroll.h"

static const char CODE_EDITOR_AREA[] = "Program";

typedef struct {
    Scroll scroll;
    float sideways;
    float height;  /* of the view, when it was last drawn */
    float aimed_x; /* where Up and Down aim, while the caret stays at `aimed_at` */
    size_t aimed_at;
    int clicks;     /* of the press that a drag began with */
    size_t pressed; /* its offset */
    uint64_t seen;  /* the caret and revision last scrolled to */
    SourcePlace followed;
    bool wants_focus;
    Completion completion;
    FindBar find;
} CodeEditor;

/* What the menus offer; the editor's own keys do the same. */
typedef enum {
    EDITOR_UNDO,
    EDITOR_REDO,
    EDITOR_CUT,
    EDITOR_COPY,
    EDITOR_PASTE,
    EDITOR_SELECT_ALL,
    EDITOR_FIND,
    EDITOR_REPLACE,
    EDITOR_FIND_NEXT,
    EDITOR_FIND_PREVIOUS,
    EDITOR_COMPLETE,
    EDITOR_COMMENT,
    EDITOR_INDENT,
    EDITOR_OUTDENT,
} EditorCommand;

void code_editor_free(CodeEditor *editor);

/* Returns the line, from 0, whose number was clicked, or -1. A document that is `locked` can only
 * be scrolled. */
int code_editor_draw(CodeEditor *editor, CodeDocument *document, CodeMarks marks, bool locked,
                     Ui *ui, Rect rect);

void code_editor_perform(CodeEditor *editor, CodeDocument *document, Ui *ui, EditorCommand command);
void code_editor_focus(CodeEditor *editor); /* and brings the caret into view */
void code_editor_go_to(CodeEditor *editor, CodeDocument *document,
                       size_t offset); /* and takes the focus */
void code_editor_page(CodeEditor *editor, int pages);

/* For the view: takes the current event if it is text or one of the editor's keys. */
void code_editor_take_keys(CodeEditor *editor, CodeDocument *document, const CodeMetrics *metrics,
                           Ui *ui);
