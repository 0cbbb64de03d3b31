#include "games/karel/scene/code/variables.h"

#include "base/hash.h"
#include "base/str.h"
#include "games/karel/scene/code/scrolling.h"
#include "ui/art.h"

#include <string.h>

static const float CODE_SIZE = 13;
static const float INDENT = 14;
static const float CHEVRON_SIZE = 8;

/* Objects may lead back to each other, so the tree has no end of its own. */
enum { MOST_ROWS = 1200, DEEPEST_ROW = 12 };

static const Font FONT = {.face = FACE_MONO, .size = CODE_SIZE};

static size_t find_opened(const VariableTree *tree, uint64_t path) {
    size_t at = 0;
    while (at < tree->opened.count && tree->opened.items[at] != path)
        at++;
    return at;
}

static void add_rows(VariableTree *tree, const Machine *machine, const MachineVariables *list,
                     VariableRow above) {
    for (size_t i = 0; i < list->count && (above.depth < 0 || tree->rows.count < MOST_ROWS); i++) {
        VariableRow row = {.variable = list->items[i],
                           .path = hash_string(above.path, list->items[i].name),
                           .depth = above.depth + 1};
        row.variable.opens &= row.depth < DEEPEST_ROW;
        row.variable.global |= above.variable.global;
        row.open = row.variable.opens && find_opened(tree, row.path) < tree->opened.count;
        ARRAY_PUSH(&tree->rows, row);
        if (!row.open || tree->rows.count >= MOST_ROWS)
            continue;
        MachineVariables parts = {0};
        machine_parts(machine, row.variable.value, &parts);
        add_rows(tree, machine, &parts, row);
        ARRAY_FREE(&parts);
    }
}

void karel_variables_read(VariableTree *tree, const Machine *machine, int level) {
    MachineVariables variables = {0};
    if (machine)
        machine_variables(machine, level, &variables);
    tree->rows.count = 0;
    add_rows(tree, machine, &variables, (VariableRow){.depth = -1});
    ARRAY_FREE(&variables);
}

void karel_variables_free(VariableTree *tree) {
    ARRAY_FREE(&tree->rows);
    ARRAY_FREE(&tree->opened);
}

bool karel_variables_any(const VariableTree *tree, bool open) {
    for (size_t i = 0; i < tree->rows.count; i++)
        if (tree->rows.items[i].variable.opens && tree->rows.items[i].open == open)
            return true;
    return false;
}

static void set_open(VariableTree *tree, uint64_t path, bool open) {
    const size_t at = find_opened(tree, path);
    if (open && at == tree->opened.count)
        ARRAY_PUSH(&tree->opened, path);
    else if (!open && at < tree->opened.count)
        ARRAY_REMOVE(&tree->opened, at);
}

void karel_variables_open_more(VariableTree *tree) {
    for (size_t i = 0; i < tree->rows.count; i++)
        if (tree->rows.items[i].variable.opens)
            set_open(tree, tree->rows.items[i].path, true);
}

void karel_variables_close_all(VariableTree *tree) {
    tree->opened.count = 0;
}

/* `margin` is the room for a chevron, which all rows leave if any has one. */
static void draw_row(VariableTree *tree, Ui *ui, const VariableRow *row, Rect rect, float margin) {
    const MachineVariable *variable = &row->variable;
    const Touch touch = ui_area(ui, "Variable", rect, AREA_KEEPS_FOCUS);
    cut_left(&rect, fminf((float)row->depth * INDENT, rect.w / 2), 0);
    const Rect handle = cut_left(&rect, margin, 0);
    char *text = string_printf("%s = %s", variable->name, variable->text);
    if (draw_text_width(ui->draw, FONT, text, strlen(text)) > rect.w)
        ui_tooltip(ui, text);
    ui_label_font(ui, rect, FONT, ALIGN_LEFT, variable->global ? ui->theme->muted : ui->theme->ink,
                  text);
    free(text);
    if (!variable->opens)
        return;
    ui_chevron(ui, (Vec){handle.x + CHEVRON_SIZE / 2 + 1, handle.y + handle.h / 2}, CHEVRON_SIZE,
               !row->open, row->open, touch.hovered ? ui->theme->accent : ui->theme->muted);
    if (touch.hovered)
        ui_set_cursor(ui, CURSOR_HAND);
    if (touch.clicked)
        set_open(tree, row->path, !row->open);
}

void karel_variables_draw(VariableTree *tree, Ui *ui, Rect rect) {
    const float height = (float)tree->rows.count * VARIABLE_ROW_HEIGHT;
    const float margin =
        karel_variables_any(tree, true) || karel_variables_any(tree, false) ? INDENT : 0;
    Rect content = karel_begin_scrolling(ui, "Variables", &tree->scroll, rect, height);
    for (size_t i = 0; i < tree->rows.count && content.y < rect_bottom(rect); i++) {
        const Rect row = cut_top(&content, VARIABLE_ROW_HEIGHT, 0);
        if (rect_bottom(row) >= rect.y)
            draw_row(tree, ui, &tree->rows.items[i], row, margin);
    }
    scroll_end(ui);
}
