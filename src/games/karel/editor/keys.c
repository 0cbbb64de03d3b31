/* What the keys and the menus do to a document. */
#include "games/karel/editor/editor.h"
#include "games/karel/editor/typing.h"

static const struct {
    Key key;
    EditorCommand command;
} SHORTCUTS[] = {
    {.key = KEY_CTRL | 'X', .command = EDITOR_CUT},
    {.key = KEY_CTRL | 'C', .command = EDITOR_COPY},
    {.key = KEY_TAB, .command = EDITOR_INDENT},
    {.key = KEY_SHIFT | KEY_TAB, .command = EDITOR_OUTDENT},
};

void code_editor_perform(CodeEditor *editor, CodeDocument *document, Ui *ui,
                         EditorCommand command) {
    TextEdit *edit = &document->edit;
    FindBar *find = &editor->find;
    const bool steps = command == EDITOR_FIND_NEXT || command == EDITOR_FIND_PREVIOUS;
    if (steps && find->query.edit.text.length == 0)
        command = EDITOR_FIND;
    editor->completion.count = 0;
    switch (command) {
    case EDITOR_UNDO: text_edit_undo(edit); break;
    case EDITOR_REDO: text_edit_redo(edit); break;
    case EDITOR_CUT:
    case EDITOR_COPY: code_copy(document, ui, command == EDITOR_CUT); break;
    case EDITOR_PASTE: code_paste(document, ui); break;
    case EDITOR_SELECT_ALL:
        text_edit_move(edit, 0, false);
        text_edit_move(edit, edit->text.length, true);
        break;
    case EDITOR_FIND:
    case EDITOR_REPLACE: find_bar_open(find, document, command == EDITOR_REPLACE); return;
    case EDITOR_FIND_NEXT:
    case EDITOR_FIND_PREVIOUS:
        find_bar_step(find, document, command == EDITOR_FIND_NEXT ? 1 : -1);
        return;
    case EDITOR_COMPLETE: completion_update(&editor->completion, document, true); break;
    case EDITOR_COMMENT: code_toggle_comment(document); break;
    case EDITOR_INDENT: code_indent_more(document); break;
    case EDITOR_OUTDENT: code_indent_less(document); break;
    }
    code_document_sync(document);
    editor->wants_focus = true;
}

static void move_by_lines(CodeEditor *editor, CodeDocument *document, const CodeMetrics *metrics,
                          Ui *ui, int lines) {
    TextEdit *edit = &document->edit;
    const int from = code_line_at(document, edit->caret);
    const int to = from + lines;
    if (editor->aimed_at != edit->caret) {
        const CodeRuler ruler = code_ruler(ui, metrics, document, from);
        editor->aimed_x = (float)code_x_of(&ruler, text_edit_position(edit));
    }
    TextPosition target = {.offset = to < 0 ? 0 : edit->text.length};
    if (to >= 0 && to < code_line_count(document)) {
        const CodeRuler ruler = code_ruler(ui, metrics, document, to);
        target = code_position_at(&ruler, editor->aimed_x);
    }
    text_edit_place(edit, target, ui_event(ui)->key & KEY_SHIFT);
    editor->aimed_at = target.offset;
}

/* To the start of the line's code, and from there to the margin. */
static void move_home(CodeDocument *document, bool selecting) {
    const int line = code_line_at(document, document->edit.caret);
    const size_t start = code_line_start(document, line);
    const size_t code = start + code_indent(code_line(document, line));
    text_edit_move(&document->edit, document->edit.caret == code ? start : code, selecting);
}

static bool handle_key(CodeEditor *editor, CodeDocument *document, const CodeMetrics *metrics,
                       Ui *ui, Key key) {
    for (int i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        if (SHORTCUTS[i].key != key)
            continue;
        code_editor_perform(editor, document, ui, SHORTCUTS[i].command);
        return true;
    }
    const int page = MAX(1, (int)(editor->height / metrics->line_height) - 1);
    const int way = key_code(key) == KEY_UP || key_code(key) == KEY_PAGE_UP ? -1 : 1;
    switch (key & ~(Key)KEY_SHIFT) {
    case KEY_UP:
    case KEY_DOWN: move_by_lines(editor, document, metrics, ui, way); return true;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        move_by_lines(editor, document, metrics, ui, way * page);
        editor->scroll.offset += (float)(way * page) * metrics->line_height;
        return true;
    case KEY_HOME: move_home(document, key & KEY_SHIFT); return true;
    case KEY_ENTER: code_break_line(document); return true;
    case KEY_BACKSPACE: return code_erase_indent(document);
    case KEY_ESCAPE:
        if (!editor->find.open)
            return false;
        editor->find.open = false;
        return true;
    default: return false;
    }
}

void code_editor_take_keys(CodeEditor *editor, CodeDocument *document, const CodeMetrics *metrics,
                           Ui *ui) {
    const Event event = *ui_event(ui);
    Completion *completion = &editor->completion;
    if (completion_handle(completion, document, ui))
        return;
    if (event.kind == EVENT_KEY_DOWN && handle_key(editor, document, metrics, ui, event.key)) {
        ui_take_event(ui);
        completion->count = 0;
        return;
    }
    const CodeRuler ruler =
        code_ruler(ui, metrics, document, code_line_at(document, document->edit.caret));
    if (!text_edit_take_arrow(&document->edit, ui, code_position_step, &ruler) &&
        !text_edit_handle(&document->edit, ui))
        return;
    code_document_sync(document);
    editor->aimed_at = SIZE_MAX;
    if (event.kind == EVENT_TEXT)
        code_align_typed(document);
    if (event.kind == EVENT_TEXT || (completion->count > 0 && event.key == KEY_BACKSPACE)) {
        completion_update(completion, document, false);
    } else {
        completion->count = 0;
    }
}
