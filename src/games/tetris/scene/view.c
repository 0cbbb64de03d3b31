#include "games/tetris/scene/view.h"

static const float COUNTDOWN_RADIUS = 40;

/* A cell's height stays free above the well, for a brick that turns out of it, and as much below. A
 * modern brick appears higher, so there the space above is doubled and that below is the least. */
TetrisDisplay tetris_view_fit(const TetrisView *view, Rect room) {
    const TetrisOptions *options = tetris_match_options(view->match);
    const float cell = floorf(room.h / (float)(options->rows + 1 + 2));
    const bool classic = options->mode == TETRIS_CLASSIC;
    cut_top(&room, fmaxf(SPACE_GAP, classic ? cell : 2 * cell - SPACE), 0);
    cut_bottom(&room, fmaxf(SPACE_GAP, classic ? cell : 0), 0);
    return tetris_display_fit(view->ui, room, options->rows, options->cols);
}

static void draw_count(Ui *ui, Vec center, int count) {
    draw_disc(ui->draw, center, COUNTDOWN_RADIUS, ui->theme->accent);
    ui_label_colored(ui, rect_around(center, 2 * COUNTDOWN_RADIUS, 2 * COUNTDOWN_RADIUS),
                     STYLE_FIGURE, ALIGN_CENTER, ui->theme->on_accent, format_count(count).text);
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
    const float glint = 1 - ui_motion(view->ui, effects->frozen_at, MOTION_SLOW_MS);
    if (glint > 0)
        tetris_display_glint(display, &effects->frozen, glint);
    tetris_effects_draw_notices(effects, view->ui, display->inside);
    const TetrisBrick ghost = tetris_game_ghost(game);
    if (view->advice && player == 0)
        tetris_display_advice(display, view->advice);
    if (view->has_ghost)
        tetris_display_ghost(display, &ghost);
    tetris_display_brick(display, &game->falling);
    if (view->count > 0)
        draw_count(view->ui, rect_center(display->inside), view->count);
}

void tetris_view_particles(const TetrisView *view, const TetrisDisplay *display, int player) {
    particles_draw(&view->effects[player].particles, view->ui, display->inside);
}
