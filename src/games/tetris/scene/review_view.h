/* The review of a game: its figures as panels, and its graph of stack height. */
#pragma once

#include "games/tetris/scene/view.h"

/* Each cuts its panel off the top of a column. */
void tetris_review_panel(const TetrisView *view, Rect *column, const char *title, int player);
void tetris_review_clears_panel(const TetrisView *view, Rect *column, int player);
float tetris_review_panels_height(void); /* of both, one below the other */

/* The graph is also a timeline, lit as far as `lit_ms`. `pointed_ms` is given the moment under the pointer. */
Touch tetris_review_graph(Ui *ui, Rect rect, const TetrisReview *review, int32_t lit_ms, int32_t *pointed_ms);
