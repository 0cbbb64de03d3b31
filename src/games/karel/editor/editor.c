#include "games/karel/editor/editor.h"

#include "base/hash.h"
#include "ui/caret.h"

static const float BAR_HEIGHT = 10;
static const float SHORTEST_THUMB = 28;
static const float GHOST_OPACITY = 0.35F;
enum {
    CONTEXT_LINES = 2,
    SIDEWAYS_COLUMNS = 4,
    CLICK_KINDS = 3,
    DRAG_SCROLL_MS = 30,
};

/* One pass over the view. */
typedef struct {
    CodeEditor *editor;
    CodeDocument *document;
    Listing listing;
    Ui *ui;
    Rect gutter;
    Rect text;
} Pass;

void code_editor_free(CodeEditor *editor) {
    find_bar_free(&editor->find);
    *editor = (CodeEditor){0};
}

void code_editor_page(CodeEditor *editor, int pages) {
    editor->scroll.offset += (float)pages * (editor->height - ROW_HEIGHT);
}

void code_editor_focus(CodeEditor *editor) {
    editor->seen = 0;
    editor->wants_focus = true;
}

void code_editor_go_to(CodeEditor *editor, CodeDocument *document, size_t offset) {
    text_edit_move(&document->edit, offset, false);
    editor->completion.count = 0;
    code_editor_focus(editor);
}

static float line_top(const Pass *pass, int line) {
    return SPACE + (float)line * pass->listing.metrics.line_height;
}

static Rect row_of(const Pass *pass, int line) {
    const float y = pass->text.y + line_top(pass, line) -
                    draw_snap(pass->ui->draw, pass->editor->scroll.offset);
    return (Rect){pass->gutter.x, y, pass->gutter.w + pass->text.w,
                  pass->listing.metrics.line_height};
}

/* It may lie before the first line or after the last. */
static int line_under(const Pass *pass, float y) {
    return (int)floorf((y - row_of(pass, 0).y) / pass->listing.metrics.line_height);
}

static bool has_line(const Pass *pass, int line) {
    return line >= 0 && line < code_line_count(pass->document);
}

static CodeRuler ruler_of(const Pass *pass, int line) {
    return code_ruler(pass->ui, &pass->listing.metrics, pass->document, line);
}

static float x_of(const Pass *pass, TextPosition position) {
    const CodeRuler ruler = ruler_of(pass, code_line_at(pass->document, position.offset));
    return (float)code_x_of(&ruler, position);
}

static TextPosition position_under(const Pass *pass, Vec pointer) {
    const int line = line_under(pass, pointer.y);
    if (!has_line(pass, line))
        return (TextPosition){.offset = line < 0 ? 0 : pass->document->edit.text.length};
    const CodeRuler ruler = ruler_of(pass, line);
    return code_position_at(&ruler, pointer.x - pass->text.x + pass->editor->sideways);
}

/* The room that an input method's composition takes after the caret. */
static float composed_width(const Pass *pass) {
    return pass->listing.focused ? ui_composition_width(pass->ui, pass->listing.metrics.font) : 0;
}

static void reveal(const Pass *pass, TextPosition position, int context_lines) {
    CodeEditor *editor = pass->editor;
    const CodeMetrics *metrics = &pass->listing.metrics;
    const float context = (float)context_lines * metrics->line_height + SPACE;
    scroll_reveal(&editor->scroll, pass->text.h,
                  line_top(pass, code_line_at(pass->document, position.offset)) - context,
                  metrics->line_height + 2 * context);
    const float x = x_of(pass, position);
    const float margin = SIDEWAYS_COLUMNS * metrics->advance;
    if (x < editor->sideways + margin)
        editor->sideways = x < pass->text.w - margin ? 0 : x - margin;
    editor->sideways = fmaxf(editor->sideways, x + composed_width(pass) + margin - pass->text.w);
}

/* The view moves only when the caret or the lit place does, so that the player can scroll away from
 * either. */
