#include "games/tetris/scene/screen.h"

#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/display.h"
#include "games/tetris/scene/panels.h"
#include "ui/art.h"

static const float PANEL_WIDTH = 200.0F;
static const float BANNER_ROOM_WIDTH = 272.0F, BANNER_ROOM_HEIGHT = 240.0F; /* kept however small the well is */

typedef struct {
    TetrisDisplay display;
    Rect left, middle, right;
} Layout;

/* A cell's height stays free above the well, for a brick that turns out of it, and as much below. */
static Layout lay_out(Ui *ui, Rect area, const TetrisWell *well) {
    const float headroom = fmaxf(SPACE_GAP, floorf(area.h / (float)(well->rows + 1 + 2)));
    const Rect room = rect_inset(area, PANEL_WIDTH + 2 * SPACE_MARGIN, headroom);
    const TetrisDisplay display = tetris_display_fit(ui, room, well->rows, well->cols);
    const Rect outline = tetris_display_outline(&display);

    const Vec center = rect_center(outline);
    const Rect middle = rect_around(center, fmaxf(outline.w, BANNER_ROOM_WIDTH), fmaxf(outline.h, BANNER_ROOM_HEIGHT));
    Rect all = rect_around(center, middle.w + 2 * (PANEL_WIDTH + SPACE_MARGIN), fmaxf(outline.h, TETRIS_PANELS_HEIGHT));
    const Rect left = cut_left(&all, PANEL_WIDTH, 0), right = cut_right(&all, PANEL_WIDTH, 0);
    return (Layout){display, left, middle, right};
}

static Label press_to(const Host *host, int action, const char *purpose) {
    const Label key = host_key(host, action);
    return key.text[0] ? format_label("Press %s %s", key.text, purpose) : key;
}

static void draw_pause_banner(const TetrisScene *scene, Ui *ui, Rect room) {
    const Label detail = press_to(scene->base.host, TETRIS_DO_PAUSE, "to go on");
    ui_banner(ui, room, "Paused", ui->theme->ink, scene->paused ? detail.text : NULL, 0);
}

static void draw_game_over_banner(const TetrisScene *scene, Ui *ui, Rect room) {
    const TetrisGame *game = &scene->record.game;
    const Label detail = format_label("%s points, %s", format_count(game->score).text,
                                      format_counted(game->rows_cleared, "row", "rows").text);
    const Rect foot = ui_banner(ui, room, "Game over", ui->theme->bad, detail.text, CONTROL_HEIGHT);
    const int next = tetris_setup_is_practice(&game->setup) ? TETRIS_DO_RETRY : TETRIS_DO_NEW;
    host_button(scene->base.host, foot, next, NULL, BUTTON_PRIMARY);
}

/* Nothing moves between the brick's steps and the clock's seconds, so the program sleeps till the nearer. */
static void wake_for_next_change(Ui *ui, const TetrisGame *game) {
    const int32_t next_second = MS_PER_SECOND - game->time_ms % MS_PER_SECOND;
    const int32_t next_move = tetris_game_next_change(game);
    ui_wake_in(ui, MIN(next_second, next_move));
}

void tetris_screen_draw(TetrisScene *scene, Ui *ui, Rect area) {
    const TetrisGame *game = &scene->record.game;
    const Layout layout = lay_out(ui, area, &game->well);
    draw_clip_push(ui->draw, area);
    if (ui->drawing) tetris_display_game(&layout.display, game, scene->ghost);
    tetris_panels_left(scene->base.host, ui, layout.left, game);
    tetris_panels_right(scene->base.host, ui, layout.right, game);
    particles_draw(&scene->particles, ui, layout.display.inside);

    if (game->over) draw_game_over_banner(scene, ui, layout.middle);
    else if (scene->paused || scene->suspended) draw_pause_banner(scene, ui, layout.middle);
    else wake_for_next_change(ui, game);
    draw_clip_pop(ui->draw);
}
