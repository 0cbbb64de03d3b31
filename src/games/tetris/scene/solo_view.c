/* One well in the middle, with a column of panels at each side. */
#include "games/tetris/scene/panels.h"
#include "games/tetris/scene/review_view.h"

static const float SHORTEST_COLUMN =
    460; /* beside a lower well, the panels do not line up with it... */
static const float FULL_COLUMN = 520;      /* ...and take what they need for all their buttons */
static const Vec BANNER_ROOM = {272, 240}; /* kept however small the well is */

static void draw_left(const TetrisView *view, Rect column) {
    const TetrisGame *game = &view->match->games[0];
    if (!game->over && tetris_game_has_key(game, TETRIS_HOLD))
        tetris_panel_hold(view->ui, &column, game);
    tetris_panel_figures(view->ui, &column, game);
    if (game->over)
        tetris_review_panel(view, &column);
    if (!view->is_replay)
        tetris_panel_buttons(view, &column);
}

static void draw_right(const TetrisView *view, Rect column) {
    const TetrisGame *game = &view->match->games[0];
    if (game->over)
        tetris_review_clears_panel(view, &column);
    else
        tetris_panel_next(view->ui, &column, game);
    if (view->is_practice && !view->is_replay)
        tetris_panel_practice(view, &column);
    if (game->setup.options.mode == TETRIS_SPRINT)
        tetris_panel_splits(view, &column);
    if (!view->is_practice && !view->is_replay)
        tetris_panel_leader_board(view, &column);
}

Rect tetris_view_solo(const TetrisView *view, Rect area) {
    const TetrisDisplay display =
        tetris_view_fit(view, rect_inset(area, TETRIS_PANEL_WIDTH + 2 * SPACE_MARGIN, 0));
    const Rect outline = tetris_display_outline(&display);
    const Rect middle = rect_around(rect_center(outline), fmaxf(outline.w, BANNER_ROOM.x),
                                    fmaxf(outline.h, BANNER_ROOM.y));

    const Rect page = rect_inset(area, 0, SPACE_GAP);
    Rect all = rect_around(rect_center(outline), middle.w + 2 * (TETRIS_PANEL_WIDTH + SPACE_MARGIN),
                           fminf(outline.h < SHORTEST_COLUMN ? FULL_COLUMN : outline.h, page.h));
    all.y = draw_snap(view->ui->draw, fminf(all.y, rect_bottom(page) - all.h));

    tetris_view_well(view, &display, 0);
    draw_left(view, cut_left(&all, TETRIS_PANEL_WIDTH, 0));
    draw_right(view, cut_right(&all, TETRIS_PANEL_WIDTH, 0));
    tetris_view_particles(view, &display, 0);
    return middle;
}
