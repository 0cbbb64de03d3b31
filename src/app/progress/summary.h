/* All that the Progress screen shows of one game, gathered from the journal, the leader boards and
 * the game itself. Boards are older than the journal, so a best may be known from either. */
#pragma once

#include "engine/host.h"
#include "engine/journal.h"

typedef struct {
    BoardKind kind;
    DatedScore best;
    uint64_t best_replay; /* on its leader board; 0 for none */
    DatedScores scores;   /* the oldest first; at least one */
} ModeSummary;

enum { MAX_TOTALS = 3 + MAX_FEATS };

typedef struct {
    Standing standing;
    Feat totals[MAX_TOTALS];
    int total_count;
    ARRAY(ModeSummary) modes; /* the last played first */
    ARRAY(JournalEntry) recent;
    int64_t finished;
    int64_t time_ms;
    int64_t last_played; /* seconds since 1970, or 0 */
} GameSummary;

/* Release it with summary_free. */
GameSummary summary_of(Host *host);
void summary_free(GameSummary *summary);

/* NULL if no game of that mode has a score. */
const ModeSummary *summary_mode(const GameSummary *summary, const char *id);

/* "40 s", "12 min", "3 h 5 min" */
Label summary_duration(int64_t ms);
