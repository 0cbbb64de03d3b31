#include "games/mastermind/lifetime.h"

#include "games/mastermind/ranking.h"

#include <string.h>

enum { MOST_GAMES = 100000000 };

static bool read_figures(const cJSON *json, Lifetime *lifetime, Error *error) {
    if (!json_get_int(json, "played", 0, MOST_GAMES, &lifetime->played, error))
        return false;
    const int played = lifetime->played;
    lifetime->left = json_has(json, "streak_left");
    return json_get_int(json, "coached", 0, played, &lifetime->coached, error) &&
           json_get_int(json, "best_streak", 0, played, &lifetime->best_streak, error) &&
           json_get_int(json, "streak", 0, lifetime->best_streak, &lifetime->streak, error) &&
           (!lifetime->left || json_get_int(json, "streak_left", 0, lifetime->best_streak,
                                            &lifetime->streak_left, error)) &&
           json_get_ints(json, "wins_by_guesses", 0, played, lifetime->wins_by_guesses,
                         VARIANT_MAX_GUESSES, error) &&
           json_get_ints(json, "recent", 0, INT32_MAX, lifetime->recent, LIFETIME_RECENT, error) &&
           (lifetime_wins(lifetime) <= played ||
            error_set(error, "there are more wins than games"));
}

static bool check(const cJSON *data, Error *error) {
    for (const cJSON *item = data->child; item; item = item->next) {
        Lifetime lifetime = {0};
        if (!read_figures(item, &lifetime, error))
            return false;
    }
    return true;
}

static const ProfileFile FILE_OF_FIGURES = {.name = "mastermind/lifetime", .check = check};

static Lifetime figures_in(const cJSON *data, Variant variant) {
    const cJSON *json = cJSON_GetObjectItemCaseSensitive(data, mastermind_board(variant).id.text);
    Lifetime lifetime = {0};
    return json && read_figures(json, &lifetime, NULL) ? lifetime : (Lifetime){0};
}

Lifetime lifetime_read(const Profile *profile, Variant variant) {
    cJSON *data = profile_read(profile, &FILE_OF_FIGURES);
    const Lifetime lifetime = figures_in(data, variant);
    cJSON_Delete(data);
    return lifetime;
}

/* Stands for the seed, and is never 0. */
static int stamp_of(const Round *round) {
    return (int)(round->seed % INT32_MAX) + 1;
}

static void count_game(Lifetime *lifetime, const Round *round) {
    const int stamp = stamp_of(round);
    for (int i = 0; i < LIFETIME_RECENT; i++)
        if (lifetime->recent[i] == stamp)
            return;
    if (lifetime->played == MOST_GAMES)
        return;
    memmove(lifetime->recent + 1, lifetime->recent,
            (LIFETIME_RECENT - 1) * sizeof *lifetime->recent);
    lifetime->recent[0] = stamp;
    const bool won = round_state(round) == ROUND_WON && !round->seen;
    lifetime->left = round_state(round) == ROUND_PLAYING;
    lifetime->streak_left = lifetime->streak;
    lifetime->played++;
    lifetime->coached += round->coached;
    lifetime->streak = won ? lifetime->streak + 1 : 0;
    lifetime->best_streak = MAX(lifetime->best_streak, lifetime->streak);
    if (won)
        lifetime->wins_by_guesses[round->guess_count - 1]++;
}

static bool was_just_left(const Lifetime *lifetime, const Round *round) {
    return lifetime->left && lifetime->recent[0] == stamp_of(round) &&
           lifetime->played > MAX(lifetime_wins(lifetime), lifetime->best_streak);
}

static void uncount_game(Lifetime *lifetime, const Round *round) {
    if (!was_just_left(lifetime, round))
        return;
    memmove(lifetime->recent, lifetime->recent + 1,
            (LIFETIME_RECENT - 1) * sizeof *lifetime->recent);
    lifetime->recent[LIFETIME_RECENT - 1] = 0;
    lifetime->played--;
    lifetime->coached = CLAMP(lifetime->coached - round->coached, 0, lifetime->played);
    lifetime->streak = lifetime->streak_left;
    lifetime->left = false;
}

typedef struct {
    const Round *round;
    void (*apply)(Lifetime *lifetime, const Round *round);
} Change;

static void change_figures(cJSON *data, void *context) {
    const Change *change = context;
    const Variant variant = change->round->variant;
    Lifetime lifetime = figures_in(data, variant);
    change->apply(&lifetime, change->round);
    cJSON *json = cJSON_CreateObject();
    json_add_int(json, "played", lifetime.played);
    json_add_int(json, "coached", lifetime.coached);
    json_add_int(json, "streak", lifetime.streak);
    json_add_int(json, "best_streak", lifetime.best_streak);
    if (lifetime.left)
        json_add_int(json, "streak_left", lifetime.streak_left);
    json_add_ints(json, "wins_by_guesses", lifetime.wins_by_guesses, VARIANT_MAX_GUESSES);
    json_add_ints(json, "recent", lifetime.recent, LIFETIME_RECENT);
    json_put(data, mastermind_board(variant).id.text, json);
}

void lifetime_record(const Profile *profile, const Round *round) {
    Change change = {.round = round, .apply = count_game};
    profile_update(profile, &FILE_OF_FIGURES, change_figures, &change);
}

bool lifetime_take_back(const Profile *profile, const Round *round) {
    const Lifetime lifetime = lifetime_read(profile, round->variant);
    Change change = {.round = round, .apply = uncount_game};
    return was_just_left(&lifetime, round) &&
           profile_update(profile, &FILE_OF_FIGURES, change_figures, &change);
}

int lifetime_wins(const Lifetime *lifetime) {
    int wins = 0;
    for (int i = 0; i < VARIANT_MAX_GUESSES; i++)
        wins += lifetime->wins_by_guesses[i];
    return wins;
}

double lifetime_average(const Lifetime *lifetime) {
    const int wins = lifetime_wins(lifetime);
    double guesses = 0;
    for (int i = 0; i < VARIANT_MAX_GUESSES; i++)
        guesses += (i + 1.0) * lifetime->wins_by_guesses[i];
    return wins ? guesses / wins : 0;
}

LifetimeTotals lifetime_totals(const Profile *profile) {
    cJSON *data = profile_read(profile, &FILE_OF_FIGURES);
    LifetimeTotals totals = {0};
    for (const cJSON *item = data->child; item; item = item->next) {
        Lifetime lifetime = {0};
        read_figures(item, &lifetime, NULL);
        totals.played += lifetime.played;
        totals.wins += lifetime_wins(&lifetime);
        totals.best_streak = MAX(totals.best_streak, lifetime.best_streak);
        for (int i = 0; i < VARIANT_MAX_GUESSES; i++)
            totals.guesses += (int64_t)(i + 1) * lifetime.wins_by_guesses[i];
    }
    cJSON_Delete(data);
    return totals;
}
