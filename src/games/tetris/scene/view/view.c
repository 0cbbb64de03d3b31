#include "games/tetris/scene/view/view.h"

static const float COUNTDOWN_RADIUS = 40;

/* The floor, and a cell's height above and below the well. */
enum { EXTRA_ROWS = 3 };

/* A cell's height stays free above the well, for a brick that turns out of it, and as much below. A
 * modern brick appears higher, so there the space above is doubled and that below is the least. */
TetrisDisplay tetris_view_fit(const TetrisView *view, Rect room) {
    const TetrisOptions *options = tetris_match_options(view->match);
    const float cell = floorf(room.h / (float)(options->rows + EXTRA_ROWS));
    const bool classic = options->mode == TETRIS_CLASSIC;
    cut_top(&room, fmaxf(SPACE_GAP, classic ? cell : 2 * cell - SPACE), 0);
    cut_bottom(&room, fmaxf(SPACE_GAP, classic ? cell : 0), 0);
    return tetris_display_fit(view->ui, room, options->rows, options->cols);
}

static void draw_count(Ui *ui, Vec center, int count) {
    draw_disc(ui->draw, center, COUNTDOWN_RADIUS, ui->theme->accent);
    const Rect box = rect_around(center, 2 * COUNTDOWN_RADIUS, 2 * COUNTDOWN_RADIUS);
    const Label number = format_count(count);
    ui_label_colored(ui, box, STYLE_FIGURE, ALIGN_CENTER, ui->theme->on_accent, number.text);
}

void tetris_view_well(const TetrisView *view, const TetrisDisplay *display, int player) {
    if (!view->ui->drawing)
        return;
    const TetrisGame *game = &view->match->games[player];
    tetris_display_well(display);
    tetris_display_frozen(display, &game->well);
    if (game->over)
        return;
    tetris_display_garbage(display, tetris_garbage_waiting(&game->garbage, INT32_MAX));
    const TetrisEffects *effects = &view->effects[player];
    const float flash = 1 - ui_motion(view->ui, effects->frozen_at, MOTION_SLOW_MS);
    if (flash > 0)
        tetris_display_flash(display, &effects->frozen, flash);
    tetris_effects_draw_notices(effects, view->ui, display->inside);
    const TetrisBrick ghost = tetris_game_ghost(game);
    if (view->advice && player == 0)
        tetris_display_advice(display, view->advice);
    if (view->has_ghost)
        tetris_display_ghost(display, &ghost);
    tetris_display_brick(display, &game->falling);
    if (view->countdown > 0)
        draw_count(view->ui, rect_center(display->inside), view->countdown);
}

/* At the end of Versus the wells step apart, and leave their particles behind. */
void tetris_view_particles(const TetrisView *view, const TetrisDisplay *displays) {
    if (view->match->players > 1 && tetris_match_is_over(view->match))
        return;
    for (int player = 0; player < view->match->players; player++)
        particles_draw(&view->effects[player].particles, view->ui, displays[player].inside);
}
