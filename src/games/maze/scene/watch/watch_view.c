/* What Watch shows: a pane for each algorithm, with its counts above and its sentence below, and
 * the panel. */
#include "games/maze/scene/actions.h"
#include "games/maze/scene/panel.h"
#include "ui/art.h"

static const float SWATCH = 12;
static const float SCALE_WIDTH = 160;
static const char HEAT_SUMMARY[] = "Each square is colored by its distance from S along the "
                                   "passages. Squares that cannot be reached stay blank.";

typedef struct {
    const char *title;
    const char *summary;
    /* the second for where the first does not fit */
    Label status;
    Label brief;
    Color status_color;
    const MazeTrace *trace; /* NULL for the heat map */
    bool going;
    MazeLook look;
} Pane;

static const char *solver_title(const MazeScene *scene, int lane) {
    return MAZE_ACTIONS[MAZE_FIRST_SOLVER + scene->options.solvers[lane]].label;
}

static bool has_won(const MazeWatch *watch, int lane) {
    const MazeSearch *own = &watch->lanes[lane].search;
    const MazeSearch *other = &watch->lanes[!lane].search;
    if (watch->lane_count < 2 || own->outcome != SEARCH_FOUND)
        return false;
    return other->outcome != SEARCH_FOUND || own->trace.steps < other->trace.steps;
}

