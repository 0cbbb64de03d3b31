#include "games/mastermind/puzzles/standing.h"

#include "games/mastermind/options.h"
#include "games/mastermind/puzzles/solved.h"
#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/actions.h"

Standing mastermind_standing(Host *host) {
    const PuzzleMarks marks = puzzle_marks_read(host->profile);
    const int next = puzzle_marks_next(&marks, NO_PUZZLE);
    Standing standing = {
        .line = format_label("All %d puzzles solved", PUZZLE_COUNT),
        .done = puzzle_marks_count(&marks, MARK_SOLVED),
        .total = PUZZLE_COUNT,
    };
    if (next != NO_PUZZLE) {
        standing.line = format_label("Puzzle %d of %d", next, PUZZLE_COUNT);
        standing.next = format_label("Puzzle %d", next);
        standing.next_action = MASTERMIND_NEXT_PUZZLE;
    }
    const BoardKind kind = mastermind_board(mastermind_remembered_variant(host->settings));
    const Board *board = boards_get(host->boards, &kind);
    const Label best =
        board->count > 0 ? score_label(kind.score, board->entries[0].score) : (Label){0};
    if (standing.done == 0)
        standing.line = format_label("%s%s", best.text[0] ? "Best " : "", best.text);
    else if (best.text[0])
        standing.line = format_label("%s · best %s", standing.line.text, best.text);
    return standing;
}
