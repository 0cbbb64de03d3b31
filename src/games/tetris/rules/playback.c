#include "games/tetris/rules/playback.h"

void tetris_playback_start(TetrisPlayback *playback, const TetrisRecord *record) {
    tetris_match_start(&playback->match, tetris_match_setup(&record->match));
    playback->played = 0;
}

bool tetris_playback_step(TetrisPlayback *playback, const TetrisRecord *record, int32_t until_ms) {
    TetrisMatch *match = &playback->match;
    const int32_t now = tetris_match_time(match);
    const TetrisInput *input =
        playback->played < record->inputs.count ? &record->inputs.items[playback->played] : NULL;
    if (input && input->time_ms == now) {
        tetris_match_input(match, *input);
        playback->played++;
        return true;
    }
    const int32_t next = input ? input->time_ms : tetris_match_time(&record->match);
    const int32_t left = MIN(next, until_ms) - now;
    if (left <= 0 || tetris_match_is_over(match))
        return false;
    const int32_t change = tetris_match_next_change(match);
    tetris_match_advance(match, MIN(left, change));
    return true;
}

void tetris_playback_run(TetrisPlayback *playback, const TetrisRecord *record, int32_t until_ms) {
    while (tetris_playback_step(playback, record, until_ms))
        continue;
}

void tetris_playback_take_over(const TetrisPlayback *playback, TetrisRecord *record) {
    record->match = playback->match;
    record->inputs.count = playback->played;
    record->assisted = true;
    tetris_record_release_all(record);
    tetris_match_forget_events(&record->match);
}

/* The rules cannot run backward, so play the record again from its start and stop a brick short. */
void tetris_playback_undo_brick(TetrisRecord *record) {
    const int wanted = record->match.games[0].bricks_frozen - 1;
    TetrisPlayback playback;
    tetris_playback_start(&playback, record);
    while (playback.match.games[0].bricks_frozen < wanted &&
           tetris_playback_step(&playback, record, TETRIS_MAX_MS))
        continue;
    tetris_playback_take_over(&playback, record);
}
