#include "games/maze/scene/play/play_view.h"

#include "games/maze/scene/actions.h"
#include "games/maze/scene/form.h"
#include "games/maze/scene/kind_form.h"
#include "games/maze/scene/play/records.h"
#include "ui/art.h"

static Label title_of(const MazePlay *play) {
    const int level = play->walk.origin.level;
    if (level == 0)
        return format_label("THIS RUN%s", maze_records_unranked(&play->walk) ? ", NOT RANKED" : "");
    const int furthest = maze_records_furthest(play->host);
    return furthest > 0 ? format_label("LEVEL %d, YOUR BEST IS %d", level, furthest)
                        : format_label("LEVEL %d", level);
}

static void draw_figures(const MazePlay *play, Ui *ui, Rect rect) {
    const MazeWalk *walk = &play->walk;
    const MazeOrigin *origin = &walk->origin;
    Rect rest = ui_panel(ui, rect, title_of(play).text);
    ui_figure(ui, &rest, format_clock(walk->clock_ms).text);
    rest.h += SPACE;
    ui_fact(ui, &rest, "Steps", format_count((int64_t)walk->steps.count).text);
    if (origin->level > 0) {
        const int most = (origin->level - 1) * MAZE_MOST_STARS;
        const Label stars = format_label("%d of %d", origin->stars, most);
        ui_fact(ui, &rest, "Stars so far", most > 0 ? stars.text : "–");
        return;
    }
    const Board *board = maze_records_board(play->host, walk);
    const Label best = board->count > 0 ? format_clock(board->entries[0].score) : format_label("–");
    ui_fact(ui, &rest, maze_records_caption(walk), best.text);
}

void maze_play_draw_panel(const MazePlay *play, MazeOptions *options, Ui *ui, Rect rect) {
    static const MazeButton MAIN[] = {{.action = MAZE_NEW, .kind = BUTTON_PRIMARY}};
    static const MazeButton MAKING[] = {{.action = MAZE_WORKSHEETS},
                                        {.action = MAZE_NEW, .kind = BUTTON_PRIMARY}};
    const MazeButton helps[] = {
        {.action = MAZE_UNDO, .label = "Undo"},
        {.action = MAZE_HINT},
        {.action = MAZE_SHOW_WAY, .label = play->walk.guide.way_shown ? "Hide" : "Solve"},
    };
    draw_figures(play, ui, maze_cut_figures(&rect));
    MazeForm form = maze_form_begin(play->host, ui, rect);
    if (options->more_shown) {
        maze_form_generator(&form);
        maze_form_size(&form, options, &play->walk.origin, MODE_PLAY);
        options->loops = maze_form_loops(&form, options->loops);
        maze_form_toggle(&form, MAZE_FOG);
        maze_form_toggle(&form, MAZE_HARDEST_ENDS);
        maze_form_link(&form, MAZE_MORE_OPTIONS, "Fewer options");
        maze_form_buttons(&form, MAIN, COUNT_OF(MAIN));
    } else {
        maze_form_grid(&form, options);
        maze_form_difficulty(&form);
        maze_form_outline(&form, options);
        maze_form_link(&form, MAZE_MORE_OPTIONS, "More options…");
        maze_form_foot(&form, helps, COUNT_OF(helps), MAKING, COUNT_OF(MAKING));
    }
    cut_top(&form.rest, SPACE_GAP, 0);
    maze_records_draw(play->host, &play->walk, ui, form.rest);
}