static void follow(const Pass *pass, bool dragging) {
    CodeEditor *editor = pass->editor;
    const TextEdit *edit = &pass->document->edit;
    const SourcePlace place = pass->listing.marks.place;
    const uint64_t caret =
        hash_mix(hash_mix(edit->leading, (uint64_t)composed_width(pass) * 2), edit->caret);
    /* Never 0, which `seen` is set to so that the caret is shown. */
    const uint64_t now = hash_mix(hash_mix(edit->revision, caret), edit->anchor) | 1;
    const bool resized = editor->height != pass->text.h;
    const bool moved =
        place.offset != editor->followed.offset || place.line != editor->followed.line;
    const bool all = edit->anchor == 0 && edit->caret == edit->text.length && !dragging;
    const bool lit = place.line > 0 && (moved || resized);
    if (lit)
        reveal(pass, (TextPosition){.offset = (size_t)place.offset, .leading = true},
               CONTEXT_LINES);
    else if ((now != editor->seen && !all) || (resized && pass->listing.focused))
        reveal(pass, text_edit_position(edit), !dragging);
    /* A program that is only being shown starts at its margin, wherever its caret waits. */
    if (editor->height == 0 && !lit && !pass->listing.focused && !editor->wants_focus)
        editor->sideways = 0;
    editor->seen = now;
    editor->followed = place;
    editor->height = pass->text.h;
}

/* The character, word or line at an offset, by the number of clicks. */
static void select_unit(TextEdit *edit, size_t offset, int clicks) {
    if (clicks == 2) {
        text_edit_select_word(edit, offset);
        return;
    }
    text_edit_move(edit, clicks == 1 ? offset : text_edit_line_start(edit, offset), false);
    if (clicks > 2)
        text_edit_move(edit, text_edit_line_end(edit, offset) + 1, true);
}

/* A drag after a double or triple click selects whole words or lines: from the far side of the one
 * first pressed to the far side of the one under the pointer. */
static void select_by_pointer(const Pass *pass, const Touch *touch) {
    CodeEditor *editor = pass->editor;
    TextEdit *edit = &pass->document->edit;
    if (!touch->held || touch->button != POINTER_LEFT)
        return;
    const bool outside =
        touch->pointer.y < pass->text.y || touch->pointer.y > rect_bottom(pass->text);
    if (outside)
        ui_wake_in(pass->ui, DRAG_SCROLL_MS);
    if (!touch->pressed && !touch->moved && !(outside && pass->ui->drawing))
        return;
    const TextPosition position = position_under(pass, touch->pointer);
    const size_t offset = position.offset;
    if (touch->pressed) {
        editor->clicks = (MAX(touch->clicks, 1) - 1) % CLICK_KINDS + 1;
        editor->pressed = touch->modifiers & KEY_SHIFT ? edit->anchor : offset;
        editor->completion.count = 0;
        editor->aimed_at = SIZE_MAX;
    }
    select_unit(edit, MIN(editor->pressed, edit->text.length), editor->clicks);
    const size_t start = edit->anchor;
    const size_t end = edit->caret;
    select_unit(edit, offset, editor->clicks);
    const size_t target = offset < start ? edit->anchor : MAX(edit->caret, end);
    text_edit_move(edit, offset < start ? end : start, false);
    text_edit_place(edit, target == offset ? position : (TextPosition){.offset = target}, true);
}

static float widest_in_view(const Pass *pass) {
    const int last =
        MIN(line_under(pass, rect_bottom(pass->text)), code_line_count(pass->document) - 1);
    float widest = 0;
    for (int i = MAX(0, line_under(pass, pass->text.y)); i <= last; i++) {
        const CodeRuler ruler = ruler_of(pass, i);
        widest = fmaxf(widest,
                       (float)code_line_width(&ruler, pass->editor->sideways + 2 * pass->text.w));
    }
    return widest + composed_width(pass);
}

static void turn_wheel_sideways(const Pass *pass) {
    const Event *event = ui_event(pass->ui);
    const bool shifted = event->key & KEY_SHIFT;
    if (event->kind != EVENT_WHEEL || (!shifted && fabsf(event->wheel.x) <= fabsf(event->wheel.y)))
        return;
    pass->editor->sideways += (event->wheel.x - (shifted ? event->wheel.y : 0)) * SIDEWAYS_COLUMNS *
                              pass->listing.metrics.advance;
    ui_take_event(pass->ui);
}

