/* The review of a game: its figures as panels, and its graph of stack height. */
#pragma once

#include "games/tetris/scene/view.h"

/* For one player. Each cuts its panel off the top of a column. */
void tetris_review_panel(const TetrisView *view, Rect *column);
void tetris_review_clears_panel(const TetrisView *view, Rect *column);

/* For two, side by side. It is cut off the top of `rest`; with one player it has no height. */
void tetris_review_table(const TetrisView *view, Rect *rest);
float tetris_review_table_height(const TetrisView *view);

/* The graph is also a timeline, lit as far as `lit_ms`. `pointed_ms` is given the moment under the
 * pointer. */
Touch tetris_review_graph(Ui *ui, Rect rect, const TetrisReview *review, int32_t lit_ms,
                          int32_t *pointed_ms);
