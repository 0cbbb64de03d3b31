#include "games/tetris/scene/replay/replay_actions.h"

enum { SEEK_MS = 5000 };

ActionState tetris_replay_action_state(const TetrisViewer *viewer, int action) {
    if (action == TETRIS_DO_PAUSE)
        return (ActionState){.label = tetris_viewer_is_running(viewer) ? "Pause" : "Play"};
    if (action == TETRIS_DO_TAKE_OVER && tetris_match_is_over(&viewer->playback.match))
        return (ActionState){.disabled = "The game is over by now. Go back a little first."};
    if (action == TETRIS_DO_QUICKER && !tetris_viewer_can_change_speed(viewer, 1))
        return (ActionState){.disabled = "This is the top speed."};
    if (action == TETRIS_DO_SLOWER && !tetris_viewer_can_change_speed(viewer, -1))
        return (ActionState){.disabled = "This is the lowest speed."};
    return (ActionState){0};
}

void tetris_replay_act(TetrisViewer *viewer, int action) {
    const int32_t now = tetris_viewer_time(viewer);
    switch (action) {
    case TETRIS_DO_PAUSE: tetris_viewer_toggle_pause(viewer); break;
    case TETRIS_DO_EARLIER: tetris_viewer_seek(viewer, now - SEEK_MS); break;
    case TETRIS_DO_LATER: tetris_viewer_seek(viewer, now + SEEK_MS); break;
    case TETRIS_DO_LAST_BRICK: tetris_viewer_step_brick(viewer, -1); break;
    case TETRIS_DO_NEXT_BRICK: tetris_viewer_step_brick(viewer, 1); break;
    case TETRIS_DO_TO_START: tetris_viewer_seek(viewer, 0); break;
    case TETRIS_DO_TO_END: tetris_viewer_seek(viewer, TETRIS_MAX_MS); break;
    case TETRIS_DO_QUICKER: tetris_viewer_change_speed(viewer, 1); break;
    case TETRIS_DO_SLOWER: tetris_viewer_change_speed(viewer, -1); break;
    default: break;
    }
}
