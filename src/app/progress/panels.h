/* The parts of the Progress screen. Each draws a part of a GameSummary, and says what was chosen.
 */
#pragma once

#include "app/progress/summary.h"
#include "ui/graph.h"
#include "ui/scroll.h"

/* A game's tab, with where the player stands in it. */
void progress_tile(Ui *ui, Rect rect, const char *title, const GameSummary *summary, bool chosen,
                   bool hovered);

void progress_totals(Ui *ui, Rect rect, const GameSummary *summary, Scroll *scroll);
float progress_totals_height(const GameSummary *summary); /* without scrolling */

/* The same as cards side by side, where they are all that a game has to show. */
static const float PROGRESS_CARDS_HEIGHT = 112;
void progress_total_cards(Ui *ui, Rect rect, const GameSummary *summary);

/* For `changed` and `activated`. */
ListView progress_bests(Ui *ui, Rect rect, const GameSummary *summary, List *list);

/* Returns whether the best's replay was asked for. */
bool progress_graph(Ui *ui, Rect rect, const ModeSummary *mode, GraphCursor *cursor);

/* Returns the replay that was asked for, or 0. */
uint64_t progress_recent(Ui *ui, Rect rect, const GameSummary *summary, List *list);

/* In place of a part that has nothing to show yet. With a `game`, its picture is above. */
void progress_empty(Ui *ui, Rect rect, const Game *game, const char *title, const char *advice);
