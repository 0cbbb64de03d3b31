#include "games/karel/scene/classroom/mark/table.h"

#include "games/karel/classroom/reports/marks.h"
#include "ui/art.h"

#include <string.h>

static const float TALL_ROW = 40;
static const float SHORT_ROW = 32;
static const float ROOMY_HEIGHT = 520;
static const float NAME_WIDTH = 132;
static const float NAME_MOST_WIDTH = 280;
static const float COLUMN_WIDTH = 80;
static const float COLUMN_MOST_WIDTH = 124;
static const float TOTAL_WIDTH = 48;
static const float GOOD_TINT = 0.1F;
static const float NOTE_RADIUS = 3;
static const float PAGER_WIDTH = 28;

/* One pass over the table. */
typedef struct {
    ClassTable *table;
    const Classroom *room;
    const ClassNotes *notes;
    Ui *ui;
    float row_height;
    float left; /* of the names */
    float name_width;
    float column_width;
    int columns; /* in view */
    float right; /* of the totals */
} Pass;

void karel_table_choose(ClassTable *table, const Classroom *room, int student, int problem) {
    table->student = CLAMP(student, 0, karel_class_students(room) - 1);
    table->problem = CLAMP(problem, 0, karel_class_problems(room) - 1);
    table->reveal = true;
}

static bool is_failure(const Classroom *room, const Cell *cell, int problem, bool any_rule) {
    if (cell->status != CELL_GRADED)
        return cell->status == CELL_INVALID;
    return cell->first_failure >= 0 ||
           (cell->findings.count > 0 &&
            (any_rule || cell->points < room->assignment->items[problem].points));
}

static bool choose_next(ClassTable *table, const Classroom *room, bool alike, bool any_rule) {
    const int students = karel_class_students(room);
    const int cells = students * karel_class_problems(room);
    for (int step = 1; step < cells; step++) {
        const int at = (table->problem * students + table->student + step) % cells;
        const int student = at % students;
        const int problem = at / students;
        if (!karel_class_row_is_marked(room, student))
            continue;
        const Cell *cell = karel_class_cell(room, student, problem);
        const bool matches =
            !alike || (problem == table->problem &&
                       cell->failure == karel_class_cell(room, table->student, problem)->failure);
        if (matches && is_failure(room, cell, problem, any_rule)) {
            karel_table_choose(table, room, student, problem);
            return true;
        }
    }
    return false;
}

/* Most of a class may break a rule that costs nothing, which would bury the programs that fail. */
bool karel_table_next_failure(ClassTable *table, const Classroom *room, bool alike) {
    return choose_next(table, room, alike, false) || choose_next(table, room, alike, true);
}

static Rect name_rect(const Pass *pass, Rect row) {
    return (Rect){pass->left, row.y, pass->name_width - SPACE, row.h};
}

static Rect column_rect(const Pass *pass, Rect row, int column) {
    return (Rect){pass->left + pass->name_width + (float)column * pass->column_width, row.y,
                  pass->column_width, row.h};
}

static Rect total_rect(const Pass *pass, Rect row) {
    return (Rect){pass->right - TOTAL_WIDTH, row.y, TOTAL_WIDTH, row.h};
}

static void draw_rule(Ui *ui, Rect row, float y) {
    draw_rect(ui->draw, (Rect){row.x, y, row.w, 1}, ui->theme->border);
}

static bool draw_pager(Ui *ui, Rect rect, int way, bool enabled) {
    const Touch touch = ui_area(ui, "More problems", rect, 0);
    ui_tooltip(ui, way < 0 ? "Earlier problems" : "Later problems");
    ui_chevron(ui, rect_center(rect), SPACE + 2, way, 0,
               enabled ? ui->theme->accent : ui->theme->border);
    return enabled && touch.clicked;
}

