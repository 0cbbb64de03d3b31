/* The games that the player has finished, in one profile file: each game's totals, each mode's best
 * and latest scores, and the most recent games with their replays. Only scores and recent games
 * ever make way for newer ones. Other running copies may add to it at any time. */
#pragma once

#include "base/array.h"
#include "engine/outcome.h"

enum {
    JOURNAL_RECENT = 30,  /* of each game */
    JOURNAL_SCORES = 100, /* of each mode */
    JOURNAL_GRAPHS = 12,  /* the modes of each game, those last played, that keep their scores */
    JOURNAL_MODES = 500,  /* of each game; a further one counts only in the totals */
    JOURNAL_REPLAY_BYTES = 2 * MIB,
};

typedef struct {
    int64_t score;
    int64_t when; /* seconds since 1970 */
} DatedScore;

typedef ARRAY(DatedScore) DatedScores;

/* A mode in which a ranked game has had a score. */
typedef struct {
    BoardKind kind;
    DatedScore best;
    DatedScores scores; /* the oldest first */
} JournalMode;

typedef struct {
    Label mode; /* its title */
    GameEnding ending;
    bool unranked;
    Label text;
    int64_t when;
    uint64_t replay; /* names its replay file; 0 for none */
} JournalEntry;

/* All that is kept of one game. Both lists have the last played first. */
typedef struct {
    Label game;
    int64_t finished;
    int64_t won;
    int64_t time_ms;
    ARRAY(JournalMode) modes;
    ARRAY(JournalEntry) recent;
} JournalPage;

typedef struct Journal Journal;

Journal *journal_create(const Profile *profile);
void journal_destroy(Journal *journal);

/* Has the file read again when it is next needed. */
void journal_refresh(Journal *journal);

/* Never NULL. These are valid until the next journal_refresh or journal_add. */
const JournalPage *journal_page(Journal *journal, const char *game);
const JournalMode *journal_mode(Journal *journal, const char *id); /* NULL if there is none */

/* The last scores of a mode, the oldest first. Returns how many, at most `most`. */
int journal_recent_scores(Journal *journal, const char *id, int64_t *scores, int most);

/* Takes the outcome's replay over. An abandoned game is left out: it may yet be brought back and
 * finished. */
void journal_add(Journal *journal, const char *game, const GameOutcome *outcome, int64_t when);

/* Where an entry's replay is kept, as a save. The caller frees the path. */
char *journal_replay_path(const Journal *journal, uint64_t replay);

static inline bool score_beats(ScoreKind kind, int64_t score, int64_t other) {
    return kind == SCORE_POINTS ? score > other : score < other;
}
