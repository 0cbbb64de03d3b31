#include "ui/text_edit.h"

#include "base/grapheme.h"
#include "base/str.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>
#include <unictype.h>

enum {
    DIRECTION_REACH = 4096, /* bytes: no text is laid out in longer pieces */
    LONGEST_WORD = 200,
};

static void forget_changes_from(TextEdit *edit, size_t first) {
    while (edit->history.count > first) {
        const TextChange change = ARRAY_POP(&edit->history);
        free(change.removed);
        free(change.added);
    }
    edit->applied = first;
}

void text_edit_free(TextEdit *edit) {
    forget_changes_from(edit, 0);
    ARRAY_FREE(&edit->history);
    buffer_free(&edit->text);
    edit->caret = edit->anchor = 0;
}

const char *text_edit_text(const TextEdit *edit) {
    return buffer_text(&edit->text);
}

size_t text_edit_selection_start(const TextEdit *edit) {
    return MIN(edit->caret, edit->anchor);
}

size_t text_edit_selection_end(const TextEdit *edit) {
    return MAX(edit->caret, edit->anchor);
}

static void splice(TextEdit *edit, size_t offset, size_t removed, const char *text) {
    const size_t length = strlen(text);
    buffer_splice(&edit->text, offset, removed, text, length);
    edit->caret = edit->anchor = offset + length;
    edit->leading = false;
    edit->revision++;
    edit->typing = false;
}

void text_edit_set(TextEdit *edit, const char *text) {
    char *copy = string_copy(text);
    forget_changes_from(edit, 0);
    splice(edit, 0, edit->text.length, copy);
    free(copy);
}

void text_edit_replace(TextEdit *edit, size_t start, size_t end, const char *text, bool joined) {
    const size_t length = strlen(text);
    if (start == end && length == 0)
        return;
    if (edit->limit && length > end - start &&
        edit->text.length - (end - start) + length > edit->limit) {
        edit->overflowed = true;
        return;
    }
    char *removed = string_copy_part(text_edit_text(edit) + start, end - start);
    const TextChange change = {.offset = start,
                               .caret = edit->caret,
                               .anchor = edit->anchor,
                               .removed = removed,
                               .added = string_copy(text),
                               .joined = joined && edit->applied > 0};
    forget_changes_from(edit, edit->applied);
    ARRAY_PUSH(&edit->history, change);
    edit->applied++;
    splice(edit, start, end - start, change.added);
}

static void replace_selection(TextEdit *edit, const char *text, bool joined) {
    text_edit_replace(edit, text_edit_selection_start(edit), text_edit_selection_end(edit), text,
                      joined);
}

void text_edit_insert(TextEdit *edit, const char *text) {
    replace_selection(edit, text, false);
}

bool text_edit_undo(TextEdit *edit) {
    if (edit->applied == 0)
        return false;
    for (bool more = true; more;) {
        const TextChange *change = &edit->history.items[--edit->applied];
        splice(edit, change->offset, strlen(change->added), change->removed);
        edit->caret = change->caret;
        edit->anchor = change->anchor;
        more = change->joined;
    }
    return true;
}

bool text_edit_redo(TextEdit *edit) {
    if (edit->applied == edit->history.count)
        return false;
    do {
        const TextChange *change = &edit->history.items[edit->applied++];
        splice(edit, change->offset, strlen(change->removed), change->added);
    } while (edit->applied < edit->history.count && edit->history.items[edit->applied].joined);
    return true;
}

void text_edit_move(TextEdit *edit, size_t offset, bool selecting) {
    edit->caret = MIN(offset, edit->text.length);
    if (!selecting)
        edit->anchor = edit->caret;
    edit->leading = false;
    edit->typing = false;
}

void text_edit_place(TextEdit *edit, TextPosition position, bool selecting) {
    text_edit_move(edit, position.offset, selecting);
    edit->leading = position.leading;
}

TextPosition text_edit_position(const TextEdit *edit) {
    return (TextPosition){.offset = edit->caret, .leading = edit->leading};
}

void text_edit_select_all(TextEdit *edit) {
    text_edit_move(edit, 0, false);
    text_edit_move(edit, edit->text.length, true);
}

size_t text_edit_line_start(const TextEdit *edit, size_t offset) {
    const char *text = text_edit_text(edit);
    while (offset > 0 && text[offset - 1] != '\n')
        offset--;
    return offset;
}

