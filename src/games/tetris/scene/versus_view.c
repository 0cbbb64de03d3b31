/* Two wells side by side, each between two narrow columns. */
#include "games/tetris/outcome.h"
#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/panels.h"
#include "games/tetris/scene/perform.h"
#include "ui/art.h"

enum { FIGURES = 4 };
static const float NARROWEST_SIDE = 88;
static const float WIDEST_SIDE = 120;
static const float PANELS_HEIGHT = 400;
static const float BANNER_ROOM = 264;
static const float FIGURE_LINE = 44;

static void draw_figure(Ui *ui, Rect *rest, const char *name, Label value) {
    Rect room = cut_top(rest, FIGURE_LINE, 0);
    ui_label(ui, cut_top(&room, CAPTION_HEIGHT, 0), STYLE_SMALL, ALIGN_LEFT, name);
    ui_label(ui, cut_top(&room, CAPTION_HEIGHT, 0), STYLE_NUMBER, ALIGN_LEFT, value.text);
}

static Label title_of(const TetrisView *view, int player) {
    return tetris_panel_title(tetris_player_name(tetris_match_options(view->match), player));
}

static void draw_controls(const TetrisView *view, Rect column) {
    host_button(view->host, cut_top(&column, CONTROL_HEIGHT, SPACE),
                tetris_perform_current(view->host->scene, TETRIS_DO_PAUSE), NULL, BUTTON_PLAIN);
    if (view->is_practice)
        ui_label(view->ui, cut_top(&column, CAPTION_HEIGHT, 0), STYLE_SMALL, ALIGN_CENTER,
                 "Not ranked");
}

static void draw_sides(const TetrisView *view, Rect both, float width, int player) {
    Ui *ui = view->ui;
    const TetrisGame *game = &view->match->games[player];
    Rect left = cut_left(&both, width, 0);
    Rect right = cut_right(&both, width, 0);
    tetris_panel_hold(ui, &left, game);
    Rect rest = tetris_panel(ui, &left, title_of(view, player).text, FIGURES * FIGURE_LINE - SPACE);
    draw_figure(ui, &rest, "Sent", format_count(game->garbage.sent));
    draw_figure(ui, &rest, "Incoming",
                format_count(tetris_garbage_waiting(&game->garbage, INT32_MAX)));
    draw_figure(ui, &rest, "Level", format_count(game->speed));
    rest.h = FIGURE_LINE;
    draw_figure(ui, &rest, "Time", format_clock(game->time_ms));
    tetris_panel_next(ui, &right, game);
    if (player == 0 && !view->is_replay)
        draw_controls(view, right);
}

/* At the end the wells step apart, if the card between them needs the room. */
static TetrisDisplay fit_well(const TetrisView *view, Rect half, int player) {
    const Rect room = rect_inset(half, NARROWEST_SIDE + SPACE, 0);
    const TetrisDisplay display = tetris_view_fit(view, room);
    if (!tetris_match_is_over(view->match))
        return display;
    const float between = half.w - tetris_display_outline(&display).w + SPACE_GAP;
    const float step = ceilf(fmaxf(0, BANNER_ROOM + SPACE_GAP - between) / 2);
    return tetris_view_fit(view, rect_moved(room, player ? step : -step, 0));
}

static void draw_half(const TetrisView *view, Rect half, int player) {
    const TetrisDisplay display = fit_well(view, half, player);
    const Rect outline = tetris_display_outline(&display);
    const float side = fminf(WIDEST_SIDE, floorf((half.w - outline.w) / 2) - SPACE);
    tetris_view_well(view, &display, player);
    if (tetris_match_is_over(view->match))
        return;
    draw_sides(view,
               rect_around(rect_center(outline), outline.w + 2 * (side + SPACE),
                           fmaxf(outline.h, PANELS_HEIGHT)),
               side, player);
    tetris_view_particles(view, &display, player);
}

Rect tetris_view_versus(const TetrisView *view, Rect area) {
    for (int player = 0; player < TETRIS_MAX_PLAYERS; player++)
        draw_half(
            view,
            layout_column(rect_inset(area, SPACE_GAP, 0), player, TETRIS_MAX_PLAYERS, SPACE_GAP),
            player);
    return layout_center(area, BANNER_ROOM, area.h);
}
