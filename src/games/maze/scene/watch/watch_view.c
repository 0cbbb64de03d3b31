#include "games/maze/scene/watch/watch_view.h"

#include "games/maze/scene/actions.h"
#include "games/maze/scene/form.h"
#include "games/maze/scene/watch/code_view.h"
#include "ui/art.h"

static const float SWATCH = 12;
static const float SCALE_WIDTH = 160;
static const char HEAT_SUMMARY[] = "Each cell is colored by its distance from S along the "
                                   "passages. Cells that cannot be reached stay blank.";

typedef struct {
    const char *title;
    const char *summary;
    Label status;
    Label brief; /* for where the status does not fit */
    Color status_color;
    const MazeTrace *trace; /* NULL for the heat map */
    bool going;
    MazeLook look;
} Pane;

static const char *solver_title(const MazeWatch *watch, int lane) {
    return MAZE_ACTIONS[MAZE_FIRST_SOLVER + watch->lanes[lane].solver].label;
}

static bool has_won(const MazeWatch *watch, int lane) {
    const MazeSearch *own = &watch->lanes[lane].search;
    const MazeSearch *other = &watch->lanes[!lane].search;
    if (watch->lane_count < 2 || own->outcome != SEARCH_FOUND)
        return false;
    return other->outcome != SEARCH_FOUND || own->trace.steps < other->trace.steps;
}

static Pane solver_pane(const MazeWatch *watch, const Theme *theme, int index) {
    const MazeLane *lane = &watch->lanes[index];
    const MazeSearch *search = &lane->search;
    Pane pane = {.title = solver_title(watch, index),
                 .summary = maze_solver_summary(lane->solver),
                 .trace = &search->trace,
                 .status_color = search->outcome == SEARCH_FOUND ? theme->good : theme->bad,
                 .going = search->outcome == SEARCH_GOING,
                 .look = {.maze = search->maze,
                          .marks = search->trace.marks,
                          .lines = {{.links = lane->way, .color = theme->accent}}}};
    if (search->outcome == SEARCH_FOUND) {
        const bool won = has_won(watch, index);
        const Label moves = format_counted((int64_t)search->way.count, "move", "moves");
        pane.status = format_label("%s a way of %s", won ? "Won with" : "Found", moves.text);
        pane.brief = format_label("%s%s", won ? "Won: " : "", moves.text);
    } else if (!pane.going) {
        const bool circled = search->outcome == SEARCH_CIRCLED;
        pane.status = format_label("%s", circled ? "Went round in a circle" : "No solution");
        pane.brief = format_label("%s", circled ? "Circled" : "No way");
    }
    return pane;
}

static Pane pane_of(const MazeWatch *watch, const Theme *theme, int index) {
    const MazeCarver *carver = &watch->carver;
    if (watch->stage == STAGE_HEAT)
        return (Pane){.title = "Distance from S",
                      .summary = HEAT_SUMMARY,
                      .look = {.maze = watch->maze, .heat = watch->heat.shades}};
    if (watch->stage != STAGE_MAKE)
        return solver_pane(watch, theme, index);
    const bool going = carver->status == CARVING;
    return (Pane){.title = MAZE_ACTIONS[MAZE_FIRST_GENERATOR + carver->recipe.generator].label,
                  .summary = maze_generator_summary(carver->recipe.generator),
                  .status = format_label("%s", going ? "" : "Done"),
                  .status_color = theme->good,
                  .trace = &carver->trace,
                  .going = going,
                  .look = {.maze = &watch->carved, .marks = going ? carver->trace.marks : NULL}};
}

static void draw_count(Ui *ui, Rect *line, Color color, const char *name, uint32_t count) {
    const Rect swatch = layout_center(cut_left(line, SWATCH, SPACE_HALF + 2), SWATCH, SWATCH);
    draw_round(ui->draw, swatch, 2, color);
    draw_outline(ui->draw, swatch, 2, 1, ui->theme->border);
    const Font font = {.face = FACE_REGULAR, .size = ui_font(STYLE_SMALL).size, .tabular = true};
    const Label text = format_label("%s %s", name, format_count(count).text);
    const float width = ui_label_font(ui, *line, font, ALIGN_LEFT, ui->theme->muted, text.text);
    cut_left(line, ceilf(width), SPACE_GAP);
}

