/* Wins, streaks and a histogram of guesses, beside that of the best play. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/coach/cache.h"
#include "games/mastermind/lifetime.h"

/* Its title and size. The caller adds the callback. */
DialogRequest mastermind_lifetime_request(void);

/* `best` is NULL while it is being worked out. */
Reply mastermind_draw_lifetime(const Lifetime *lifetime, Variant variant, const BestPlay *best,
                               Ui *ui, Rect body);
