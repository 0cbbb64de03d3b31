#include "games/tetris/scene/replay/viewer.h"

#include <string.h>

/* Speeds are in quarters of the real one, so that all of them are whole numbers. */
enum {
    SLOWEST = 1,
    REAL_SPEED = 4,
    FASTEST_HEARD = 8,
    FASTEST = 64,
};

void tetris_viewer_open(TetrisViewer *viewer, const TetrisRecord *record, int32_t at_ms,
                        bool paused) {
    tetris_viewer_close(viewer);
    tetris_record_copy(&viewer->record, record);
    tetris_review_make(&viewer->review, record);
    viewer->open = true;
    viewer->paused = paused;
    viewer->speed = REAL_SPEED;
    tetris_viewer_seek(viewer, at_ms);
}

void tetris_viewer_close(TetrisViewer *viewer) {
    tetris_record_free(&viewer->record);
    tetris_review_free(&viewer->review);
    viewer->open = false;
    viewer->dragged = false;
}

int32_t tetris_viewer_time(const TetrisViewer *viewer) {
    return tetris_match_time(&viewer->playback.match);
}

static bool is_at_end(const TetrisViewer *viewer) {
    return tetris_viewer_time(viewer) == viewer->review.length_ms;
}

bool tetris_viewer_is_running(const TetrisViewer *viewer) {
    return !viewer->paused && !is_at_end(viewer);
}

void tetris_viewer_advance(TetrisViewer *viewer, int ms) {
    if (!tetris_viewer_is_running(viewer) || viewer->dragged)
        return;
    const int64_t quarters = (int64_t)ms * viewer->speed + viewer->leftover;
    const int64_t wanted_ms = tetris_viewer_time(viewer) + quarters / REAL_SPEED;
    const int32_t until_ms = (int32_t)MIN(wanted_ms, viewer->review.length_ms);
    viewer->leftover = (int)(quarters % REAL_SPEED);
    tetris_playback_run(&viewer->playback, &viewer->record, until_ms);
    TetrisMatch *match = &viewer->playback.match;
    for (int i = 0; i < match->players; i++) {
        const bool audible = i == 0 && viewer->speed <= FASTEST_HEARD;
        tetris_effects_update(&viewer->effects[i], viewer->host, &match->games[i], audible);
    }
}

int32_t tetris_viewer_next_change(const TetrisViewer *viewer) {
    const size_t played = viewer->playback.played;
    const int32_t input = played < viewer->record.inputs.count
                              ? viewer->record.inputs.items[played].time_ms
                              : viewer->review.length_ms;
    const int32_t change = tetris_match_next_change(&viewer->playback.match);
    const int32_t wait = input - tetris_viewer_time(viewer);
    return MIN(change, wait) * REAL_SPEED / viewer->speed;
}

void tetris_viewer_seek(TetrisViewer *viewer, int32_t time_ms) {
    const int32_t at_ms = CLAMP(time_ms, 0, viewer->review.length_ms);
    tetris_review_seek(&viewer->review, &viewer->record, at_ms, &viewer->playback);
    memset(viewer->effects, 0, sizeof viewer->effects);
    viewer->leftover = 0;
}

/* The review samples the height as each brick freezes, which is when the next appears. */
void tetris_viewer_step_brick(TetrisViewer *viewer, int direction) {
    const TetrisStats *stats = &viewer->review.stats[0];
    const int32_t now = tetris_viewer_time(viewer);
    int32_t before = 0;
    int32_t after = viewer->review.length_ms;
    for (size_t i = 0; i < stats->heights.count; i++) {
        const int32_t time_ms = stats->heights.items[i].time_ms;
        if (time_ms < now)
            before = time_ms;
        if (time_ms > now)
            after = MIN(after, time_ms);
    }
    tetris_viewer_seek(viewer, direction < 0 ? before : after);
    viewer->paused = true;
}

void tetris_viewer_toggle_pause(TetrisViewer *viewer) {
    viewer->paused = tetris_viewer_is_running(viewer);
    if (is_at_end(viewer))
        tetris_viewer_seek(viewer, 0);
}

bool tetris_viewer_can_change_speed(const TetrisViewer *viewer, int direction) {
    return viewer->speed != (direction < 0 ? SLOWEST : FASTEST);
}

void tetris_viewer_change_speed(TetrisViewer *viewer, int direction) {
    const int speed = direction < 0 ? viewer->speed / 2 : viewer->speed * 2;
    viewer->speed = CLAMP(speed, SLOWEST, FASTEST);
}

Label tetris_viewer_speed_label(const TetrisViewer *viewer) {
    return format_label("× %g", (double)viewer->speed / REAL_SPEED);
}
