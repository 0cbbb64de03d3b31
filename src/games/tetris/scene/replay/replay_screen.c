#include "games/tetris/scene/replay/replay_screen.h"

#include "games/tetris/scene/replay/replay_bar.h"
#include "games/tetris/scene/view/layouts.h"
#include "games/tetris/scene/view/panels.h"
#include "games/tetris/scene/view/review_view.h"

/* The timeline moves on this often, even while the bricks stand still. */
enum { PLAYHEAD_MS = 100 };

void tetris_replay_screen_draw(TetrisViewer *viewer, const int32_t best_splits[TETRIS_SPLITS],
                               Ui *ui, Rect area) {
    const TetrisMatch *match = &viewer->playback.match;
    TetrisView view = tetris_view_make(viewer->host, match);
    view.review = &viewer->review;
    view.effects = viewer->effects;
    tetris_replay_bar_draw(viewer, ui, &area);
    TetrisLayout layout = tetris_layout_draw(&view, area);
    tetris_panel_splits(ui, &layout.right, &match->games[0], best_splits);
    if (tetris_match_is_over(match))
        tetris_review_banner(ui, layout.middle, match, &viewer->review, NULL, 0);
    if (!tetris_viewer_is_running(viewer) || viewer->suspended)
        return;
    const int32_t change = tetris_viewer_next_change(viewer);
    ui_wake_in(ui, CLAMP(change, 2 * TETRIS_SHORTEST_FRAME_MS, PLAYHEAD_MS));
}