static void draw_heading(const Pass *pass, Rect row) {
    Ui *ui = pass->ui;
    ClassTable *table = pass->table;
    const int hidden = karel_class_problems(pass->room) - pass->columns;
    Rect name = name_rect(pass, row);
    if (hidden > 0) {
        const Rect later = cut_right(&name, PAGER_WIDTH, 0);
        table->first_column -=
            draw_pager(ui, cut_right(&name, PAGER_WIDTH, 0), -1, table->first_column > 0);
        table->first_column += draw_pager(ui, later, 1, table->first_column < hidden);
    }
    ui_label(ui, name, STYLE_CAPTION, ALIGN_LEFT, "STUDENT");
    for (int i = 0; i < pass->columns; i++) {
        const char *title = pass->room->assignment->items[table->first_column + i].title;
        const Rect rect = rect_inset(column_rect(pass, row, i), 2, 0);
        ui_area(ui, "Problem", rect, AREA_KEEPS_FOCUS);
        ui_tooltip(ui, title);
        if (!strchr(title, ' ')) { /* one word is cut, not broken */
            ui_label(ui, rect, STYLE_CAPTION, ALIGN_CENTER, title);
            continue;
        }
        const float height =
            fminf(ui_paragraph_height(ui, rect.w, STYLE_CAPTION, title), TALL_ROW - 2);
        ui_paragraph(ui, layout_center(rect, rect.w, height), STYLE_CAPTION, ALIGN_CENTER, 0,
                     title);
    }
    ui_label(ui, total_rect(pass, row), STYLE_CAPTION, ALIGN_RIGHT, "TOTAL");
    draw_rule(ui, row, rect_bottom(row) - 1);
}

static void draw_foot(const Pass *pass, Rect row) {
    Ui *ui = pass->ui;
    draw_rule(ui, row, row.y);
    ui_label(ui, name_rect(pass, row), STYLE_SMALL, ALIGN_LEFT, "Passed every world");
    for (int i = 0; ui->drawing && i < pass->columns; i++) {
        const double rate = karel_class_pass_rate(pass->room, pass->table->first_column + i);
        ui_label_colored(ui, column_rect(pass, row, i), STYLE_NUMBER, ALIGN_CENTER,
                         ui->theme->muted,
                         rate < 0 ? "–" : format_label("%.0f%%", rate * PERCENT).text);
    }
}

/* Changed points are shown in place of the worlds passed, and a dot stands for a comment. */
static void draw_cell(const Pass *pass, Rect rect, int student, int problem) {
    Ui *ui = pass->ui;
    const Theme *theme = ui->theme;
    const Cell *cell = karel_class_cell(pass->room, student, problem);
    const CellScore score = karel_cell_score(pass->room, pass->notes, student, problem);
    Label label = karel_cell_label(pass->room, student, problem);
    Color ink = theme->bad;
    Color tint = theme->bad_tint;
    if (score.changed) {
        label =
            format_label("%s pt%s", karel_points_label(score.points).text, score.stale ? " ?" : "");
        ink = score.stale ? theme->bad : theme->accent;
        tint = score.stale ? theme->bad_tint : theme->tint;
    } else if (cell->status == CELL_MISSING) {
        ink = theme->muted;
        tint = theme->sunken;
    } else if (cell->status == CELL_GRADED && cell->first_failure < 0) {
        ink = color_mix(theme->good, theme->ink, 2 * GOOD_TINT);
        tint = color_mix(theme->panel, theme->good, GOOD_TINT);
        if (cell->findings.count > 0)
            label = format_label("%s *", label.text);
    } else if (cell->is_starter) {
        label = format_label("starter");
    }
    const bool is_count = score.changed || (cell->status == CELL_GRADED && !cell->is_starter);
    draw_round(ui->draw, rect, CONTROL_RADIUS - 2, tint);
    ui_label_colored(ui, rect, is_count ? STYLE_STRONG : STYLE_SMALL, ALIGN_CENTER, ink,
                     label.text);
    if (*score.comment) {
        draw_disc(ui->draw, (Vec){rect_right(rect) - 2 * NOTE_RADIUS, rect.y + 2 * NOTE_RADIUS},
                  NOTE_RADIUS, theme->accent);
    }
}

static void draw_name(const Pass *pass, Rect rect, const Student *student) {
    Ui *ui = pass->ui;
    const bool is_stranger = pass->room->roster.kind != ROSTER_NONE && student->roster_row < 0;
    if (student->late || is_stranger) {
        const char *word = is_stranger ? "not listed" : "late";
        const float width = ui_text_width(ui, STYLE_SMALL, word) + SPACE_GAP - SPACE_HALF;
        const Rect tag = layout_center(cut_right(&rect, width, SPACE_HALF), width, CAPTION_HEIGHT);
        draw_round(ui->draw, tag, SPACE_HALF, ui->theme->sunken);
        ui_label(ui, tag, STYLE_SMALL, ALIGN_CENTER, word);
    }
    ui_label(ui, rect,
             student == karel_class_student(pass->room, pass->table->student) ? STYLE_STRONG
                                                                              : STYLE_BODY,
             ALIGN_LEFT, student->name);
}

