#include "games/karel/scene/calls_pane.h"

#include "base/str.h"
#include "games/karel/scene/scene.h"

#include <string.h>

static const float CALLS_SHARE = 0.52F;
static const float LINE_HEIGHT = 20;
static const float TITLE_HEIGHT = 24;
static const float STEP_BUTTON_WIDTH = 46;
static const float TALLEST_SHARE = 0.14F;
static const float CODE_SIZE = 13;
enum { MOST_GROUPS = 40 };

static const Font FONT = {.face = FACE_MONO, .size = CODE_SIZE};

static int depth_of(const KarelScene *scene) {
    const Machine *machine = scene->studio.run.machine;
    return machine ? machine_depth(machine) : 0;
}

int karel_calls_pane_outward(const KarelScene *scene) {
    const CallsPane *pane = &scene->calls;
    if (pane->outward >= depth_of(scene))
        return 0;
    return machine_moment_compare(machine_moment(scene->studio.run.machine), pane->chosen_at) == 0
               ? pane->outward
               : 0;
}

void karel_calls_pane_select(KarelScene *scene, int outward_by) {
    scene->calls.outward = karel_calls_pane_outward(scene) + outward_by;
    scene->calls.chosen_at = machine_moment(scene->studio.run.machine);
    scene->control.playing = false;
}

const char *karel_calls_pane_refusal(const KarelScene *scene, int outward_by) {
    const int wanted = karel_calls_pane_outward(scene) + outward_by;
    if (depth_of(scene) == 0)
        return "No call is in progress.";
    if (wanted < 0)
        return "This is the innermost call.";
    return wanted >= depth_of(scene) ? "This is the outermost call." : NULL;
}

void karel_calls_pane_free(CallsPane *pane) {
    ARRAY_FREE(&pane->groups);
    ARRAY_FREE(&pane->variables);
    *pane = (CallsPane){0};
}

/* Of very many groups, those round the chosen call. */
static void gather_groups(CallsPane *pane, const Machine *machine, int chosen) {
    pane->groups.count = 0;
    for (int level = machine ? machine_depth(machine) - 1 : -1; level >= 0; level--) {
        const char *function = machine_call(machine, level).function;
        if (pane->groups.count > 0 && ARRAY_LAST(&pane->groups).function == function) {
            ARRAY_LAST(&pane->groups).first = level;
            ARRAY_LAST(&pane->groups).count++;
            continue;
        }
        if (pane->groups.count == MOST_GROUPS && level < chosen)
            return;
        if (pane->groups.count == MOST_GROUPS)
            ARRAY_REMOVE(&pane->groups, 0);
        ARRAY_PUSH(&pane->groups, (CallGroup){function, level, 1});
    }
}

static bool holds(const CallGroup *group, int level) {
    return level >= group->first && level < group->first + group->count;
}

static Label group_label(const CallGroup *group, int chosen) {
    if (group->count == 1)
        return format_label("%s", group->function);
    const Label count = format_count(group->count);
    if (!holds(group, chosen) || chosen == group->first + group->count - 1) {
        return format_label("%s × %s", group->function, count.text);
    }
    return format_label("%s %s/%s", group->function, format_count(chosen - group->first + 1).text,
                        count.text);
}

/* Words set in rows, from the top left of `room`. */
typedef struct {
    Rect room;
    Vec pen;
    bool shown; /* or else only measured */
    float chosen_y;
} Flow;

static Rect flow_word(Flow *flow, Ui *ui, const char *word, Color color) {
    const float width =
        fminf(ceilf(draw_text_width(ui->draw, FONT, word, strlen(word))) + 1, flow->room.w);
    if (flow->pen.x + width > flow->room.w)
        flow->pen = (Vec){0, flow->pen.y + LINE_HEIGHT};
    const Rect rect = {flow->room.x + flow->pen.x, flow->room.y + flow->pen.y, width, LINE_HEIGHT};
    if (flow->shown)
        ui_label_font(ui, rect, FONT, ALIGN_LEFT, color, word);
    flow->pen.x += width + SPACE - 2;
    return rect;
}

/* A click on a group goes to its innermost call, and further clicks outwards through it. */
static void flow_group(KarelScene *scene, Flow *flow, Ui *ui, const CallGroup *group, int chosen) {
    const bool marked = holds(group, chosen) && karel_calls_pane_outward(scene) > 0;
    const Rect rect = flow_word(flow, ui, group_label(group, chosen).text,
                                marked ? ui->theme->accent : ui->theme->ink);
    if (holds(group, chosen))
        flow->chosen_y = flow->pen.y;
    if (!flow->shown)
        return;
    const Touch touch = ui_area(ui, "Call", rect, AREA_KEEPS_FOCUS);
    if (touch.hovered)
        ui_set_cursor(ui, CURSOR_HAND);
    if (touch.hovered || marked)
        draw_rect(ui->draw, (Rect){rect.x, rect_bottom(rect) - 2, rect.w, 1}, ui->theme->accent);
    const int wanted = holds(group, chosen) && chosen > group->first
                           ? chosen - 1
                           : group->first + group->count - 1;
    if (touch.clicked)
        karel_calls_pane_select(scene, chosen - wanted);
}