size_t text_edit_line_end(const TextEdit *edit, size_t offset) {
    return offset + strcspn(text_edit_text(edit) + offset, "\n");
}

typedef enum { RUN_BLANK, RUN_WORD, RUN_SIGN, RUN_LINE_END } Run;

static Run run_of(char character) {
    const unsigned char byte = (unsigned char)character;
    if (byte == '\n' || byte == '\0')
        return RUN_LINE_END;
    if (byte == ' ' || byte == '\t')
        return RUN_BLANK;
    return byte >= ASCII_END || byte == '_' || isalnum(byte) ? RUN_WORD : RUN_SIGN;
}

static size_t run_start(const char *text, size_t at, Run run) {
    while (at > 0 && run_of(text[at - 1]) == run)
        at--;
    return at;
}

static size_t run_end(const char *text, size_t at, Run run) {
    while (text[at] && run_of(text[at]) == run)
        at++;
    return at;
}

void text_edit_select_word(TextEdit *edit, size_t offset) {
    const char *text = text_edit_text(edit);
    const bool after_word = offset > 0 && run_of(text[offset - 1]) == RUN_WORD;
    const Run run = after_word || !text[offset] ? RUN_WORD : run_of(text[offset]);
    text_edit_move(edit, run_start(text, offset, run), false);
    text_edit_move(edit, run_end(text, offset, run), true);
}

static size_t before_caret(const TextEdit *edit, bool by_word) {
    const char *text = text_edit_text(edit);
    if (!by_word || edit->caret == 0 || text[edit->caret - 1] == '\n')
        return grapheme_previous(text, edit->caret);
    const size_t at = run_start(text, edit->caret, RUN_BLANK);
    return at == 0 || text[at - 1] == '\n' ? at : run_start(text, at, run_of(text[at - 1]));
}

static size_t after_caret(const TextEdit *edit, bool by_word) {
    const char *text = text_edit_text(edit);
    size_t at = edit->caret;
    if (!text[at])
        return at;
    if (!by_word || text[at] == '\n')
        return grapheme_next(text, edit->text.length, at);
    at = run_end(text, at, RUN_BLANK);
    return run_of(text[at]) == RUN_LINE_END ? at : run_end(text, at, run_of(text[at]));
}

static bool handle_movement(TextEdit *edit, Key key) {
    const bool selecting = key & KEY_SHIFT;
    const bool far = key & KEY_CTRL;
    const bool collapses = edit->caret != edit->anchor && !selecting && !far;
    size_t target;
    switch (key_code(key)) {
    case KEY_LEFT:
        target = collapses ? text_edit_selection_start(edit) : before_caret(edit, far);
        break;
    case KEY_RIGHT:
        target = collapses ? text_edit_selection_end(edit) : after_caret(edit, far);
        break;
    case KEY_HOME: target = far ? 0 : text_edit_line_start(edit, edit->caret); break;
    case KEY_END: target = far ? edit->text.length : text_edit_line_end(edit, edit->caret); break;
    default: return false;
    }
    text_edit_move(edit, target, selecting);
    return true;
}

static bool runs_right_to_left(const TextEdit *edit, size_t *at) {
    const int kind = uc_bidi_class(utf8_next(text_edit_text(edit), edit->text.length, at));
    return kind == UC_BIDI_R || kind == UC_BIDI_AL || kind == UC_BIDI_AN || kind == UC_BIDI_RLO;
}

static bool is_near_right_to_left(const TextEdit *edit) {
    const size_t end = MIN(edit->text.length, edit->caret + DIRECTION_REACH);
    for (size_t at = edit->caret - MIN(edit->caret, DIRECTION_REACH); at < end;) {
        if (runs_right_to_left(edit, &at))
            return true;
    }
    return false;
}

/* Over any blanks, and then over characters of one sort. */
static bool step_over_word(const TextEdit *edit, TextStep step, const void *line,
                           TextPosition *position, int way) {
    Run word = RUN_BLANK;
    int count = 0;
    for (TextPosition next = *position; count < LONGEST_WORD && step(line, &next, way); count++) {
        const Run run = run_of(text_edit_text(edit)[next.leading ? next.offset : next.offset - 1]);
        if (word != RUN_BLANK && run != word)
            break;
        word = run;
        *position = next;
    }
    return count > 0;
}