static void draw_legend(const MazeWatch *watch, Ui *ui, Rect line, const Pane *pane) {
    MazePalette palette;
    maze_palette_mix(&palette, ui->theme, !pane->trace);
    if (pane->trace) {
        draw_count(ui, &line, palette.marks[MARK_VISITED], "Visited",
                   maze_trace_visited(pane->trace));
        draw_count(ui, &line, palette.marks[MARK_FRONTIER], "Frontier", pane->trace->frontier);
        return;
    }
    cut_left(&line, ceilf(ui_label(ui, line, STYLE_SMALL, ALIGN_LEFT, "0")), SPACE);
    const Rect scale = layout_center(cut_left(&line, SCALE_WIDTH, SPACE), SCALE_WIDTH, SWATCH);
    for (int shade = 1; shade < MAZE_HEAT_SHADES; shade++) {
        draw_rect(ui->draw, layout_column(scale, shade - 1, MAZE_HEAT_SHADES - 1, 0),
                  palette.heat[shade]);
    }
    ui_label(ui, line, STYLE_SMALL, ALIGN_LEFT,
             format_counted(watch->heat.farthest, "move", "moves").text);
}

static void draw_heading(Ui *ui, Rect line, const Pane *pane) {
    cut_left(&line, ceilf(ui_label(ui, line, STYLE_STRONG, ALIGN_LEFT, pane->title)), SPACE);
    const Label *status =
        ui_text_width(ui, STYLE_STRONG, pane->status.text) <= line.w ? &pane->status : &pane->brief;
    if (status->text[0])
        ui_label_colored(ui, line, STYLE_STRONG, ALIGN_RIGHT, pane->status_color, status->text);
}

static void draw_pane(MazeWatch *watch, const MazeOptions *options, Ui *ui, Rect rect, Pane *pane,
                      int index, float summary_height) {
    MazeCamera *camera = watch->camera;
    const Maze *maze = pane->look.maze;
    draw_heading(ui, cut_top(&rect, SPACE_MARGIN, 0), pane);
    draw_legend(watch, ui, cut_top(&rect, CAPTION_HEIGHT, SPACE + SPACE_HALF), pane);
    ui_paragraph(ui, cut_bottom(&rect, summary_height, SPACE + SPACE_HALF), STYLE_MUTED, ALIGN_LEFT,
                 0, pane->summary);

    if (maze_watch_shows_code(watch)) {
        const MazeWorkings workings = watch->stage == STAGE_MAKE
                                          ? maze_carver_workings(&watch->carver)
                                          : maze_search_workings(&watch->lanes[0].search);
        maze_draw_code(ui, cut_right(&rect, MAZE_CODE_WIDTH, SPACE_GAP), maze, &workings);
    }
    const Square here = pane->trace && pane->going ? pane->trace->here : NO_SQUARE;
    maze_camera_lay_out(camera, ui, rect, maze, false);
    const Touch touch = ui_area(ui, "maze", rect, AREA_WHEEL);
    maze_camera_handle(camera, &touch, true);
    pane->look.version = watch->camera->revision;
    maze_camera_begin_picture(camera, ui, &pane->look, index);
    if (here != NO_SQUARE)
        maze_draw_player(ui, &camera->grid, maze_middle(maze, here));
    draw_clip_pop(ui->draw);
    if (options->minimap && index == 0)
        maze_camera_minimap(camera, ui, &pane->look, NO_SQUARE);
}

void maze_watch_draw_board(MazeWatch *watch, const MazeOptions *options, Ui *ui, Rect rect,
                           bool suspended) {
    const int count = watch->ready ? MAX(1, watch->lane_count) : 0;
    Pane panes[MAZE_PANES];
    float summary_height = 0;
    for (int i = 0; i < count; i++) {
        panes[i] = pane_of(watch, ui->theme, i);
        const float width = layout_column(rect, i, count, SPACE_MARGIN).w;
        const float height = ui_paragraph_height(ui, width, STYLE_MUTED, panes[i].summary);
        summary_height = fmaxf(summary_height, height);
    }
    for (int i = 0; i < count; i++) {
        const Rect column = layout_column(rect, i, count, SPACE_MARGIN);
        draw_pane(watch, options, ui, column, &panes[i], i, summary_height);
    }
    if (watch->catching_up > 0 && !suspended)
        ui_wake_in(ui, 0);
    if (!watch->running || suspended)
        return;
    const int rate = MAZE_STEPS_PER_SECOND[options->speed];
    const int64_t due = (MS_PER_SECOND - watch->owed + rate - 1) / rate;
    ui_wake_in(ui, watch->rushing || due < MOTION_QUICK_MS ? 0 : due);
}

