#include "games/maze/scene/panel.h"

#include "games/maze/scene/actions.h"
#include "ui/art.h"

static const float ROOMY_HEIGHT = 380;
static const float LOW_CONTROL = 32;
static const float SLIDER_HEIGHT = 20;
static const float SLIDER_GAP = 12;
static const float SLIDER_CAPTION = 104;
enum {
    MOST_CHOICES = 12,
    LOOPS_STEP = 5,
};

static ActionState state_of(const MazeForm *form, int action) {
    return maze_action_state(&form->scene->scene, action);
}

static int checked_among(const MazeForm *form, int first_action, int count) {
    while (count > 0 && !state_of(form, first_action + count - 1).checked)
        count--;
    return count - 1;
}

static Rect cut_field(MazeForm *form, const char *caption) {
    return form->roomy ? ui_field(form->ui, &form->rest, caption)
                       : cut_top(&form->rest, LOW_CONTROL, SPACE);
}

void maze_form_segments(MazeForm *form, const char *name, const char *const *labels,
                        int first_action, int count) {
    const Rect rect = cut_top(&form->rest, LOW_CONTROL, form->roomy ? SPACE_GAP : SPACE);
    int chosen = checked_among(form, first_action, count);
    if (ui_segments(form->ui, rect, name, labels, count, &chosen,
                    state_of(form, first_action).disabled)) {
        host_trigger(form->scene->scene.host, first_action + chosen);
    }
}

void maze_form_choice(MazeForm *form, const char *caption, int first_action, int count) {
    const char *labels[MOST_CHOICES];
    for (int i = 0; i < count; i++)
        labels[i] = MAZE_ACTIONS[first_action + i].label;
    int chosen = checked_among(form, first_action, count);
    const char *disabled = state_of(form, first_action).disabled;
    if (ui_dropdown(form->ui, cut_field(form, caption), caption, labels, count, &chosen,
                    disabled)) {
        host_trigger(form->scene->scene.host, first_action + chosen);
    }
    if (!form->roomy && !disabled)
        ui_tooltip(form->ui, caption);
}

void maze_form_toggle(MazeForm *form, int action) {
    ActionState state = state_of(form, action);
    if (ui_toggle(form->ui, cut_top(&form->rest, ROW_HEIGHT, 0), MAZE_ACTIONS[action].label,
                  &state.checked, state.disabled)) {
        host_trigger(form->scene->scene.host, action);
    }
}

/* The standard sizes, "Custom…", in Play the run of ever larger mazes, and last whatever else is in
 * use. */
void maze_form_size(MazeForm *form) {
    const MazeScene *scene = form->scene;
    const MazeOrigin *origin = &scene->walk.origin;
    const Label in_use = maze_size_label(
        origin->level > 0 ? (MazeSize){.cols = origin->recipe.cols, .rows = origin->recipe.rows}
                          : scene->options.size);
    const char *labels[MOST_CHOICES];
    int actions[MOST_CHOICES];
    int count = 0;
    int chosen = origin->level > 0 ? -1 : maze_size_index(scene->options.size);
    for (; count <= MAZE_SIZE_COUNT; count++)
        actions[count] = MAZE_FIRST_SIZE + count;
    if (scene->mode == MODE_PLAY && origin->level > 0)
        chosen = count;
    if (scene->mode == MODE_PLAY)
        actions[count++] = MAZE_LEVELS;
    for (int i = 0; i < count; i++)
        labels[i] = MAZE_ACTIONS[actions[i]].label;
    labels[count] = in_use.text;
    const int listed = count + (chosen < 0);
    if (chosen < 0)
        chosen = count;
    const Rect rect = cut_field(
        form, origin->generated && scene->mode != MODE_EDIT ? "Size" : "Size of a new maze");
    if (ui_dropdown(form->ui, rect, "Size", labels, listed, &chosen,
                    state_of(form, MAZE_FIRST_SIZE).disabled) &&
        chosen < count) {
        host_trigger(scene->scene.host, actions[chosen]);
    }
}

bool maze_form_slider(MazeForm *form, const char *caption, const char *shown, int *value, int high,
                      int step) {
    Ui *ui = form->ui;
    Rect rect = form->roomy ? cut_top(&form->rest, CAPTION_HEIGHT + SLIDER_HEIGHT, SLIDER_GAP)
                            : cut_top(&form->rest, ROW_HEIGHT, 0);
    const Rect title = form->roomy ? cut_top(&rect, CAPTION_HEIGHT, 0)
                                   : cut_left(&rect, SLIDER_CAPTION, SPACE_HALF);
    ui_label(ui, title, STYLE_CAPTION, ALIGN_LEFT, caption);
    ui_label(ui, title, STYLE_SMALL, ALIGN_RIGHT, shown);
    int64_t wide = *value;
    const bool changed = ui_slider(ui, rect, caption, &wide, 0, high, step,
                                   state_of(form, MAZE_FIRST_LOOPS).disabled);
    *value = (int)wide;
    return changed;
}

void maze_form_loops(MazeForm *form) {
    int loops = form->scene->options.loops;
    if (maze_form_slider(form, "Loops", loops > 0 ? format_label("%d%%", loops).text : "None",
                         &loops, PERCENT, LOOPS_STEP)) {
        maze_set_loops(&form->scene->scene, loops);
    }
}

static void draw_buttons(const MazeForm *form, Rect row, const MazeButton *buttons, int count) {
    for (int i = 0; i < count; i++) {
        host_button(form->scene->scene.host, layout_column(row, i, count, SPACE), buttons[i].action,
                    buttons[i].label, buttons[i].kind);
    }
}

Rect maze_form_foot(MazeForm *form, const MazeButton *upper, int upper_count,
                    const MazeButton *lower, int lower_count) {
    const float height = form->roomy ? CONTROL_HEIGHT : LOW_CONTROL;
    const Rect last = cut_bottom(&form->rest, height, SPACE);
    draw_buttons(form, cut_bottom(&form->rest, height, SPACE), upper, upper_count);
    draw_buttons(form, last, lower, lower_count);
    return form->rest;
}

void maze_panel_draw(MazeScene *scene, Ui *ui, Rect rect) {
    static const char *const MODES[MODE_COUNT] = {"Play", "Watch", "Edit"};
    maze_mode(scene)->draw_figures(
        scene, ui,
        cut_top(&rect, ui_panel_height(FIGURE_HEIGHT + 2 * ROW_HEIGHT) - SPACE, SPACE_GAP));
    MazeForm form = {.scene = scene, .ui = ui, .rest = ui_panel(ui, rect, NULL)};
    form.roomy = form.rest.h >= ROOMY_HEIGHT;
    maze_form_segments(&form, "Mode", MODES, MAZE_PLAY, MODE_COUNT);
    maze_mode(scene)->draw_controls(scene, &form);
}
