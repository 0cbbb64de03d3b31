#include "games/karel/scene/code/calls.h"

#include <string.h>

static const float CALLS_SHARE = 0.52F;
static const float NARROW_CALLS_SHARE = 0.4F; /* while a variable is open */
static const float LINE_HEIGHT = VARIABLE_ROW_HEIGHT;
static const float TITLE_HEIGHT = 24;
static const float STEP_BUTTON_WIDTH = 46;
static const float TALLEST_SHARE = 0.14F;
static const float OPENED_SHARE = 0.36F;
static const float CODE_SIZE = 13;
enum { MOST_GROUPS = 40 };

static const Font FONT = {.face = FACE_MONO, .size = CODE_SIZE};

static int depth_of(const KarelRun *run) {
    return run->machine ? machine_depth(run->machine) : 0;
}

int karel_calls_pane_outward(const CallsPane *pane, const KarelRun *run) {
    if (pane->outward >= depth_of(run))
        return 0;
    const bool moved = machine_moment_compare(machine_moment(run->machine), pane->chosen_at) != 0;
    return moved ? 0 : pane->outward;
}

/* The first level from that one on, by steps of 1 or -1, that is the student's own; -1 if none is.
 */
static int shown_level(const KarelRun *run, int level, int step) {
    while (level >= 0 && level < depth_of(run) && machine_call(run->machine, level).library)
        level += step;
    return level < depth_of(run) ? level : -1;
}

static int chosen_level(const CallsPane *pane, const KarelRun *run) {
    return shown_level(run, depth_of(run) - 1 - karel_calls_pane_outward(pane, run), -1);
}

static void choose(CallsPane *pane, const KarelRun *run, int level) {
    pane->outward = shown_level(run, level + 1, 1) < 0 ? 0 : depth_of(run) - 1 - level;
    pane->chosen_at = machine_moment(run->machine);
}

static int wanted_by(const CallsPane *pane, const KarelRun *run, KarelAction action) {
    const int step = action == KAREL_DO_CALLER ? -1 : 1;
    return shown_level(run, chosen_level(pane, run) + step, step);
}

void karel_calls_pane_act(CallsPane *pane, const KarelRun *run, KarelAction action) {
    if (action == KAREL_DO_OPEN_VARIABLES)
        karel_variables_open_more(&pane->variables);
    else if (action == KAREL_DO_CLOSE_VARIABLES)
        karel_variables_close_all(&pane->variables);
    else
        choose(pane, run, wanted_by(pane, run, action));
}

static const char *why_not(const CallsPane *pane, const KarelRun *run, KarelAction action) {
    if (action == KAREL_DO_OPEN_VARIABLES)
        return karel_variables_any(&pane->variables, false) ? NULL
                                                            : "No variable has more to show.";
    if (action == KAREL_DO_CLOSE_VARIABLES)
        return karel_variables_any(&pane->variables, true) ? NULL : "No variable is open.";
    if (depth_of(run) == 0)
        return "No call is in progress.";
    if (wanted_by(pane, run, action) >= 0)
        return NULL;
    return action == KAREL_DO_CALLER ? "This is the outermost call."
                                     : "This is the innermost call.";
}

ActionState karel_calls_pane_state(const CallsPane *pane, const KarelRun *run, KarelAction action) {
    return (ActionState){.disabled = why_not(pane, run, action)};
}

void karel_calls_pane_free(CallsPane *pane) {
    ARRAY_FREE(&pane->groups);
    karel_variables_free(&pane->variables);
    *pane = (CallsPane){0};
}