static void draw_heat_figures(const MazeHeat *heat, Ui *ui, Rect *rest) {
    ui_figure(ui, rest, format_count(heat->farthest).text);
    ui_fact(ui, rest, "Moves to F", heat->finish < 0 ? "No way" : format_count(heat->finish).text);
    ui_fact(ui, rest, "Cells reached", format_count(heat->reached).text);
}

static void draw_figures(const MazeWatch *watch, Ui *ui, Rect rect) {
    const MazeTrace *trace =
        watch->stage == STAGE_MAKE ? &watch->carver.trace : &watch->lanes[0].search.trace;
    const MazeTrace *rival = &watch->lanes[1].search.trace;
    Rect rest =
        ui_panel(ui, rect, watch->stage == STAGE_HEAT ? "MOVES TO THE FARTHEST CELL" : "STEPS");
    rest.h += SPACE;
    if (watch->stage == STAGE_HEAT) {
        draw_heat_figures(&watch->heat, ui, &rest);
        return;
    }
    ui_figure(ui, &rest, format_count((int64_t)MAX(trace->steps, rival->steps)).text);
    if (watch->stage == STAGE_RACE) {
        ui_fact(ui, &rest, solver_title(watch, 0), format_count((int64_t)trace->steps).text);
        ui_fact(ui, &rest, solver_title(watch, 1), format_count((int64_t)rival->steps).text);
    } else {
        ui_fact(ui, &rest, "Visited", format_count(maze_trace_visited(trace)).text);
        ui_fact(ui, &rest, "Frontier", format_count(trace->frontier).text);
    }
}

/* Returns the speed that is now chosen. */
static int draw_speed(MazeForm *form, int speed) {
    const Label rate = format_count(MAZE_STEPS_PER_SECOND[speed]);
    const Label shown = format_label("%s%s", rate.text, form->roomy ? " steps a second" : "");
    return maze_form_slider(form, "Speed", shown.text, speed, MAZE_SPEEDS - 1, 1);
}

void maze_watch_draw_panel(const MazeWatch *watch, MazeOptions *options, const MazeOrigin *origin,
                           Ui *ui, Rect rect) {
    static const char *const STAGES[MAZE_STAGE_COUNT] = {"Make", "Solve", "Race", "Heat"};
    static const MazeButton STEPPING[] = {
        {.action = MAZE_WATCH_RESTART, .label = "Reset"},
        {.action = MAZE_WATCH_BACK, .label = "Back"},
        {.action = MAZE_WATCH_STEP},
        {.action = MAZE_WATCH_FINISH, .label = "Skip"},
    };
    static const MazeButton MAIN[] = {
        {.action = MAZE_NEW},
        {.action = MAZE_WATCH_RUN, .kind = BUTTON_PRIMARY},
    };
    const MazeStage stage = watch->stage;
    draw_figures(watch, ui, maze_cut_figures(&rect));
    MazeForm form = maze_form_begin(watch->host, ui, rect);
    maze_form_segments(&form, "Stage", STAGES, MAZE_FIRST_STAGE, MAZE_STAGE_COUNT);
    if (stage == STAGE_MAKE)
        maze_form_generator(&form);
    else if (stage != STAGE_HEAT)
        maze_form_choice(&form, "Solver", MAZE_FIRST_SOLVER, SOLVER_COUNT);
    if (stage == STAGE_RACE)
        maze_form_choice(&form, "Rival", MAZE_FIRST_RIVAL, SOLVER_COUNT);
    else
        maze_form_size(&form, options, origin, MODE_WATCH);
    if (stage == STAGE_HEAT)
        options->loops = maze_form_loops(&form, options->loops);
    else
        options->speed = draw_speed(&form, options->speed);
    maze_form_foot(&form, STEPPING, COUNT_OF(STEPPING), MAIN, COUNT_OF(MAIN));
}