/* The end of the selection that lies that way. */
static TextPosition selection_edge(const TextEdit *edit, int way) {
    size_t first = text_edit_selection_start(edit);
    const bool leading = (way < 0) != runs_right_to_left(edit, &first);
    return (TextPosition){.offset = leading ? text_edit_selection_start(edit)
                                            : text_edit_selection_end(edit),
                          .leading = leading};
}

static TextPosition on_next_line(const TextEdit *edit, int way) {
    const size_t edge =
        way < 0 ? text_edit_line_start(edit, edit->caret) : text_edit_line_end(edit, edit->caret);
    if (edge == (way < 0 ? 0 : edit->text.length))
        return text_edit_position(edit);
    return (TextPosition){.offset = way < 0 ? edge - 1 : edge + 1};
}

bool text_edit_take_arrow(TextEdit *edit, Ui *ui, TextStep step, const void *line) {
    const Event *event = ui_event(ui);
    const Key arrow = event->key & ~(Key)(KEY_SHIFT | KEY_CTRL);
    if (event->kind != EVENT_KEY_DOWN || (arrow != KEY_LEFT && arrow != KEY_RIGHT) ||
        !is_near_right_to_left(edit))
        return false;
    const int way = arrow == KEY_LEFT ? -1 : 1;
    TextPosition position = text_edit_position(edit);
    if (edit->caret != edit->anchor && event->key == arrow)
        position = selection_edge(edit, way);
    else if (event->key & KEY_CTRL ? !step_over_word(edit, step, line, &position, way)
                                   : !step(line, &position, way))
        position = on_next_line(edit, way);
    text_edit_place(edit, position, event->key & KEY_SHIFT);
    ui_take_event(ui);
    return true;
}

static void copy_selection(const TextEdit *edit, Ui *ui) {
    const size_t start = text_edit_selection_start(edit);
    const size_t end = text_edit_selection_end(edit);
    if (start == end)
        return;
    char *text = string_copy_part(text_edit_text(edit) + start, end - start);
    ui_set_clipboard(ui, text);
    free(text);
}

static void paste(TextEdit *edit, Ui *ui) {
    const char *clipboard = ui_clipboard(ui);
    if (!edit->multiline)
        clipboard += strspn(clipboard, "\n");
    char *text = string_copy_part(clipboard, strcspn(clipboard, edit->multiline ? "" : "\n"));
    if (text[0])
        text_edit_insert(edit, text);
    free(text);
}

static void erase(TextEdit *edit, Key key) {
    if (edit->caret != edit->anchor)
        text_edit_insert(edit, "");
    else if (key_code(key) == KEY_BACKSPACE)
        text_edit_replace(edit, before_caret(edit, key & KEY_CTRL), edit->caret, "", false);
    else
        text_edit_replace(edit, edit->caret, after_caret(edit, key & KEY_CTRL), "", false);
}

static bool handle_key(TextEdit *edit, Ui *ui, Key key) {
    switch (key) {
    case KEY_CTRL | 'A': text_edit_select_all(edit); return true;
    case KEY_CTRL | 'C':
    case KEY_CTRL | KEY_INSERT: copy_selection(edit, ui); return true;
    case KEY_CTRL | 'X':
    case KEY_SHIFT | KEY_DELETE:
        copy_selection(edit, ui);
        text_edit_insert(edit, "");
        return true;
    case KEY_CTRL | 'V':
    case KEY_SHIFT | KEY_INSERT: paste(edit, ui); return true;
    case KEY_CTRL | 'Z': text_edit_undo(edit); return true;
    case KEY_CTRL | 'Y':
    case KEY_CTRL | KEY_SHIFT | 'Z': text_edit_redo(edit); return true;
    default: break;
    }
    if (key & KEY_ALT)
        return false;
    if (key_code(key) != KEY_BACKSPACE && key_code(key) != KEY_DELETE)
        return handle_movement(edit, key);
    erase(edit, key);
    return true;
}

bool text_edit_handle(TextEdit *edit, Ui *ui) {
    const Event *event = ui_event(ui);
    if (event->kind == EVENT_TEXT) {
        if ((uint8_t)event->text[0] >= ' ' && utf8_valid(event->text, strlen(event->text))) {
            /* Undo takes back a word at a time. */
            replace_selection(edit, event->text, edit->typing && event->text[0] != ' ');
            edit->typing = true;
        }
    } else if (event->kind != EVENT_KEY_DOWN || !handle_key(edit, ui, event->key)) {
        return false;
    }
    ui_take_event(ui);
    return true;
}