/* Of very many groups, those round the chosen call. */
static void gather_groups(CallsPane *pane, const Machine *machine, int chosen) {
    pane->groups.count = 0;
    for (int level = machine ? machine_depth(machine) - 1 : -1; level >= 0; level--) {
        const MachineCall call = machine_call(machine, level);
        const char *function = call.function;
        if (call.library)
            continue;
        if (pane->groups.count > 0 && ARRAY_LAST(&pane->groups).function == function &&
            ARRAY_LAST(&pane->groups).first == level + 1) {
            ARRAY_LAST(&pane->groups).first = level;
            ARRAY_LAST(&pane->groups).count++;
            continue;
        }
        if (pane->groups.count == MOST_GROUPS && level < chosen)
            return;
        if (pane->groups.count == MOST_GROUPS)
            ARRAY_REMOVE(&pane->groups, 0);
        ARRAY_PUSH(&pane->groups, (CallGroup){.function = function, .first = level, .count = 1});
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
    bool shown;    /* or else only measured */
    int depth;     /* of the calls in progress, up to the innermost that is shown */
    int outermost; /* the level of the first that is shown */
    int chosen;    /* the level of the chosen call */
    float chosen_y;
    int clicked; /* the level that a click asks for, or -1 */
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
static void flow_group(Flow *flow, Ui *ui, const CallGroup *group) {
    const int chosen = flow->chosen;
    const bool marked = holds(group, chosen) && chosen < flow->depth - 1;
    const Color color = marked ? ui->theme->accent : ui->theme->ink;
    const Rect rect = flow_word(flow, ui, group_label(group, chosen).text, color);
    if (holds(group, chosen))
        flow->chosen_y = flow->pen.y;
    if (!flow->shown)
        return;
    const Touch touch = ui_area(ui, "Call", rect, AREA_KEEPS_FOCUS);
    if (touch.hovered)
        ui_set_cursor(ui, CURSOR_HAND);
    if (touch.hovered || marked)
        draw_rect(ui->draw, (Rect){rect.x, rect_bottom(rect) - 2, rect.w, 1}, ui->theme->accent);
    const bool goes_outward = holds(group, chosen) && chosen > group->first;
    if (touch.clicked)
        flow->clicked = goes_outward ? chosen - 1 : group->first + group->count - 1;
}

static void flow_calls(const CallsPane *pane, Flow *flow, Ui *ui) {
    for (size_t i = pane->groups.count; i-- > 0;) {
        const CallGroup *group = &pane->groups.items[i];
        if (i + 1 == pane->groups.count && group->first > flow->outermost)
            flow_word(flow, ui, "…", ui->theme->muted);
        flow_group(flow, ui, group);
        if (group->first + group->count < flow->depth)
            flow_word(flow, ui, i > 0 ? "›" : "› …", ui->theme->muted);
    }
}

/* Returns the level that was clicked, or -1. */
static int draw_calls(CallsPane *pane, Ui *ui, Rect rect, const Flow *measured) {
    Scroll *scroll = &pane->calls_scroll;
    const Touch over = ui_area(ui, "Calls", rect, AREA_KEEPS_FOCUS);
    if (!rect_contains(rect, over.pointer))
        scroll_reveal(scroll, rect.h, measured->chosen_y, LINE_HEIGHT);
    Flow flow = {.room = scroll_begin(ui, scroll, rect, measured->pen.y + LINE_HEIGHT),
                 .shown = true,
                 .depth = measured->depth,
                 .outermost = measured->outermost,
                 .chosen = measured->chosen,
                 .clicked = -1};
    flow.room.w = measured->room.w;
    flow_calls(pane, &flow, ui);
    scroll_end(ui);
    return flow.clicked;
}

static void draw_titles(Host *host, const KarelRun *run, Rect calls, Rect variables) {
    Ui *ui = host->ui;
    ui_label(ui, calls, STYLE_CAPTION, ALIGN_LEFT, "CALLS");
    ui_label(ui, variables, STYLE_CAPTION, ALIGN_LEFT, "VARIABLES");
    if (!karel_run_under_way(run))
        return;
    cut_right(&calls, SPACE_HALF, 0);
    const Rect out = cut_right(&calls, STEP_BUTTON_WIDTH - SPACE_HALF, SPACE_HALF);
    host_button(host, cut_right(&calls, STEP_BUTTON_WIDTH, 0), KAREL_DO_STEP_OVER, "Over",
                BUTTON_PLAIN);
    host_button(host, out, KAREL_DO_STEP_OUT, "Out", BUTTON_PLAIN);
}

bool karel_calls_pane_draw(CallsPane *pane, Host *host, const KarelRun *run, Rect *rest) {
    Ui *ui = host->ui;
    const Machine *machine = run->machine;
    const int depth = shown_level(run, depth_of(run) - 1, -1) + 1;
    const int chosen = chosen_level(pane, run);
    gather_groups(pane, machine, chosen);
    karel_variables_read(&pane->variables, machine, chosen);
    if (pane->groups.count == 0 && pane->variables.rows.count == 0 && !karel_run_under_way(run)) {
        pane->rows = 0;
        cut_bottom(rest, SPACE_HALF, 0);
        return false;
    }
    const bool opened = pane->variables.opened.count > 0;
    const float width = roundf(rest->w * (opened ? NARROW_CALLS_SHARE : CALLS_SHARE)) - SPACE_GAP;
    Flow measured = {.room = {.w = width - SPACE_GAP},
                     .depth = depth,
                     .outermost = shown_level(run, 0, 1),
                     .chosen = chosen};
    flow_calls(pane, &measured, ui);
    const int wanted =
        MAX((int)(measured.pen.y / LINE_HEIGHT) + 1, (int)pane->variables.rows.count);
    const int most = (int)(rest->h * (opened ? OPENED_SHARE : TALLEST_SHARE) / LINE_HEIGHT);
    pane->rows = MIN(MAX(pane->rows, wanted), most);
    Rect box = cut_bottom(rest, (float)pane->rows * LINE_HEIGHT + TITLE_HEIGHT + SPACE_MARGIN, 0);
    draw_rect(ui->draw, cut_top(&box, 1, SPACE), ui->theme->border);
    cut_left(&box, SPACE_GAP, 0);
    cut_right(&box, SPACE_HALF, 0);
    box.h = (float)pane->rows * LINE_HEIGHT + TITLE_HEIGHT + 2;
    Rect calls = cut_left(&box, width, SPACE);
    const Rect calls_title = cut_top(&calls, TITLE_HEIGHT, 2);
    draw_titles(host, run, calls_title, cut_top(&box, TITLE_HEIGHT, 2));
    const int clicked = draw_calls(pane, ui, calls, &measured);
    karel_variables_draw(&pane->variables, ui, box);
    if (clicked >= 0)
        choose(pane, run, clicked);
    return clicked >= 0;
}
