/* Play's side of the panel: the run's figures, the options, the best times and the buttons. */
#include "games/maze/scene/actions.h"
#include "games/maze/scene/panel.h"
#include "games/maze/scene/play/records.h"
#include "ui/art.h"

static const Board *board_of(const MazeScene *scene) {
    const BoardKind kind = maze_records_kind(&scene->walk);
    return boards_get(scene->scene.host->boards, &kind);
}

void maze_play_draw_figures(MazeScene *scene, Ui *ui, Rect rect) {
    const MazeWalk *walk = &scene->walk;
    const int level = walk->origin.level;
    const int furthest = maze_records_furthest(scene->scene.host);
    Label title = format_label("THIS RUN%s", maze_records_unranked(walk) ? ", NOT RANKED" : "");
    if (level > 0)
        title = furthest > 0 ? format_label("LEVEL %d, YOUR BEST IS %d", level, furthest)
                             : format_label("LEVEL %d", level);
    Rect rest = ui_panel(ui, rect, title.text);
    ui_figure(ui, &rest, format_clock(walk->clock_ms).text);
    rest.h += SPACE;
    ui_fact(ui, &rest, "Steps", format_count((int64_t)walk->steps.count).text);
    if (level > 0) {
        const int stars = walk->origin.stars + scene->play.rating.stars;
        const int most = (level - !maze_walk_is_won(walk)) * MAZE_MOST_STARS;
        ui_fact(ui, &rest, "Stars so far",
                most > 0 ? format_label("%d of %d", stars, most).text : "–");
        return;
    }
    const Board *board = board_of(scene);
    const Label best = board->count > 0 ? format_clock(board->entries[0].score) : format_label("–");
    ui_fact(ui, &rest, walk->origin.generated ? "Best on this size" : "Best on this maze",
            best.text);
}

static void draw_best_times(const MazeScene *scene, Ui *ui, Rect rest) {
    cut_top(&rest, SPACE_GAP, 0);
    if (scene->walk.origin.level > 0)
        return;
    const Board *board = board_of(scene);
    const Label title = format_label(
        "Best times on %s", scene->walk.origin.generated ? board->kind.title.text : "this maze");
    const float height = ui_paragraph_height(ui, rest.w, STYLE_CAPTION, title.text);
    if (rest.h < height + SPACE_HALF + 2 * ROW_HEIGHT)
        return;
    ui_paragraph(ui, cut_top(&rest, height, SPACE_HALF), STYLE_CAPTION, ALIGN_LEFT, 0, title.text);
    board_draw(ui, rest, board, NULL);
}

void maze_play_draw_controls(MazeScene *scene, MazeForm *form) {
    const MazeButton helps[] = {
        {.action = MAZE_UNDO, .label = "Undo"},
        {.action = MAZE_HINT},
        {.action = MAZE_SHOW_WAY, .label = scene->walk.guide.way_shown ? "Hide" : "Solve"}};
    maze_form_choice(form, "Generator", MAZE_FIRST_GENERATOR, GENERATOR_COUNT);
    maze_form_size(form);
    maze_form_loops(form);
    maze_form_toggle(form, MAZE_FOG);
    const Rect spare =
        maze_form_foot(form, helps, COUNT_OF(helps),
                       &(MazeButton){.action = MAZE_NEW, .label = NULL, .kind = BUTTON_PRIMARY}, 1);
    draw_best_times(scene, form->ui, spare);
}
