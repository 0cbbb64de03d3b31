#include "games/maze/worksheets/dialog.h"

#include "engine/print/worksheet_dialog.h"
#include "games/maze/scene/actions.h"
#include "games/maze/worksheets/worksheet.h"
#include "ui/art.h"

enum {
    USUAL_COUNT = 6,
    MOST_AT_ONCE = 40, /* more are made in the background */
};

typedef struct {
    WorksheetOrder order; /* the sheet has its own copy, which a job may be reading */
    MazeWorksheet sheet;
} Choices;

static WorksheetOrder remembered_order(const Settings *settings) {
    return (WorksheetOrder){
        .count = settings_int(settings, "maze.sheets.count", 1, WORKSHEET_MOST_MAZES, USUAL_COUNT),
        .layout = settings_choice(settings, "maze.sheets.per_page", WORKSHEET_LAYOUT_NAMES,
                                  WORKSHEET_LAYOUTS, 1),
        .grid = settings_choice(settings, "maze.sheets.grid", WORKSHEET_GRID_NAMES, WORKSHEET_GRIDS,
                                WORKSHEET_MIXED),
        .outline = (MazeOutline)settings_choice(settings, "maze.sheets.outline", MAZE_OUTLINE_NAMES,
                                                OUTLINE_WORD, OUTLINE_PLAIN),
        .level = (WorksheetLevel)settings_choice(settings, "maze.sheets.difficulty",
                                                 WORKSHEET_LEVEL_NAMES, LEVEL_COUNT, LEVEL_RISING),
        .paper = worksheet_remembered_paper(settings),
    };
}

static void release(void *context, Settings *settings) {
    Choices *choices = context;
    const WorksheetOrder *order = &choices->order;
    settings_set_int(settings, "maze.sheets.count", order->count);
    settings_set_text(settings, "maze.sheets.per_page", WORKSHEET_LAYOUT_NAMES[order->layout]);
    settings_set_text(settings, "maze.sheets.grid", WORKSHEET_GRID_NAMES[order->grid]);
    settings_set_text(settings, "maze.sheets.outline", MAZE_OUTLINE_NAMES[order->outline]);
    settings_set_text(settings, "maze.sheets.difficulty", WORKSHEET_LEVEL_NAMES[order->level]);
    worksheet_remember_paper(settings, order->paper);
    maze_worksheet_free(&choices->sheet);
    free(choices);
}

static bool choose_grid_and_outline(Ui *ui, Rect *form, WorksheetOrder *order) {
    const char *grids[WORKSHEET_GRIDS] = {[WORKSHEET_MIXED] = "Mixed"};
    const char *outlines[OUTLINE_WORD];
    for (int i = 0; i < GRID_KINDS; i++)
        grids[i] = MAZE_ACTIONS[MAZE_FIRST_GRID + i].label;
    for (int i = 0; i < OUTLINE_WORD; i++)
        outlines[i] = MAZE_ACTIONS[MAZE_FIRST_OUTLINE + i].label;
    Rect left = layout_column(*form, 0, 2, SPACE_GAP);
    Rect right = layout_column(*form, 1, 2, SPACE_GAP);
    int outline = (int)order->outline;
    bool changed = ui_dropdown(ui, ui_field(ui, &left, "Grid"), "Grid", grids, WORKSHEET_GRIDS,
                               &order->grid, NULL);
    changed |= ui_dropdown(ui, ui_field(ui, &right, "Outline"), "Outline", outlines, OUTLINE_WORD,
                           &outline, NULL);
    order->outline = (MazeOutline)outline;
    cut_top(form, left.y - form->y, 0);
    return changed;
}

static bool choose(void *context, Ui *ui, Rect *form) {
    WorksheetOrder *order = &((Choices *)context)->order;
    bool changed = choose_grid_and_outline(ui, form, order);
    changed |= worksheet_choose_level(ui, form, &order->level);
    changed |= worksheet_choose_count_and_paper(ui, form, "How many mazes", &order->count,
                                                WORKSHEET_MOST_MAZES, &order->paper);
    changed |= ui_segments(ui, ui_field(ui, form, "Mazes on a page"), "On a page",
                           WORKSHEET_LAYOUT_NAMES, WORKSHEET_LAYOUTS, &order->layout, NULL);
    return changed;
}

static bool prepare(void *context, uint64_t seed) {
    Choices *choices = context;
    choices->sheet.order = choices->order;
    choices->sheet.order.seed = seed;
    return choices->order.count <= MOST_AT_ONCE;
}

static bool make(void *context, Progress progress, Error *error) {
    return maze_worksheet_make(&((Choices *)context)->sheet, progress, error);
}

static Printout printout(const void *context) {
    return maze_worksheet_printout(&((const Choices *)context)->sheet);
}

static int question_pages(const void *context) {
    return maze_worksheet_puzzle_pages(&((const Choices *)context)->sheet.order);
}

static const char *warning(const void *context) {
    const Choices *choices = context;
    return choices->sheet.cramped ? "Easy passages are under 5 mm: put fewer on a page." : NULL;
}

static const WorksheetKind KIND = {
    .things = "mazes",
    .usual_title = "Mazes",
    .settings = "maze.sheets",
    .choose = choose,
    .prepare = prepare,
    .make = make,
    .printout = printout,
    .question_pages = question_pages,
    .warning = warning,
    .release = release,
};

void maze_show_worksheets(Host *host) {
    Choices *choices = NEW(Choices);
    choices->order = remembered_order(host->settings);
    const WorksheetForm form = {
        .kind = &KIND,
        .context = choices,
        .title = choices->sheet.title,
        .answers = &choices->sheet.answers,
    };
    worksheet_dialog_show(host, &form);
}
