#include "games/tetris/scene/play/play_screen.h"

#include "games/tetris/preferences.h"
#include "games/tetris/scene/play/play_actions.h"
#include "games/tetris/scene/play/play_panels.h"
#include "games/tetris/scene/view/layouts.h"
#include "games/tetris/scene/view/panels.h"
#include "games/tetris/scene/view/presses.h"
#include "ui/art.h"

/* Someone who pauses a modern game with Space before any brick has landed most likely meant to drop
 * it. */
static bool meant_to_drop(const TetrisPlay *play) {
    const TetrisGame *game = &play->record.match.games[0];
    const TetrisOptions *options = &game->setup.options;
    return tetris_mode_is_modern(options->mode) && !tetris_options_have_two_people(options) &&
           game->bricks_frozen == 0 &&
           keymap_key(&play->host->keys, TETRIS_DO_PAUSE, false) == KEY_SPACE &&
           !tetris_prefs_switch(play->host->settings, TETRIS_SPACE_DROPS);
}

static void offer_space_preset(TetrisPlay *play, Ui *ui, Rect room) {
    Host *host = play->host;
    Rect foot =
        ui_banner(ui, room, "Paused", 0, "Press Space to go on", 2 * CONTROL_HEIGHT + SPACE);
    host_button(host, cut_top(&foot, CONTROL_HEIGHT, SPACE), TETRIS_DO_PAUSE, NULL, BUTTON_PRIMARY);
    if (!ui_button(ui, foot, "Make Space the hard drop", BUTTON_PLAIN, NULL))
        return;
    tetris_prefs_set_switch(host->settings, TETRIS_SPACE_DROPS, true);
    host_toast(host, "Space drops now, and %s pauses. Handling can change that back.",
               host_key(host, TETRIS_DO_P_PAUSE).text);
    host_trigger(host, TETRIS_DO_P_PAUSE);
}

static void draw_pause_banner(TetrisPlay *play, Ui *ui, Rect room) {
    if (!play->paused)
        ui_banner(ui, room, "Paused", 0, NULL, 0);
    else if (meant_to_drop(play))
        offer_space_preset(play, ui, room);
    else
        host_pause_banner(play->host, room, tetris_play_preset_action(play, TETRIS_DO_PAUSE));
}

/* Nothing moves between the bricks' steps and the clock's, so sleep till the nearer of the two. */
static void ask_for_next_frame(const TetrisPlay *play, Ui *ui) {
    const TetrisMatch *match = &play->record.match;
    const int clock_step = tetris_panel_clock_ms(tetris_match_options(match)->mode);
    const int32_t change = tetris_play_next_change(play);
    ui_wake_in(ui, MAX(change, TETRIS_SHORTEST_FRAME_MS));
    if (play->countdown_ms == 0)
        ui_wake_in(ui, clock_step - tetris_match_time(match) % clock_step);
}

/* The left column is kept for the labels, but in Classic, which has none, and at the end. */
static void draw_solo_panels(const TetrisPlay *play, const int32_t *best_splits, Ui *ui,
                             TetrisLayout *layout) {
    const TetrisGame *game = &play->record.match.games[0];
    const bool practice = tetris_record_is_practice(&play->record);
    const bool on_left = game->over || game->setup.options.mode == TETRIS_CLASSIC;
    if (on_left)
        tetris_play_panel_buttons(play, &layout->left);
    if (practice)
        tetris_play_panel_practice(play->host, ui, &layout->right);
    tetris_panel_splits(ui, &layout->right, game, best_splits);
    if (!on_left)
        tetris_play_panel_buttons(play, &layout->right);
    if (!practice)
        tetris_play_panel_leader_board(play, ui, &layout->right);
}

int32_t tetris_play_screen_draw(TetrisPlay *play, const int32_t best_splits[TETRIS_SPLITS], Ui *ui,
                                Rect area) {
    const TetrisMatch *match = &play->record.match;
    const bool over = tetris_match_is_over(match);
    const bool stopped = play->paused || play->suspended;
    TetrisView view = tetris_view_make(play->host, match);
    view.review = &play->review;
    view.effects = play->effects;
    view.advice = play->coached ? &play->advice : NULL;
    view.countdown = stopped ? 0 : tetris_play_countdown(play);
    view.hidden = stopped && !over && !tetris_record_is_practice(&play->record);
    TetrisLayout layout = tetris_layout_draw(&view, area);
    if (match->players == 1)
        draw_solo_panels(play, best_splits, ui, &layout);
    else if (!over && !stopped) /* the banner lies over it */
        tetris_play_panel_versus(play, ui, layout.right);
    if (!over && !view.hidden)
        tetris_presses_draw_signal(play->host, &layout.left, play->wasted, &play->shortest);

    if (over)
        return tetris_end_card_draw(play, ui, layout.middle);
    if (stopped)
        draw_pause_banner(play, ui, layout.middle);
    else
        ask_for_next_frame(play, ui);
    return TETRIS_NO_MOMENT;
}
