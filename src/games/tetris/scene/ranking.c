#include "games/tetris/scene/ranking.h"

#include "base/str.h"
#include "engine/board_id.h"
#include "engine/save.h"
#include "games/tetris/review.h"
#include "games/tetris/save.h"

#include <string.h>

static bool is_race(TetrisMode mode) {
    return mode == TETRIS_SPRINT || mode == TETRIS_DIG || mode == TETRIS_VERSUS;
}

/* Classic's difficulties share a board, since Faster turns an easy game into a hard one and pays
 * the same. So do the revisions of the rules, which is why a choice that a later one brought is
 * named only when it is not at its default. */
BoardKind tetris_ranking_board(const TetrisOptions *options) {
    Label id = format_label("tetris-%s", TETRIS_MODE_IDS[options->mode]);
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        const TetrisChoice *choice = &TETRIS_CHOICES[i];
        const bool implied = choice->since && options->choices[i] == choice->default_value;
        if (choice->mode == options->mode && i != TETRIS_DIFFICULTY && !implied)
            id = format_label("%s-%s", id.text, choice->ids[options->choices[i]]);
    }
    return (BoardKind){
        .id = format_label("%s-%dx%d", id.text, options->rows, options->cols),
        .title = format_label("%s, %d × %d", tetris_options_title(options).text, options->rows,
                              options->cols),
        .score = is_race(options->mode) ? SCORE_TIME : SCORE_POINTS,
    };
}

bool tetris_ranking_board_named(const char *id, BoardKind *kind) {
    const char *rest = id;
    if (!board_id_take(&rest, "tetris"))
        return false;
    const int mode = board_id_take_name(&rest, TETRIS_MODE_IDS, TETRIS_MODE_COUNT, -1);
    if (mode < 0)
        return false;
    TetrisOptions options = tetris_default_options((TetrisMode)mode);
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        const TetrisChoice *choice = &TETRIS_CHOICES[i];
        if (choice->mode == options.mode)
            options.choices[i] =
                board_id_take_name(&rest, choice->ids, choice->count, choice->default_value);
    }
    board_id_take_number(&rest, "-", &options.rows);
    board_id_take_number(&rest, "x", &options.cols);
    *kind = tetris_ranking_board(&options);
    return string_equal(kind->id.text, id);
}

Result tetris_ranking_result(const TetrisMatch *match) {
    const TetrisOptions *options = tetris_match_options(match);
    const int player = tetris_options_have_two_people(options) && match->games[1].won;
    const TetrisGame *game = &match->games[player];
    Result result = {
        .board = tetris_ranking_board(options),
        .score = game->score,
        .tiebreak = game->time_ms,
        .detail = format_counted(game->rows_cleared, "row", "rows"),
        .trivial = game->rows_cleared == 0,
    };
    if (options->mode == TETRIS_RETRO)
        result.detail = format_label("%s, %d%% Tetrises", result.detail.text,
                                     tetris_rate_percent(game->tally.tetrises, game->rows_cleared));
    if (!is_race(options->mode))
        return result;
    result.score = game->won ? game->time_ms : 0;
    result.tiebreak = game->bricks_frozen;
    result.detail = options->mode == TETRIS_VERSUS
                        ? format_counted(game->garbage.sent, "row sent", "rows sent")
                        : format_counted(game->bricks_frozen, "brick", "bricks");
    return result;
}

void tetris_ranking_offer(Host *host, const TetrisRecord *record) {
    Result result = tetris_ranking_result(&record->match);
    if (result.score == 0 || tetris_record_is_practice(record))
        return;
    result.replay = cJSON_CreateObject();
    tetris_save_write_replay(record, 0, NULL, result.replay);
    host_begin_result(host, &result);
}

bool tetris_ranking_has(const Board *board, const TetrisMatch *match) {
    const Result result = tetris_ranking_result(match);
    for (int i = 0; i < board->count; i++)
        if (board->entries[i].score == result.score &&
            board->entries[i].tiebreak == result.tiebreak)
            return true;
    return false;
}

/* A replay that is lost or damaged just leaves nothing to compare with. */
void tetris_ranking_follow_best(TetrisBestSplits *best, Boards *boards, const TetrisMatch *match) {
    const TetrisOptions *options = tetris_match_options(match);
    if (options->mode != TETRIS_SPRINT || tetris_match_is_over(match))
        return;
    const BoardKind kind = tetris_ranking_board(options);
    const Board *board = boards_get(boards, &kind);
    const uint64_t replay = board->count > 0 ? board->entries[0].replay : 0;
    if (replay == best->replay)
        return;
    *best = (TetrisBestSplits){.replay = replay};
    if (!replay)
        return;
    char *path = boards_replay_path(boards, replay);
    Error error;
    Save save = {0};
    TetrisRecord record = {0};
    if (save_read(path, &save, &error) && tetris_save_check(save.state, &record, &error))
        memcpy(best->split_ms, record.match.games[0].split_ms, sizeof best->split_ms);
    tetris_record_free(&record);
    save_free(&save);
    free(path);
}
