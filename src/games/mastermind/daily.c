#include "games/mastermind/daily.h"

#include "base/date.h"
#include "engine/daily.h"
#include "games/mastermind/options.h"
#include "games/mastermind/scene/scene.h"

/* From 120 possible codes on Monday to 32,768 on Sunday. */
static const Variant VARIANTS[DAYS_PER_WEEK] = {
    {.pegs = 4, .colors = 5, .guesses = 10},
    {.pegs = 4, .colors = 6, .guesses = 10},
    {.pegs = 4, .colors = 6, .guesses = 10, .repeats = true},
    {.pegs = 4, .colors = 7, .guesses = 10, .repeats = true},
    {.pegs = 5, .colors = 8, .guesses = 12},
    {.pegs = 5, .colors = 7, .guesses = 12, .repeats = true},
    {.pegs = 5, .colors = 8, .guesses = 12, .repeats = true},
};

DailyGame mastermind_daily(int day) {
    const Variant variant = VARIANTS[date_weekday(day)];
    const Round round = round_deal(variant, daily_seed(day));
    return (DailyGame){
        .share = mastermind_share(&round),
        .title = format_label("Crack the code"),
        .detail = format_label("%d pegs, %d colors", variant.pegs, variant.colors),
    };
}

Attempt mastermind_attempt(const Scene *scene) {
    const Round *round = &((const MastermindScene *)scene)->play.state.round;
    return (Attempt){
        .share = mastermind_share(round),
        .moves = round->guess_count,
        .aided = round->coached || round->seen,
        .over = round_state(round) != ROUND_PLAYING,
    };
}
