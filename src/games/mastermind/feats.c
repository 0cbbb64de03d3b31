#include "games/mastermind/feats.h"

#include "games/mastermind/lifetime.h"
#include "games/mastermind/puzzles/solved.h"

static Feat figure(const char *name, Label value) {
    return (Feat){.name = format_label("%s", name), .value = value};
}

/* Over all options. Returns the count. */
static int lifetime_feats(const Profile *profile, Feat *feats) {
    const LifetimeTotals totals = lifetime_totals(profile);
    if (totals.played == 0)
        return 0;
    int count = 0;
    feats[count++] =
        figure("Solo games won", format_label("%s of %s", format_count(totals.wins).text,
                                              format_count(totals.played).text));
    if (totals.wins > 0) {
        const double average = (double)totals.guesses / (double)totals.wins;
        feats[count++] = figure("Guesses to win", format_label("%.2f", average));
        feats[count++] = figure("Best streak", format_count(totals.best_streak));
    }
    return count;
}

static Feat puzzle_feat(const PuzzleMarks *marks, const char *name, PuzzleMark least) {
    const int count = puzzle_marks_count(marks, least);
    Feat feat = figure(name, format_label("%d of %d", count, PUZZLE_COUNT));
    feat.done = count;
    feat.total = PUZZLE_COUNT;
    return feat;
}

int mastermind_feats(Host *host, Feat feats[MAX_FEATS]) {
    const PuzzleMarks marks = puzzle_marks_read(host->profile);
    feats[0] = puzzle_feat(&marks, "Puzzles", MARK_SOLVED);
    feats[1] = puzzle_feat(&marks, "Stars", MARK_STARRED);
    return 2 + lifetime_feats(host->profile, feats + 2);
}
