/* The review of a game: its result, its figures, and its graph of stack height. */
#pragma once

#include "games/tetris/review.h"
#include "ui/ui.h"

/* For one player. Each cuts its panel off the top of a column. */
void tetris_review_panel(Ui *ui, Rect *column, const TetrisReview *review, TetrisMode mode);
void tetris_review_clears_panel(Ui *ui, Rect *column, const TetrisReview *review, TetrisMode mode);

/* A card with the result, and in Versus both players' figures. `rounds_won` is NULL, or has a count
 * for each player. Returns the room for `extra_height` of the caller's own at its foot. */
Rect tetris_review_banner(Ui *ui, Rect room, const TetrisMatch *match, const TetrisReview *review,
                          const int *rounds_won, float extra_height);

/* The graph is also a timeline, lit as far as `lit_ms`. `pointed_ms` is given the moment under the
 * pointer. */
Touch tetris_review_graph(Ui *ui, Rect rect, const TetrisReview *review, int32_t lit_ms,
                          int32_t *pointed_ms);
