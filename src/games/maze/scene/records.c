#include "games/maze/scene/records.h"

#include "games/maze/scene/sizes.h"

#include <inttypes.h>

static BoardKind kind_for_size(MazeSize size) {
    return (BoardKind){format_label("maze-%dx%d", size.cols, size.rows), maze_size_label(size), SCORE_TIME};
}

BoardKind maze_records_kind(const MazeWalk *walk) {
    if (walk->origin.generated) return kind_for_size((MazeSize){walk->maze.cols, walk->maze.rows});
    return (BoardKind){format_label("maze-file-%016" PRIx64, walk->fingerprint), walk->origin.name, SCORE_TIME};
}

const char *maze_records_unranked(const MazeWalk *walk) {
    static const char *const REASONS[AID_COUNT] = {
        [AID_UNDO] = "Not ranked: a step was undone.",
        [AID_HINT] = "Not ranked: a hint was used.",
        [AID_WAY] = "Not ranked: the way was shown.",
        [AID_SECOND_TRY] = "Not ranked: this is a second try.",
    };
    return walk->maze.start == walk->maze.finish ? "Not ranked: the start is the finish." : REASONS[walk->aid];
}

void maze_records_offer(Host *host, MazeWalk *walk) {
    if (walk->offered || maze_records_unranked(walk)) return;
    walk->offered = true;
    const int64_t steps = (int64_t)walk->steps.count;
    host_offer_result(
        host, &(Result){maze_records_kind(walk), walk->clock_ms, steps, format_counted(steps, "step", "steps"), NULL});
}

Label maze_records_best(Host *host) {
    for (int i = MAZE_SIZE_COUNT; i >= 0; i--) {
        const BoardKind kind =
            kind_for_size(i == MAZE_SIZE_COUNT ? maze_size_remembered(host->settings) : MAZE_SIZES[i]);
        const Board *board = boards_get(host->boards, &kind);
        if (board->count > 0)
            return format_label("Best %s on %s", format_clock(board->entries[0].score).text, kind.title.text);
    }
    return (Label){""};
}
