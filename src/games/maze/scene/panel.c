#include "games/maze/scene/panel.h"

#include "games/maze/scene/actions.h"
#include "games/maze/scene/records.h"
#include "ui/art.h"

static void draw_run(const MazeWalk *walk, Ui *ui, Rect rect, const Board *board) {
    Rect rest = ui_panel(ui, rect, maze_records_unranked(walk) ? "THIS RUN, NOT RANKED" : "THIS RUN");
    ui_figure(ui, &rest, format_clock(walk->clock_ms).text);
    ui_fact(ui, &rest, "Steps", format_count((int64_t)walk->steps.count).text);
    const Label best = board->count > 0 ? format_clock(board->entries[0].score) : (Label){"–"};
    ui_fact(ui, &rest, walk->origin.generated ? "Best on this size" : "Best on this maze", best.text);
}

/* The standard sizes, "Custom…", and last the size in use if it is none of them. */
static void draw_size_choice(MazeScene *scene, Ui *ui, Rect rect) {
    enum { CUSTOM = MAZE_SIZE_COUNT, IN_USE, CHOICES };
    const Label in_use = maze_size_label(scene->size);
    const char *choices[CHOICES] = {[IN_USE] = in_use.text};
    for (int i = 0; i <= CUSTOM; i++) choices[i] = MAZE_ACTIONS[MAZE_FIRST_SIZE + i].label;
    const int standard = maze_size_index(scene->size);
    int chosen = standard < 0 ? IN_USE : standard;
    if (!ui_dropdown(ui, rect, "Size", choices, standard < 0 ? CHOICES : IN_USE, &chosen, NULL)) return;
    if (chosen != IN_USE) host_trigger(scene->scene.host, MAZE_FIRST_SIZE + chosen);
}

static void draw_buttons(Host *host, Rect *rest) {
    const Rect foot = cut_bottom(rest, CONTROL_HEIGHT, SPACE);
    const Rect lower = cut_bottom(rest, CONTROL_HEIGHT, SPACE), upper = cut_bottom(rest, CONTROL_HEIGHT, SPACE);
    host_button(host, layout_column(upper, 0, 2, SPACE), MAZE_UNDO, "Undo", BUTTON_PLAIN);
    host_button(host, layout_column(upper, 1, 2, SPACE), MAZE_PAUSE, NULL, BUTTON_PLAIN);
    host_button(host, layout_column(lower, 0, 2, SPACE), MAZE_HINT, NULL, BUTTON_PLAIN);
    host_button(host, layout_column(lower, 1, 2, SPACE), MAZE_SHOW_WAY, NULL, BUTTON_PLAIN);
    host_button(host, foot, MAZE_NEW, NULL, BUTTON_PRIMARY);
}

static void draw_best_times(const MazeWalk *walk, Ui *ui, Rect rest, const Board *board) {
    if (rest.h < CAPTION_HEIGHT + ROW_HEIGHT) return;
    const Label title = format_label("Best times on %s", maze_records_kind(walk).title.text);
    ui_label(ui, cut_top(&rest, CAPTION_HEIGHT, 0), STYLE_CAPTION, ALIGN_LEFT, title.text);
    board_draw(ui, rest, board, NULL);
}

void maze_panel_draw(MazeScene *scene, Ui *ui, Rect rect) {
    Host *host = scene->scene.host;
    const BoardKind kind = maze_records_kind(&scene->walk);
    const Board *board = boards_get(host->boards, &kind);
    draw_run(&scene->walk, ui, cut_top(&rect, ui_panel_height(FIGURE_HEIGHT + 2 * ROW_HEIGHT), SPACE_GAP), board);
    Rect rest = ui_panel(ui, rect, NULL);
    draw_size_choice(scene, ui, ui_field(ui, &rest, scene->walk.origin.generated ? "Size" : "Size of a new maze"));
    draw_buttons(host, &rest);
    draw_best_times(&scene->walk, ui, rest, board);
}
