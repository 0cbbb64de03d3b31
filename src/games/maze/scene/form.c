#include "games/maze/scene/form.h"

#include "games/maze/scene/actions.h"
#include "ui/art.h"

static const float ROOMY_HEIGHT = 380;
static const float LOW_CONTROL = 32;
static const float SLIDER_HEIGHT = 20;
static const float SLIDER_GAP = 12;
static const float SLIDER_CAPTION = 104;
enum {
    MOST_CHOICES = 16,
    LOOPS_STEP = 5,
};

ActionState maze_form_state(const MazeForm *form, int action) {
    const Scene *scene = form->host->scene;
    return scene->vtable->action_state(scene, action);
}

static int checked_among(const MazeForm *form, int first_action, int count) {
    while (count > 0 && !maze_form_state(form, first_action + count - 1).checked)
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
                    maze_form_state(form, first_action).disabled)) {
        host_trigger(form->host, first_action + chosen);
    }
}

void maze_form_choice(MazeForm *form, const char *caption, int first_action, int count) {
    const char *labels[MOST_CHOICES];
    for (int i = 0; i < count; i++)
        labels[i] = MAZE_ACTIONS[first_action + i].label;
    int chosen = checked_among(form, first_action, count);
    const char *disabled = maze_form_state(form, first_action).disabled;
    if (ui_dropdown(form->ui, cut_field(form, caption), caption, labels, count, &chosen,
                    disabled)) {
        host_trigger(form->host, first_action + chosen);
    }
    if (!form->roomy && !disabled)
        ui_tooltip(form->ui, caption);
}

void maze_form_generator(MazeForm *form) {
    maze_form_choice(form, "Generator", MAZE_FIRST_GENERATOR, GENERATOR_COUNT);
}

void maze_form_toggle(MazeForm *form, int action) {
    ActionState state = maze_form_state(form, action);
    if (ui_toggle(form->ui, cut_top(&form->rest, ROW_HEIGHT, 0), MAZE_ACTIONS[action].label,
                  &state.checked, state.disabled)) {
        host_trigger(form->host, action);
    }
}

/* The difficulties, the standard sizes but for a circle, "Custom…", and last whatever else is in
 * use. */
void maze_form_size(MazeForm *form, const MazeOptions *options, const MazeOrigin *origin,
                    MazeMode mode) {
    const bool in_levels = maze_level_of(origin) > 0;
    int actions[MOST_CHOICES];
    int count = 0;
    int chosen = -1;
    for (int i = 0; i < MAZE_DIFFICULTY_CHOICES; i++)
        actions[count++] = MAZE_FIRST_DIFFICULTY + i;
    for (int i = 0; options->grid != GRID_CIRCLE && i < MAZE_SIZE_COUNT; i++)
        actions[count++] = MAZE_FIRST_SIZE + i;
    for (int i = 0; i < count; i++)
        chosen = maze_form_state(form, actions[i]).checked ? i : chosen;
    actions[count++] = MAZE_CUSTOM_SIZE;

    const char *labels[MOST_CHOICES];
    for (int i = 0; i < count; i++)
        labels[i] = MAZE_ACTIONS[actions[i]].label;
    const MazeRecipe next = maze_options_recipe(options, 0);
    const Label in_use = maze_recipe_label(in_levels ? &origin->recipe : &next);
    int listed = count;
    if (chosen < 0) {
        chosen = listed;
        labels[listed++] = in_use.text;
    }

    const bool is_this_maze = origin->generated && mode != MODE_EDIT;
    const Rect rect = cut_field(form, is_this_maze ? "Size" : "Size of a new maze");
    const char *disabled = maze_form_state(form, MAZE_CUSTOM_SIZE).disabled;
    if (ui_dropdown(form->ui, rect, "Size", labels, listed, &chosen, disabled) && chosen < count)
        host_trigger(form->host, actions[chosen]);
}

int maze_form_slider(MazeForm *form, const char *caption, const char *shown, int value, int high,
                     int step) {
    Ui *ui = form->ui;
    Rect rect = form->roomy ? cut_top(&form->rest, CAPTION_HEIGHT + SLIDER_HEIGHT, SLIDER_GAP)
                            : cut_top(&form->rest, ROW_HEIGHT, 0);
    const Rect title = form->roomy ? cut_top(&rect, CAPTION_HEIGHT, 0)
                                   : cut_left(&rect, SLIDER_CAPTION, SPACE_HALF);
    ui_label(ui, title, STYLE_CAPTION, ALIGN_LEFT, caption);
    ui_label(ui, title, STYLE_SMALL, ALIGN_RIGHT, shown);
    int64_t chosen = value;
    ui_slider(ui, rect, caption, &chosen, 0, high, step,
              maze_form_state(form, MAZE_FIRST_LOOPS).disabled);
    return (int)chosen;
}

int maze_form_loops(MazeForm *form, int loops) {
    const Label shown = loops > 0 ? format_label("%d%%", loops) : format_label("None");
    return maze_form_slider(form, "Loops", shown.text, loops, PERCENT, LOOPS_STEP);
}

Rect maze_form_cut_row(MazeForm *form) {
    return cut_bottom(&form->rest, form->roomy ? CONTROL_HEIGHT : LOW_CONTROL, SPACE);
}

static void draw_buttons(Host *host, Rect row, const MazeButton *buttons, int count) {
    for (int i = 0; i < count; i++) {
        const Rect rect = layout_column(row, i, count, SPACE);
        host_button(host, rect, buttons[i].action, buttons[i].label, buttons[i].kind);
    }
}

void maze_form_buttons(MazeForm *form, const MazeButton *buttons, int count) {
    draw_buttons(form->host, maze_form_cut_row(form), buttons, count);
}

void maze_form_foot(MazeForm *form, const MazeButton *upper, int upper_count,
                    const MazeButton *lower, int lower_count) {
    const Rect last = maze_form_cut_row(form);
    maze_form_buttons(form, upper, upper_count);
    draw_buttons(form->host, last, lower, lower_count);
}

Rect maze_cut_figures(Rect *column) {
    return cut_top(column, ui_panel_height(FIGURE_HEIGHT + 2 * ROW_HEIGHT) - SPACE, SPACE_GAP);
}

MazeForm maze_form_begin(Host *host, Ui *ui, Rect rect) {
    static const char *const MODES[MODE_COUNT] = {"Play", "Watch", "Edit"};
    MazeForm form = {.host = host, .ui = ui, .rest = ui_panel(ui, rect, NULL)};
    form.roomy = form.rest.h >= ROOMY_HEIGHT;
    maze_form_segments(&form, "Mode", MODES, MAZE_PLAY, MODE_COUNT);
    return form;
}