static void run_sideways_bar(const Pass *pass) {
    Ui *ui = pass->ui;
    float *sideways = &pass->editor->sideways;
    Rect room = pass->text;
    const float widest = widest_in_view(pass);
    const float whole = widest + SIDEWAYS_COLUMNS * pass->listing.metrics.advance;
    const float hidden = fmaxf(0, whole - room.w);
    *sideways = CLAMP(*sideways, 0, hidden);
    if (widest <= room.w && *sideways == 0)
        return;
    const Rect bar = cut_bottom(&room, BAR_HEIGHT, 0);
    const Touch touch = ui_area(ui, "sideways bar", bar, AREA_KEEPS_FOCUS);
    const float length = fmaxf(SHORTEST_THUMB, bar.w * bar.w / whole);
    const float travel = fmaxf(1, bar.w - length);
    if (touch.pressed || touch.moved) {
        const float share = (touch.pointer.x - bar.x - length / 2) / travel;
        *sideways = CLAMP(share, 0.0F, 1.0F) * hidden;
    }
    const Rect thumb = {bar.x + travel * *sideways / hidden, bar.y, length, bar.h};
    draw_round(ui->draw, rect_inset(thumb, 2, 2), BAR_HEIGHT,
               color_fade(ui->theme->muted, touch.hovered || touch.held ? 1 : 0.5F));
}

/* A problem's message shows while the pointer rests on its line's number. */
static int run_gutter(const Pass *pass, const Touch *touch) {
    const int line = line_under(pass, touch->pointer.y);
    if (!touch->hovered || !has_line(pass, line))
        return -1;
    const Diagnostic *problem = code_problem_on(&pass->listing, line);
    if (problem)
        ui_tooltip(pass->ui, problem->message);
    ui_set_cursor(pass->ui, CURSOR_HAND);
    return line;
}

static void draw_lines(Pass *pass, Rect view, int pointed) {
    Ui *ui = pass->ui;
    const int count = code_line_count(pass->document);
    scroll_begin(ui, &pass->editor->scroll, view, line_top(pass, count) + SPACE);
    pass->text.w = rect_right(draw_clip(ui->draw)) - pass->text.x;
    pass->listing.sideways = draw_snap(ui->draw, pass->editor->sideways);
    const int last = MIN(line_under(pass, rect_bottom(view)), count - 1);
    for (int i = MAX(0, line_under(pass, view.y)); ui->drawing && i <= last; i++) {
        code_draw_line(&pass->listing, ui, i, row_of(pass, i));
    }
    if (pointed >= 0)
        code_draw_breakpoint(ui, row_of(pass, pointed), GHOST_OPACITY);
    run_sideways_bar(pass);
    scroll_end(ui);
}

static void draw_completion(const Pass *pass, Rect view) {
    Completion *completion = &pass->editor->completion;
    const size_t caret = pass->document->edit.caret;
    if ((!pass->listing.focused && !pass->editor->wants_focus) || completion->start > caret)
        completion->count = 0;
    if (completion->count == 0)
        return;
    Rect word = row_of(pass, code_line_at(pass->document, caret));
    word.x = pass->text.x +
             x_of(pass, (TextPosition){.offset = completion->start, .leading = true}) -
             pass->editor->sideways;
    if (rect_contains(view, (Vec){view.x, word.y}))
        completion_draw(completion, pass->document, pass->ui, word, view);
}

int code_editor_draw(CodeEditor *editor, CodeDocument *document, CodeMarks marks, bool locked,
                     Ui *ui, Rect rect) {
    if (!locked && find_bar_draw(&editor->find, document, ui, &rect))
        editor->wants_focus = true;
    if (editor->wants_focus && !locked)
        ui_focus(ui, CODE_EDITOR_AREA);
    editor->wants_focus = false;
    Pass pass = {.editor = editor,
                 .document = document,
                 .listing = {.document = document,
                             .metrics = code_metrics(ui, document, rect.w),
                             .marks = marks},
                 .ui = ui,
                 .text = rect};
    pass.gutter = cut_left(&pass.text, pass.listing.metrics.gutter, 0);

    const Touch touch =
        ui_area(ui, locked ? "Other file" : CODE_EDITOR_AREA, pass.text, locked ? 0 : AREA_TEXT);
    if (!locked)
        select_by_pointer(&pass, &touch);
    if (touch.focused)
        code_editor_take_keys(editor, document, &pass.listing.metrics, ui);
    if (touch.hovered)
        turn_wheel_sideways(&pass);
    pass.listing.focused = touch.focused;
    pass.listing.find = editor->find.open ? &editor->find : NULL;
    follow(&pass, touch.held);

    const Touch gutter = ui_area(ui, "Line numbers", pass.gutter, AREA_KEEPS_FOCUS);
    const int pointed = locked ? -1 : run_gutter(&pass, &gutter);
    draw_lines(&pass, rect, pointed);
    draw_completion(&pass, rect);
    return gutter.clicked ? pointed : -1;
}
