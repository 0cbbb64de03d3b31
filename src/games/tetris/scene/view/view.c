#include "games/tetris/scene/view/view.h"

#include "games/tetris/preferences.h"

static const float COUNTDOWN_RADIUS = 40;

/* The floor, and a cell's height above and below the well. */
enum { EXTRA_ROWS = 3 };

TetrisView tetris_view_make_for(const Host *host, const TetrisOptions *options) {
    return (TetrisView){
        .ui = host->ui,
        .options = options,
        .has_ghost =
            tetris_prefs_switch(host->settings, TETRIS_SHOW_GHOST) && options->mode != TETRIS_RETRO,
        .original_colors = tetris_prefs_switch(host->settings, TETRIS_ORIGINAL_COLORS),
    };
}

TetrisView tetris_view_make(const Host *host, const TetrisMatch *match) {
    TetrisView view = tetris_view_make_for(host, tetris_match_options(match));
    view.match = match;
    return view;
}

/* A cell's height stays free above the well, for a brick that turns out of it, and as much below. A
 * brick of the other modes goes higher, so there the space above is doubled and that below is the
 * least. */
TetrisDisplay tetris_view_fit(const TetrisView *view, Rect room) {
    const TetrisOptions *options = view->options;
    const float cell = floorf(room.h / (float)(options->rows + EXTRA_ROWS));
    const bool classic = options->mode == TETRIS_CLASSIC;
    cut_top(&room, fmaxf(SPACE_GAP, classic ? cell : 2 * cell + SPACE_HALF), 0);
    cut_bottom(&room, classic ? fmaxf(SPACE_GAP, cell) : SPACE, 0);
    TetrisDisplay display = tetris_display_fit(view->ui, room, options->rows, options->cols);
    display.original_colors = view->original_colors;
    return display;
}

static void draw_count(Ui *ui, Vec center, int count) {
    draw_disc(ui->draw, center, COUNTDOWN_RADIUS, ui->theme->accent);
    const Rect box = rect_around(center, 2 * COUNTDOWN_RADIUS, 2 * COUNTDOWN_RADIUS);
    const Label number = format_count(count);
    ui_label_colored(ui, box, STYLE_FIGURE, ALIGN_CENTER, ui->theme->on_accent, number.text);
}

static void draw_play(const TetrisView *view, const TetrisDisplay *display, int player) {
    const TetrisGame *game = &view->match->games[player];
    const TetrisEffects *effects = &view->effects[player];
    tetris_display_garbage(display, tetris_garbage_waiting(&game->garbage, INT32_MAX));
    const float flash = 1 - ui_motion(view->ui, effects->frozen_at, MOTION_SLOW_MS);
    if (flash > 0)
        tetris_display_flash(display, &effects->frozen, flash);
    if (view->advice && player == 0)
        tetris_display_advice(display, view->advice);
    const TetrisBrick ghost = tetris_game_ghost(game);
    if (view->has_ghost)
        tetris_display_ghost(display, &ghost);
    if (!game->entering)
        tetris_display_brick(display, &game->falling);
    if (view->countdown > 0)
        draw_count(view->ui, rect_center(display->inside), view->countdown);
}

void tetris_view_well(const TetrisView *view, const TetrisDisplay *display, int player) {
    if (!view->ui->drawing)
        return;
    const TetrisGame *game = &view->match->games[player];
    TetrisEffects *effects = &view->effects[player];
    particles_draw(&effects->confetti, view->ui, display->inside);
    tetris_display_well(display);
    if (view->hidden)
        return;
    tetris_display_frozen(display, &game->well);
    particles_draw(&effects->dust, view->ui, display->inside);
    if (!game->over)
        draw_play(view, display, player);
    else if (game->setup.options.mode == TETRIS_RETRO) /* the brick that froze over the stack */
        tetris_display_brick(display, &game->falling);
}
