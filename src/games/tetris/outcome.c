#include "games/tetris/outcome.h"

#include "games/tetris/rules/modes.h"

const char *tetris_player_name(const TetrisOptions *options, int player) {
    if (tetris_options_have_two_people(options))
        return player ? "Right" : "Left";
    if (player == 0)
        return "You";
    return TETRIS_CHOICES[TETRIS_OPPONENT].titles[options->choices[TETRIS_OPPONENT]];
}

Label tetris_outcome_title(const TetrisMatch *match) {
    const TetrisOptions *options = tetris_match_options(match);
    const bool won = match->games[0].won;
    if (match->players == 1 && !won)
        return format_label("Game over");
    if (match->players == 1)
        return format_label("%s", options->mode == TETRIS_ULTRA ? "Time is up" : "Finished");
    if (!won && !match->games[1].won)
        return format_label("A draw");
    if (won && tetris_options_have_cpu(options))
        return format_label("You win");
    return format_label("%s wins", tetris_player_name(options, won ? 0 : 1));
}

Label tetris_outcome_detail(const TetrisMatch *match) {
    const TetrisGame *game = &match->games[0];
    const TetrisOptions *options = &game->setup.options;
    const Label rows = format_counted(game->rows_cleared, "row", "rows");
    const Label time = format_stopwatch(game->time_ms);
    if (options->mode == TETRIS_VERSUS)
        return format_label("%d to %d rows sent in %s", game->garbage.sent,
                            match->games[1].garbage.sent, format_clock(game->time_ms).text);
    if (options->mode != TETRIS_SPRINT && options->mode != TETRIS_DIG)
        return format_label("%s points, %s", format_count(game->score).text, rows.text);
    if (game->won)
        return format_label("%s in %s", tetris_options_title(options).text, time.text);
    const Label left = format_counted(tetris_mode_rows_left(game), "row", "rows");
    return format_label("%s to go after %s", left.text, time.text);
}

static Label standing(const TetrisGame *game) {
    const TetrisMode mode = game->setup.options.mode;
    if (mode == TETRIS_VERSUS)
        return format_clock(game->time_ms);
    if (mode != TETRIS_SPRINT && mode != TETRIS_DIG)
        return format_count(game->score);
    return game->won ? format_stopwatch(game->time_ms)
                     : format_counted(tetris_mode_rows_left(game), "row left", "rows left");
}

Label tetris_outcome_progress(const TetrisMatch *match, bool is_replay) {
    const TetrisMode mode = tetris_match_options(match)->mode;
    const Label figure = standing(&match->games[0]);
    if (mode == TETRIS_CLASSIC && !is_replay)
        return format_counted(match->games[0].score, "point", "points");
    return format_label("%s%s, %s", TETRIS_MODE_TITLES[mode], is_replay ? " replay" : "",
                        figure.text);
}
