#include "games/mastermind/outcome.h"

#include "games/mastermind/options.h"
#include "games/mastermind/ranking.h"
#include "games/mastermind/rules/puzzles.h"

bool mastermind_player_has_won(const Round *round) {
    if (round->mode != ROUND_MAKER)
        return round_state(round) == ROUND_WON;
    const Clues clues = round_clues(round);
    return round_state(round) == ROUND_LOST &&
           variant_allows_secret(round->variant, round->secret) &&
           clues_first_broken(&clues, round->secret) == NO_ROW;
}

static BoardKind mode_of(const Round *round) {
    static const char *const TITLES[ROUND_MODE_COUNT] = {
        [ROUND_MAKER] = "You make the code",
        [ROUND_DUEL] = "Two players",
        [ROUND_PUZZLE] = "Puzzle",
    };
    if (round->mode == ROUND_SOLO)
        return mastermind_board(round->variant);
    return (BoardKind){
        .id = format_label("mastermind-%s", ROUND_MODE_NAMES[round->mode]),
        .title = format_label("%s", TITLES[round->mode]),
        .score = SCORE_GUESSES,
    };
}

static GameEnding ending_of(const Round *round) {
    if (round_state(round) == ROUND_PLAYING)
        return GAME_ABANDONED;
    if (mastermind_player_has_won(round))
        return GAME_WON;
    if (round->mode == ROUND_MAKER)
        return GAME_FINISHED;
    return round->given_up ? GAME_GIVEN_UP : GAME_LOST;
}

static Label result_of(const Round *round, GameEnding ending) {
    const int made = round->guess_count - round->given;
    const Label guesses = format_counted(made, "guess", "guesses");
    const Label after = made > 0 ? format_label(" after %s", guesses.text) : (Label){0};
    const bool puzzle = round->mode == ROUND_PUZZLE;
    switch (ending) {
    case GAME_ABANDONED: return format_label("Left%s", after.text);
    case GAME_GIVEN_UP: return format_label("Gave up%s", after.text);
    case GAME_LOST:
        return puzzle ? format_label("Not solved") : format_label("Not found in %s", guesses.text);
    case GAME_FINISHED:
        return round_state(round) == ROUND_WON ? format_label("Found in %s", guesses.text)
                                               : format_label("No code fitted the marks");
    default:
        if (round->mode == ROUND_MAKER)
            return format_label("Your code held");
        return puzzle ? format_label("Solved in %s", format_clock(round->elapsed_ms).text)
                      : guesses;
    }
}

static const char *remark_on(const Round *round) {
    if (round->seen)
        return ", seen before";
    return round->coached ? ", with help" : "";
}

/* A line of marks for each guess. Without the pegs they say nothing of the code. */
static void draw_marks(const Round *round, Buffer *text) {
    for (int row = round->given; row < round->guess_count; row++) {
        const Hints hints = round->guesses[row].hints;
        if (row > round->given)
            buffer_add(text, "\n");
        for (int peg = 0; peg < round->variant.pegs; peg++)
            buffer_add(text, peg < hints.black ? "●" : peg < hints.black + hints.grey ? "○" : "·");
    }
}

void mastermind_report_outcome(Host *host, const MastermindState *state) {
    const Round *round = &state->round;
    const GameEnding ending = ending_of(round);
    const int number = puzzle_number(round);
    Label which = {.text = ""};
    if (number != NO_PUZZLE)
        which = format_label("No. %d: ", number);
    const Label text =
        format_label("%s%s%s", which.text, result_of(round, ending).text, remark_on(round));
    Buffer marks = {0};
    draw_marks(round, &marks);
    const GameOutcome outcome = {
        .mode = mode_of(round),
        .share = mastermind_share(round),
        .ending = ending,
        .score = round->guess_count - round->given,
        .time_ms = round->elapsed_ms,
        .unranked = mastermind_why_unranked(round) != NULL,
        .text = text,
        .boast = text,
        .picture = marks.length > 0 ? buffer_text(&marks) : NULL,
        .replay = ending == GAME_ABANDONED ? NULL : cJSON_CreateObject(),
    };
    if (outcome.replay)
        mastermind_save(state, outcome.replay);
    host_game_ended(host, &outcome);
    buffer_free(&marks);
}