static Flow flow_calls(KarelScene *scene, Ui *ui, Rect room, int chosen, bool shown) {
    const CallsPane *pane = &scene->calls;
    Flow flow = {.room = room, .shown = shown};
    for (size_t i = pane->groups.count; i-- > 0;) {
        const CallGroup *group = &pane->groups.items[i];
        if (i + 1 == pane->groups.count && group->first > 0)
            flow_word(&flow, ui, "…", ui->theme->muted);
        flow_group(scene, &flow, ui, group, chosen);
        if (group->first + group->count < depth_of(scene))
            flow_word(&flow, ui, i > 0 ? "›" : "› …", ui->theme->muted);
    }
    return flow;
}

static void draw_calls(KarelScene *scene, Ui *ui, Rect rect, const Flow *measured, int chosen) {
    Scroll *scroll = &scene->calls.calls_scroll;
    const Touch over = ui_area(ui, "Calls", rect, AREA_KEEPS_FOCUS);
    if (!rect_contains(rect, over.pointer))
        scroll_reveal(scroll, rect.h, measured->chosen_y, LINE_HEIGHT);
    Rect content = scroll_begin(ui, scroll, rect, measured->pen.y + LINE_HEIGHT);
    content.w = measured->room.w;
    flow_calls(scene, ui, content, chosen, true);
    scroll_end(ui);
}

static void draw_variables(CallsPane *pane, Ui *ui, Rect rect) {
    const float height = (float)pane->variables.count * LINE_HEIGHT;
    Rect content = karel_begin_scrolling(ui, "Variables", &pane->variables_scroll, rect, height);
    for (size_t i = 0; i < pane->variables.count && content.y < rect_bottom(rect); i++) {
        const MachineVariable *variable = &pane->variables.items[i];
        const Rect row = cut_top(&content, LINE_HEIGHT, 0);
        if (rect_bottom(row) < rect.y)
            continue;
        char *text = string_printf("%s = %s", variable->name, variable->text);
        ui_label_font(ui, row, FONT, ALIGN_LEFT,
                      variable->global ? ui->theme->muted : ui->theme->ink, text);
        if (draw_text_width(ui->draw, FONT, text, strlen(text)) > row.w) {
            ui_area(ui, "Variable", row, AREA_KEEPS_FOCUS);
            ui_tooltip(ui, text);
        }
        free(text);
    }
    scroll_end(ui);
}

static void draw_titles(KarelScene *scene, Ui *ui, Rect calls, Rect variables) {
    Host *host = scene->base.host;
    ui_label(ui, calls, STYLE_CAPTION, ALIGN_LEFT, "CALLS");
    ui_label(ui, variables, STYLE_CAPTION, ALIGN_LEFT, "VARIABLES");
    if (!karel_run_under_way(&scene->studio.run) || scene->builder.active)
        return;
    cut_right(&calls, SPACE_HALF, 0);
    const Rect out = cut_right(&calls, STEP_BUTTON_WIDTH - SPACE_HALF, SPACE_HALF);
    host_button(host, cut_right(&calls, STEP_BUTTON_WIDTH, 0), KAREL_DO_STEP_OVER, "Over",
                BUTTON_PLAIN);
    host_button(host, out, KAREL_DO_STEP_OUT, "Out", BUTTON_PLAIN);
}

void karel_calls_pane_draw(KarelScene *scene, Ui *ui, Rect *rest) {
    CallsPane *pane = &scene->calls;
    const Machine *machine = scene->studio.run.machine;
    const int chosen = depth_of(scene) - 1 - karel_calls_pane_outward(scene);
    gather_groups(pane, machine, chosen);
    pane->variables.count = 0;
    if (machine)
        machine_variables(machine, chosen, &pane->variables);
    if (pane->groups.count == 0 && pane->variables.count == 0 &&
        !karel_run_under_way(&scene->studio.run)) {
        pane->rows = 0;
        cut_bottom(rest, SPACE_HALF, 0);
        return;
    }
    const float width = roundf(rest->w * CALLS_SHARE) - SPACE_GAP;
    const Flow measured = flow_calls(scene, ui, (Rect){.w = width - SPACE_GAP}, chosen, false);
    const int wanted = MAX((int)(measured.pen.y / LINE_HEIGHT) + 1, (int)pane->variables.count);
    const int most = (int)(rest->h * TALLEST_SHARE / LINE_HEIGHT);
    pane->rows = MIN(MAX(pane->rows, wanted), most);
    Rect box = cut_bottom(rest, (float)pane->rows * LINE_HEIGHT + TITLE_HEIGHT + SPACE_MARGIN, 0);
    draw_rect(ui->draw, cut_top(&box, 1, SPACE), ui->theme->border);
    cut_left(&box, SPACE_GAP, 0);
    cut_right(&box, SPACE_HALF, 0);
    box.h = (float)pane->rows * LINE_HEIGHT + TITLE_HEIGHT + 2;
    Rect calls = cut_left(&box, width, SPACE);
    const Rect calls_title = cut_top(&calls, TITLE_HEIGHT, 2);
    draw_titles(scene, ui, calls_title, cut_top(&box, TITLE_HEIGHT, 2));
    draw_calls(scene, ui, calls, &measured, chosen);
    draw_variables(pane, ui, box);
}
