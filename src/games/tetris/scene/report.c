#include "games/tetris/scene/report.h"

#include "games/tetris/launch.h"
#include "games/tetris/outcome.h"
#include "games/tetris/save.h"
#include "games/tetris/scene/ranking.h"

bool tetris_report_has_begun(const TetrisRecord *record) {
    for (size_t i = 0; i < record->inputs.count; i++) {
        if (record->inputs.items[i].what < TETRIS_KEY_COUNT)
            return true;
    }
    return false;
}

/* Points stand however a game ends. Between two people one wins and one loses, so it is neither. */
static GameEnding ending_of(const TetrisRecord *record, ScoreKind measure) {
    const TetrisMatch *match = &record->match;
    const TetrisOptions *options = tetris_match_options(match);
    if (!tetris_match_is_over(match) || !tetris_report_has_begun(record))
        return GAME_ABANDONED;
    if (options->mode == TETRIS_ULTRA || tetris_options_have_two_people(options))
        return GAME_FINISHED;
    if (match->games[0].won)
        return GAME_WON;
    return measure == SCORE_POINTS ? GAME_FINISHED : GAME_LOST;
}

static Label text_of(const TetrisMatch *match, const GameOutcome *outcome) {
    const TetrisGame *game = &match->games[0];
    if (match->players > 1 && outcome->ending != GAME_ABANDONED)
        return format_label("%s, %s", tetris_outcome_title(match).text,
                            format_clock(game->time_ms).text);
    if (outcome->ending != GAME_WON || outcome->mode.score != SCORE_TIME)
        return tetris_outcome_detail(match);
    return format_label("%s, %s", format_stopwatch(game->time_ms).text,
                        format_counted(game->bricks_frozen, "brick", "bricks").text);
}

void tetris_report_end(Host *host, const TetrisRecord *record) {
    const TetrisMatch *match = &record->match;
    const Result result = tetris_ranking_result(match);
    GameOutcome outcome = {
        .mode = result.board,
        .share = tetris_share_write(tetris_match_setup(match)),
        .ending = ending_of(record, result.board.score),
        .score = result.score,
        .time_ms = tetris_match_time(match),
        .unranked = tetris_record_is_practice(record),
    };
    /* As on a leader board, a draw or a game without points sets no best. */
    outcome.unranked |= game_ending_has_score(outcome.ending) && result.score == 0;
    outcome.text = text_of(match, &outcome);
    outcome.boast = outcome.text;
    if (outcome.ending != GAME_ABANDONED) {
        outcome.replay = cJSON_CreateObject();
        tetris_save_write_replay(record, 0, NULL, outcome.replay);
    }
    host_game_ended(host, &outcome);
}
