#include "games/tetris/scene/view/layouts.h"

#include "games/tetris/scene/view/panels.h"
#include "games/tetris/scene/view/review_view.h"

static const float PANEL_WIDTH = 200;

/* The columns line up with a well that is at least this high. Beside a lower one they take what
 * they need for all their buttons. */
static const float SHORTEST_COLUMN = 460;
static const float FULL_COLUMN = 520;

/* Kept however small the well is. */
static const Vec SOLO_BANNER_ROOM = {272, 240};

static const float END_CARD_WIDTH = 248;
static const float END_GAP = 12;

static const float VERSUS_BANNER_WIDTH = 264;
static const float NARROWEST_SIDE = 88;
static const float WIDEST_SIDE = 120;
static const float SIDE_HEIGHT = 440;

static void draw_solo_panels(const TetrisView *view, TetrisLayout *layout) {
    Ui *ui = view->ui;
    const TetrisGame *game = &view->match->games[0];
    if (game->over) {
        tetris_panel_figures(ui, &layout->left, game);
        tetris_review_panel(ui, &layout->left, view->review, game->setup.options.mode);
        tetris_review_clears_panel(ui, &layout->right, view->review, game->setup.options.mode);
        return;
    }
    if (tetris_game_has_key(game, TETRIS_HOLD))
        tetris_panel_hold(view, &layout->left, game);
    tetris_panel_figures(ui, &layout->left, game);
    tetris_effects_draw_labels(&view->effects[0], game, ui, layout->left);
    tetris_panel_next(view, &layout->right, game);
}

/* `inside` is what stands between the two columns. */
static void place_columns(const Ui *ui, Rect area, Rect inside, float gap, TetrisLayout *layout) {
    const Rect page = rect_inset(area, 0, SPACE);
    const float well_height = tetris_display_outline(&layout->displays[0]).h;
    const float width = inside.w + 2 * (PANEL_WIDTH + gap);
    const float height = well_height < SHORTEST_COLUMN ? FULL_COLUMN : well_height;
    Rect all = rect_around(rect_center(inside), width, fminf(height, page.h));
    all.y = draw_snap(ui->draw, fminf(all.y, rect_bottom(page) - all.h));
    layout->left = cut_left(&all, PANEL_WIDTH, 0);
    layout->right = cut_right(&all, PANEL_WIDTH, 0);
}

static TetrisLayout arrange_solo(const TetrisView *view, Rect area) {
    const Rect well_room = rect_inset(area, PANEL_WIDTH + 2 * SPACE_MARGIN, 0);
    TetrisLayout layout = {.displays = {tetris_view_fit(view, well_room)}};
    const Rect outline = tetris_display_outline(&layout.displays[0]);
    layout.middle = rect_around(rect_center(outline), fmaxf(outline.w, SOLO_BANNER_ROOM.x),
                                fmaxf(outline.h, SOLO_BANNER_ROOM.y));
    place_columns(view->ui, area, layout.middle, SPACE_MARGIN, &layout);
    return layout;
}

/* The card gets a column of its own, so that the last stack stays in sight. The well steps left. */
static TetrisLayout arrange_solo_end(const TetrisView *view, Rect area) {
    Rect room = rect_inset(area, PANEL_WIDTH + 2 * END_GAP, 0);
    cut_right(&room, END_CARD_WIDTH, END_GAP);
    TetrisLayout layout = {.displays = {tetris_view_fit(view, room)}};

    Rect inside = tetris_display_outline(&layout.displays[0]);
    inside.w += END_GAP + END_CARD_WIDTH;
    place_columns(view->ui, area, inside, END_GAP, &layout);
    layout.middle = cut_right(&inside, END_CARD_WIDTH, 0);
    return layout;
}

static TetrisLayout draw_solo(const TetrisView *view, Rect area) {
    const bool over = tetris_match_is_over(view->match);
    TetrisLayout layout = over ? arrange_solo_end(view, area) : arrange_solo(view, area);
    tetris_view_well(view, &layout.displays[0], 0);
    draw_solo_panels(view, &layout);
    return layout;
}

/* At the end the wells step apart, if the card between them needs the room. */
static TetrisDisplay fit_versus_well(const TetrisView *view, Rect half, int player) {
    const Rect room = rect_inset(half, NARROWEST_SIDE + SPACE, 0);
    const TetrisDisplay display = tetris_view_fit(view, room);
    if (!tetris_match_is_over(view->match))
        return display;
    const float between = half.w - tetris_display_outline(&display).w + SPACE_GAP;
    const float step = ceilf(fmaxf(0, VERSUS_BANNER_WIDTH + SPACE_GAP - between) / 2);
    return tetris_view_fit(view, rect_moved(room, player ? step : -step, 0));
}

static void draw_versus_panels(const TetrisView *view, Rect half, int player,
                               TetrisLayout *layout) {
    const TetrisGame *game = &view->match->games[player];
    const Rect outline = tetris_display_outline(&layout->displays[player]);
    const float side = fminf(WIDEST_SIDE, floorf((half.w - outline.w) / 2) - SPACE);
    const float width = outline.w + 2 * (side + SPACE);
    Rect all = rect_around(rect_center(outline), width,
                           fmaxf(outline.h, fminf(SIDE_HEIGHT, half.h - 2 * SPACE)));
    all.y = fminf(all.y, rect_bottom(half) - SPACE - all.h);
    Rect left = cut_left(&all, side, 0);
    Rect right = cut_right(&all, side, 0);
    tetris_panel_hold(view, &left, game);
    tetris_panel_versus_figures(view->ui, &left, game, player);
    tetris_effects_draw_labels(&view->effects[player], game, view->ui, left);
    tetris_panel_next(view, &right, game);
    if (player > 0)
        return;
    layout->left = left;
    layout->right = right;
}

static TetrisLayout draw_versus(const TetrisView *view, Rect area) {
    TetrisLayout layout = {.middle = layout_center(area, VERSUS_BANNER_WIDTH, area.h)};
    const Rect page = rect_inset(area, SPACE_GAP, 0);
    for (int player = 0; player < TETRIS_MAX_PLAYERS; player++) {
        const Rect half = layout_column(page, player, TETRIS_MAX_PLAYERS, SPACE_GAP);
        layout.displays[player] = fit_versus_well(view, half, player);
        tetris_view_well(view, &layout.displays[player], player);
        if (!tetris_match_is_over(view->match))
            draw_versus_panels(view, half, player, &layout);
    }
    return layout;
}

/* A stack can rise far above the rim, and must not cover what is up there. */
TetrisLayout tetris_layout_draw(const TetrisView *view, Rect area) {
    draw_clip_push(view->ui->draw, area);
    const TetrisLayout layout =
        view->match->players > 1 ? draw_versus(view, area) : draw_solo(view, area);
    draw_clip_pop(view->ui->draw);
    return layout;
}