static void draw_row(const Pass *pass, Rect row, int student) {
    Ui *ui = pass->ui;
    const bool marked = karel_class_row_is_marked(pass->room, student);
    draw_name(pass, name_rect(pass, row), karel_class_student(pass->room, student));
    for (int i = 0; i < pass->columns; i++) {
        const int problem = pass->table->first_column + i;
        const Rect rect = rect_inset(column_rect(pass, row, i), SPACE_HALF - 1, SPACE_HALF);
        if (marked)
            draw_cell(pass, rect, student, problem);
        else
            ui_label(ui, rect, STYLE_MUTED, ALIGN_CENTER, "·");
        if (student == pass->table->student && problem == pass->table->problem)
            draw_outline(ui->draw, rect_inset(rect, -1, -1), CONTROL_RADIUS - 1, 2,
                         ui->theme->accent);
    }
    if (marked) {
        ui_label(ui, total_rect(pass, row), STYLE_NUMBER, ALIGN_RIGHT,
                 karel_points_label(karel_student_points(pass->room, pass->notes, student)).text);
    }
    draw_rule(ui, row, rect_bottom(row));
}

static bool follow_pointer(const Pass *pass, const Touch *touch, Rect content) {
    ClassTable *table = pass->table;
    const int student = (int)((touch->pointer.y - content.y) / pass->row_height);
    const float across = touch->pointer.x - pass->left - pass->name_width;
    const int column = across < 0 ? -1 : (int)(across / pass->column_width);
    const bool on_cell = column >= 0 && column < pass->columns;
    if (!touch->pressed || student >= karel_class_students(pass->room))
        return false;
    karel_table_choose(table, pass->room, student,
                       on_cell ? table->first_column + column : table->problem);
    return on_cell && touch->clicks == 2;
}

static void lay_out_columns(Pass *pass, Rect rect) {
    ClassTable *table = pass->table;
    const int problems = karel_class_problems(pass->room);
    pass->left = rect.x + SPACE_GAP;
    pass->right = rect_right(rect) - SPACE_GAP;
    const float room = pass->right - pass->left - TOTAL_WIDTH;
    pass->columns = CLAMP((int)((room - NAME_WIDTH) / COLUMN_WIDTH), 1, problems);
    pass->name_width =
        CLAMP(room - (float)pass->columns * COLUMN_MOST_WIDTH, NAME_WIDTH, NAME_MOST_WIDTH);
    pass->column_width =
        floorf(fminf((room - pass->name_width) / (float)pass->columns, NAME_WIDTH));
    if (table->reveal) {
        table->first_column =
            CLAMP(table->first_column, table->problem - pass->columns + 1, table->problem);
    }
    table->first_column = CLAMP(table->first_column, 0, problems - pass->columns);
}

bool karel_table_draw(ClassTable *table, const ClassSession *session, Ui *ui, Rect rect) {
    Pass pass = {.table = table,
                 .room = &session->room,
                 .notes = &session->notes,
                 .ui = ui,
                 .row_height = rect.h >= ROOMY_HEIGHT ? TALL_ROW : SHORT_ROW};
    const int students = karel_class_students(pass.room);
    ui_panel(ui, rect, NULL);
    rect = rect_inset(rect, 1, 1);
    lay_out_columns(&pass, rect);
    draw_heading(&pass, cut_top(&rect, TALL_ROW + 2, 0));
    draw_foot(&pass, cut_bottom(&rect, pass.row_height + SPACE_HALF, 0));
    table->page = MAX(1, (int)(rect.h / pass.row_height));
    if (table->reveal)
        scroll_reveal(&table->scroll, rect.h, (float)table->student * pass.row_height,
                      pass.row_height);
    table->reveal = false;

    const Touch touch = ui_area(ui, "Marks", rect, 0);
    const Rect content = scroll_begin(ui, &table->scroll, rect, (float)students * pass.row_height);
    const bool opened = follow_pointer(&pass, &touch, content);
    const int first = (int)(table->scroll.offset / pass.row_height);
    for (int i = first; ui->drawing && i < MIN(students, first + table->page + 2); i++) {
        draw_row(&pass,
                 (Rect){rect.x, content.y + (float)i * pass.row_height, rect.w, pass.row_height},
                 i);
    }
    scroll_end(ui);
    return opened;
}
