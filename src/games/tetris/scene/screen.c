#include "games/tetris/scene/screen.h"

#include "games/tetris/outcome.h"
#include "games/tetris/remembered.h"
#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/panels.h"
#include "games/tetris/scene/perform.h"
#include "games/tetris/scene/replay_bar.h"
#include "games/tetris/scene/review_view.h"
#include "ui/art.h"

enum {
    SHORTEST_FRAME_MS = 8,
    PLAYHEAD_MS = 100,
};
static const float GRAPH_HEIGHT = 64;
static const float VERSUS_GRAPH_HEIGHT = 44;

/* Someone who pauses a modern game with Space before any brick has landed most likely meant to drop
 * it. */
static Label preset_tip(const TetrisScene *scene) {
    const TetrisGame *game = &scene->play.record.match.games[0];
    const Host *host = scene->base.host;
    const Label key = host_key(host, TETRIS_DO_HANDLING);
    const bool alone = game->setup.options.mode != TETRIS_CLASSIC &&
                       !tetris_options_have_two_people(&game->setup.options);
    if (!alone || game->bricks_frozen > 0 || !key.text[0] ||
        tetris_recall_switch(host->settings, TETRIS_SPACE_DROPS))
        return (Label){.text = ""};
    return format_label(", or %s to put the hard drop on Space", key.text);
}

static void draw_pause_banner(const TetrisScene *scene, Ui *ui, Rect room) {
    const int action = tetris_perform_current(&scene->base, TETRIS_DO_PAUSE);
    if (scene->play.paused)
        host_pause_banner(scene->base.host, room, action, preset_tip(scene).text);
    else
        ui_banner(ui, room, "Paused", 0, NULL, 0);
}

static Rect draw_end_banner(const TetrisView *view, Rect room, float extra_height) {
    const Theme *theme = view->ui->theme;
    const bool glad = view->match->games[0].won ||
                      tetris_options_have_two_people(tetris_match_options(view->match));
    Rect rest = ui_banner(view->ui, room, tetris_outcome_title(view->match).text,
                          glad ? theme->good : theme->bad, tetris_outcome_detail(view->match).text,
                          tetris_review_table_height(view) + extra_height);
    tetris_review_table(view, &rest);
    return rest;
}

static void draw_end_card(TetrisScene *scene, const TetrisView *view, Rect room) {
    Ui *ui = view->ui;
    const bool versus =
        view->match->players > 1; /* which has no panel of buttons beside the card */
    const float graph_height = versus ? VERSUS_GRAPH_HEIGHT : GRAPH_HEIGHT;
    Rect rest = draw_end_banner(view, room,
                                graph_height + 2 + CAPTION_HEIGHT +
                                    (versus ? 2.0F : 1.0F) * (SPACE + CONTROL_HEIGHT));
    const Rect modes = versus ? cut_bottom(&rest, CONTROL_HEIGHT, SPACE) : (Rect){0};
    int32_t pointed_ms = 0;
    const Touch graph = tetris_review_graph(ui, cut_top(&rest, graph_height, 2), view->review,
                                            view->review->length_ms, &pointed_ms);
    const Label caption = graph.hovered
                              ? format_label("Watch from %s", format_clock(pointed_ms).text)
                              : format_label("Stack height. Click to watch.");
    ui_label(ui, cut_top(&rest, CAPTION_HEIGHT, SPACE), STYLE_SMALL, ALIGN_CENTER, caption.text);
    host_button(view->host, cut_left(&rest, ui_button_width(ui, "Replay"), SPACE), TETRIS_DO_WATCH,
                "Replay", BUTTON_PLAIN);
    host_button(view->host, rest, TETRIS_DO_NEW, NULL, BUTTON_PRIMARY);
    if (versus)
        host_button(view->host, modes, TETRIS_DO_OPTIONS, TETRIS_OTHER_MODES, BUTTON_PLAIN);
    if (graph.clicked)
        tetris_scene_watch(scene, pointed_ms);
}

/* Nothing moves between the bricks' steps and the clock's, so the program sleeps till the nearer.
 */
static void wake_for_game(const TetrisPlay *play, Ui *ui) {
    const TetrisMatch *match = &play->record.match;
    const int clock_step = tetris_panel_clock_ms(tetris_match_options(match)->mode);
    const int32_t change = tetris_play_next_change(play);
    ui_wake_in(ui, MAX(change, SHORTEST_FRAME_MS));
    if (play->countdown_ms == 0)
        ui_wake_in(ui, clock_step - tetris_match_time(match) % clock_step);
}

static Rect draw_wells(const TetrisView *view, Rect area) {
    return view->match->players > 1 ? tetris_view_versus(view, area) : tetris_view_solo(view, area);
}

static void draw_game(TetrisScene *scene, TetrisView view, Rect area) {
    TetrisPlay *play = &scene->play;
    view.review = &play->review;
    view.effects = play->effects;
    view.rounds_won = play->rounds_won;
    view.advice = play->coached ? &play->advice : NULL;
    const bool stopped = play->paused || scene->suspended;
    view.count = stopped ? 0 : (play->countdown_ms + TETRIS_COUNT_MS - 1) / TETRIS_COUNT_MS;
    const Rect middle = draw_wells(&view, area);
    if (tetris_match_is_over(view.match))
        draw_end_card(scene, &view, middle);
    else if (stopped)
        draw_pause_banner(scene, view.ui, middle);
    else
        wake_for_game(play, view.ui);
}

static void draw_replay(TetrisScene *scene, TetrisView view, Rect area) {
    TetrisViewer *viewer = &scene->viewer;
    view.review = &viewer->review;
    view.effects = viewer->effects;
    tetris_replay_bar_draw(viewer, view.ui, &area);
    const Rect middle = draw_wells(&view, area);
    if (tetris_match_is_over(view.match))
        draw_end_banner(&view, middle, 0);
    if (!tetris_viewer_is_running(viewer) || scene->suspended)
        return;
    const int32_t change = tetris_viewer_next_change(viewer);
    ui_wake_in(view.ui, CLAMP(change, 2 * SHORTEST_FRAME_MS, PLAYHEAD_MS));
}

void tetris_screen_draw(TetrisScene *scene, Ui *ui, Rect area) {
    Host *host = scene->base.host;
    const TetrisView view = {.host = host,
                             .ui = ui,
                             .match = tetris_scene_match(scene),
                             .best_splits = scene->best.split_ms,
                             .is_replay = scene->viewer.open,
                             .is_practice = tetris_record_is_practice(tetris_scene_record(scene)),
                             .has_ghost = tetris_recall_switch(host->settings, TETRIS_SHOW_GHOST)};
    const TetrisOptions *options = tetris_match_options(view.match);
    /* A finished Sprint goes on being compared with the best before it. */
    if (options->mode == TETRIS_SPRINT && !tetris_match_is_over(view.match))
        tetris_ranking_follow_best(&scene->best, host, options);
    (view.is_replay ? draw_replay : draw_game)(scene, view, area);
}
