#include "games/karel/scene/classroom/set/forms.h"

#include "base/str.h"
#include "ui/art.h"

static const float HINT_HEIGHT = 56;
static const float FORM_MOST_WIDTH = 720;
static const float POINTS_WIDTH = 110;
static const float RULE_HEIGHT = 32;
static const float NUMBER_WIDTH = 120;
static const float COST_WIDTH = 110;
enum {
    TASK_LIMIT = 16384,
    MOST_NUMBER = 1000,
};

static const struct {
    const char *label;
    int usual;
} RULES[STYLE_RULE_COUNT] = {
    [STYLE_NO_VARIABLES] = {.label = "No variables"},
    [STYLE_MAX_FUNCTION_LINES] = {.label = "Most lines in a function", .usual = 15},
    [STYLE_MIN_FUNCTIONS] = {.label = "Fewest functions", .usual = 3},
    [STYLE_COMMENTS] = {.label = "Has a comment of its own"},
    [STYLE_MAX_LINE_LENGTH] = {.label = "Most characters in a line", .usual = 88},
};

void karel_forms_free(ProblemForms *forms) {
    text_edit_free(&forms->title.edit);
    text_edit_free(&forms->task.edit);
    text_edit_free(&forms->hint.edit);
    text_edit_free(&forms->points.edit);
    text_edit_free(&forms->file.edit);
    for (int i = 0; i < STYLE_RULE_COUNT; i++)
        text_edit_free(&forms->costs[i].edit);
    *forms = (ProblemForms){0};
}

static void fill_text(TextEdit *edit, const char *text) {
    text_edit_set(edit, text ? text : "");
}

static void fill(ProblemForms *forms, const Lesson *problem) {
    if (forms->filled)
        return;
    forms->filled = true;
    fill_text(&forms->title.edit, problem->title);
    fill_text(&forms->task.edit, problem->task);
    fill_text(&forms->hint.edit, problem->hint);
    fill_text(&forms->file.edit, problem->file);
    fill_text(&forms->points.edit, karel_points_label(problem->points).text);
    forms->title.edit.limit = LABEL_SIZE - 1;
    forms->task.edit.limit = TASK_LIMIT;
    for (int i = 0; i < STYLE_RULE_COUNT; i++) {
        const double cost = problem->rules.items[i].cost;
        fill_text(&forms->costs[i].edit, cost > 0 ? karel_points_label(cost).text : "");
    }
}

static void take_text(AssignmentDraft *draft, char **slot, const TextEdit *edit) {
    char *text = string_trimmed(text_edit_text(edit));
    karel_problem_set_text(slot, text);
    free(text);
    karel_note_problem_change(draft);
}

static void draw_caption(Ui *ui, Rect *rest, const char *caption) {
    ui_label(ui, cut_top(rest, CAPTION_HEIGHT, SPACE_HALF), STYLE_CAPTION, ALIGN_LEFT, caption);
}

void karel_task_tab_draw(ProblemForms *forms, AssignmentDraft *draft, Ui *ui, Rect rest) {
    Lesson *problem = karel_chosen_problem(draft);
    fill(forms, problem);
    Rect hint = cut_bottom(&rest, CAPTION_HEIGHT + SPACE_HALF + HINT_HEIGHT, SPACE);
    draw_caption(ui, &rest, "Title");
    if (ui_text_field(ui, cut_top(&rest, CONTROL_HEIGHT, SPACE), "Title", &forms->title, NULL))
        take_text(draft, &problem->title, &forms->title.edit);
    draw_caption(ui, &rest, "What the student is to do");
    if (ui_text_area(ui, rest, TASK_AREA, &forms->task,
                     "Put code in `backquotes`, and it is spelt in the student's language."))
        take_text(draft, &problem->task, &forms->task.edit);
    draw_caption(ui, &hint, "A hint, for those who ask");
    if (ui_text_area(ui, hint, "Hint", &forms->hint, "Optional"))
        take_text(draft, &problem->hint, &forms->hint.edit);
}

/* What is no number is framed, and the last number stays in force. Empty is 0. */
static bool points_field(Ui *ui, Rect rect, const char *name, TextField *field, double *points) {
    const bool typed = ui_text_field(ui, rect, name, field, "0");
    char *text = string_trimmed(text_edit_text(&field->edit));
    double value = 0;
    const bool sound = !*text || karel_points_parse(text, &value);
    free(text);
    if (!sound) {
        ui_tooltip(
            ui,
            format_label("Type a number. It is still %s.", karel_points_label(*points).text).text);
        draw_outline(ui->draw, rect, CONTROL_RADIUS, 2, ui->theme->bad);
    }
    if (typed && sound)
        *points = value;
    return typed && sound;
}

static bool draw_rule(ProblemForms *forms, Ui *ui, Rect row, StyleSetting *setting, int rule) {
    const Rect cost = cut_right(&row, COST_WIDTH, SPACE_GAP);
    const Rect number = cut_right(&row, NUMBER_WIDTH, SPACE_GAP);
    bool changed = ui_toggle(ui, row, RULES[rule].label, &setting->on, NULL);
    if (!setting->on)
        return changed;
    if (karel_style_takes_number((StyleRule)rule)) {
        if (setting->number == 0)
            setting->number = RULES[rule].usual;
        changed |= ui_stepper(ui, number, RULES[rule].label, &setting->number, 1,
                              MAX(setting->number, MOST_NUMBER), NULL);
    }
    const char *name = karel_style_name((StyleRule)rule);
    return points_field(ui, cost, name, &forms->costs[rule], &setting->cost) || changed;
}

void karel_points_tab_draw(ProblemForms *forms, AssignmentDraft *draft, Ui *ui, Rect rest) {
    Lesson *problem = karel_chosen_problem(draft);
    fill(forms, problem);
    rest.w = fminf(rest.w, FORM_MOST_WIDTH);
    Rect file = cut_top(&rest, CAPTION_HEIGHT + SPACE_HALF + CONTROL_HEIGHT, SPACE);
    Rect points = cut_left(&file, POINTS_WIDTH, SPACE_GAP);
    draw_caption(ui, &points, "Points");
    bool changed = points_field(ui, points, POINTS_FIELD, &forms->points, &problem->points);
    draw_caption(ui, &file, "Another name to look for among a student's files");
    if (ui_text_field(ui, file, "File", &forms->file, "Optional"))
        take_text(draft, &problem->file, &forms->file.edit);
    Rect end = cut_top(&rest, RULE_HEIGHT, SPACE_HALF);
    cut_right(&end, COST_WIDTH + NUMBER_WIDTH + SPACE_GAP, SPACE_GAP);
    changed |= ui_toggle(ui, end, "Karel may end on any corner", &problem->ends_anywhere, NULL);
    Rect heading = cut_top(&rest, CAPTION_HEIGHT, SPACE_HALF);
    ui_label(ui, cut_right(&heading, COST_WIDTH, 0), STYLE_CAPTION, ALIGN_LEFT, "Points it costs");
    ui_label(ui, heading, STYLE_CAPTION, ALIGN_LEFT, "Rules of style, reported with the line");
    for (int i = 0; i < STYLE_RULE_COUNT; i++) {
        changed |= draw_rule(forms, ui, cut_top(&rest, RULE_HEIGHT, SPACE_HALF),
                             &problem->rules.items[i], i);
    }
    if (changed)
        karel_note_problem_change(draft);
}