static Pane solver_pane(const MazeScene *scene, const Theme *theme, int index) {
    const MazeLane *lane = &scene->watch.lanes[index];
    const MazeSearch *search = &lane->search;
    Pane pane = {.title = solver_title(scene, index),
                 .summary = maze_solver_summary(scene->options.solvers[index]),
                 .trace = &search->trace,
                 .status_color = search->outcome == SEARCH_FOUND ? theme->good : theme->bad,
                 .going = search->outcome == SEARCH_GOING,
                 .look = {.maze = search->maze,
                          .marks = search->trace.marks,
                          .lines = {{.links = lane->way, .color = theme->accent}}}};
    if (search->outcome == SEARCH_FOUND) {
        const bool won = has_won(&scene->watch, index);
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

static Pane pane_of(const MazeScene *scene, const Theme *theme, int index) {
    const MazeWatch *watch = &scene->watch;
    const MazeCarver *carver = &watch->carver;
    if (watch->stage == STAGE_HEAT)
        return (Pane){.title = "Distance from S",
                      .summary = HEAT_SUMMARY,
                      .look = {.maze = &scene->walk.maze, .heat = watch->heat.shades}};
    if (watch->stage != STAGE_MAKE)
        return solver_pane(scene, theme, index);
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
    cut_left(line,
             ceilf(ui_label_font(ui, *line, font, ALIGN_LEFT, ui->theme->muted,
                                 format_label("%s %s", name, format_count(count).text).text)),
             SPACE_GAP);
}

static void draw_legend(const MazeScene *scene, Ui *ui, Rect line, const Pane *pane) {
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
             format_counted(scene->watch.heat.farthest, "move", "moves").text);
}

static void draw_heading(Ui *ui, Rect line, const Pane *pane) {
    cut_left(&line, ceilf(ui_label(ui, line, STYLE_STRONG, ALIGN_LEFT, pane->title)), SPACE);
    const Label *status =
        ui_text_width(ui, STYLE_STRONG, pane->status.text) <= line.w ? &pane->status : &pane->brief;
    if (status->text[0])
        ui_label_colored(ui, line, STYLE_STRONG, ALIGN_RIGHT, pane->status_color, status->text);
}

static void draw_pane(MazeScene *scene, Ui *ui, Rect rect, Pane *pane, int index,
                      float summary_height) {
    MazeCamera *camera = &scene->camera;
    const Maze *maze = pane->look.maze;
    draw_heading(ui, cut_top(&rect, SPACE_MARGIN, 0), pane);
    draw_legend(scene, ui, cut_top(&rect, CAPTION_HEIGHT, SPACE + SPACE_HALF), pane);
    ui_paragraph(ui, cut_bottom(&rect, summary_height, SPACE + SPACE_HALF), STYLE_MUTED, ALIGN_LEFT,
                 0, pane->summary);

    const Square here = pane->trace && pane->going ? pane->trace->here : NO_SQUARE;
    maze_camera_lay_out(camera, ui, rect, maze, false);
    const Touch touch = ui_area(ui, "maze", rect, AREA_WHEEL);
    maze_camera_handle(camera, &touch, true);
    pane->look.version = scene->revision;
    maze_camera_begin_picture(camera, ui, &pane->look, index);
    if (here != NO_SQUARE)
        maze_draw_player(ui, &camera->grid, maze_middle(maze, here));
    draw_clip_pop(ui->draw);
    if (scene->options.minimap && index == 0)
        maze_camera_minimap(camera, ui, &pane->look, NO_SQUARE);
}

void maze_watch_draw_board(MazeScene *scene, Ui *ui, Rect rect) {
    const MazeWatch *watch = &scene->watch;
    const int count = watch->ready ? MAX(1, watch->lane_count) : 0;
    Pane panes[MAZE_PANES];
    float summary_height = 0;
    for (int i = 0; i < count; i++) {
        panes[i] = pane_of(scene, ui->theme, i);
        summary_height = fmaxf(
            summary_height, ui_paragraph_height(ui, layout_column(rect, i, count, SPACE_MARGIN).w,
                                                STYLE_MUTED, panes[i].summary));
    }
    for (int i = 0; i < count; i++)
        draw_pane(scene, ui, layout_column(rect, i, count, SPACE_MARGIN), &panes[i], i,
                  summary_height);
    if (!watch->running || scene->suspended)
        return;
    const int rate = MAZE_STEPS_PER_SECOND[scene->options.speed];
    const int64_t due = (MS_PER_SECOND - watch->owed + rate - 1) / rate;
    ui_wake_in(ui, watch->rushing || due < MOTION_QUICK_MS ? 0 : due);
}

static void draw_heat_figures(const MazeHeat *heat, Ui *ui, Rect *rest) {
    ui_figure(ui, rest, format_count(heat->farthest).text);
    ui_fact(ui, rest, "Moves to F", heat->finish < 0 ? "No way" : format_count(heat->finish).text);
    ui_fact(ui, rest, "Squares reached", format_count(heat->reached).text);
}

void maze_watch_draw_figures(MazeScene *scene, Ui *ui, Rect rect) {
    const MazeWatch *watch = &scene->watch;
    const MazeTrace *trace =
        watch->stage == STAGE_MAKE ? &watch->carver.trace : &watch->lanes[0].search.trace;
    const MazeTrace *rival = &watch->lanes[1].search.trace;
    Rect rest =
        ui_panel(ui, rect, watch->stage == STAGE_HEAT ? "MOVES TO THE FARTHEST SQUARE" : "STEPS");
    rest.h += SPACE;
    if (watch->stage == STAGE_HEAT) {
        draw_heat_figures(&watch->heat, ui, &rest);
        return;
    }
    const bool race = watch->stage == STAGE_RACE;
    ui_figure(ui, &rest, format_count((int64_t)MAX(trace->steps, rival->steps)).text);
    ui_fact(ui, &rest, race ? solver_title(scene, 0) : "Visited",
            format_count(race ? (int64_t)trace->steps : maze_trace_visited(trace)).text);
    ui_fact(ui, &rest, race ? solver_title(scene, 1) : "Frontier",
            format_count(race ? (int64_t)rival->steps : trace->frontier).text);
}

static void draw_speed(MazeScene *scene, MazeForm *form) {
    const MazeOptions before = scene->options;
    const Label rate = format_label("%s%s", format_count(MAZE_STEPS_PER_SECOND[before.speed]).text,
                                    form->roomy ? " steps a second" : "");
    if (maze_form_slider(form, "Speed", rate.text, &scene->options.speed, MAZE_SPEEDS - 1, 1)) {
        maze_options_write(scene->scene.host->settings, &before, &scene->options);
    }
}

void maze_watch_draw_controls(MazeScene *scene, MazeForm *form) {
    static const char *const STAGES[MAZE_STAGE_COUNT] = {"Make", "Solve", "Race", "Heat"};
    static const MazeButton STEPPING[] = {{.action = MAZE_WATCH_RESTART, .label = "Reset"},
                                          {.action = MAZE_WATCH_STEP},
                                          {.action = MAZE_WATCH_FINISH, .label = "Skip"}};
    static const MazeButton MAIN[] = {
        {.action = MAZE_NEW}, {.action = MAZE_WATCH_RUN, .label = NULL, .kind = BUTTON_PRIMARY}};
    const MazeStage stage = scene->watch.stage;
    maze_form_segments(form, "Stage", STAGES, MAZE_FIRST_STAGE, MAZE_STAGE_COUNT);
    if (stage == STAGE_MAKE)
        maze_form_choice(form, "Generator", MAZE_FIRST_GENERATOR, GENERATOR_COUNT);
    else if (stage != STAGE_HEAT)
        maze_form_choice(form, "Solver", MAZE_FIRST_SOLVER, SOLVER_COUNT);
    if (stage == STAGE_RACE)
        maze_form_choice(form, "Rival", MAZE_FIRST_RIVAL, SOLVER_COUNT);
    else
        maze_form_size(form);
    if (stage == STAGE_HEAT)
        maze_form_loops(form);
    else
        draw_speed(scene, form);
    maze_form_foot(form, STEPPING, COUNT_OF(STEPPING), MAIN, COUNT_OF(MAIN));
}
