/* The review of a finished game, guess by guess. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/coach/review.h"
#include "games/mastermind/rules/round.h"
#include "ui/scroll.h"

/* Its title, size and focus. The caller adds the callback. */
DialogRequest mastermind_review_request(const Round *round);

/* `review` is NULL while it is being worked out. */
Reply mastermind_draw_review(const Review *review, const Round *round, Scroll *scroll, Ui *ui,
                             Rect body);
