#include "games/mastermind/feats.h"

#include "games/mastermind/lifetime.h"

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

int mastermind_feats(Host *host, Feat feats[MAX_FEATS]) {
    return lifetime_feats(host->profile, feats);
}
