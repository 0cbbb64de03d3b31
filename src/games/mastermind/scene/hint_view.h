/* The panels that offer a hint and show it. Each is cut from the top of `column`. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/coach/hinter.h"
#include "games/mastermind/scene/layout.h"

/* Adds to an action's state what depends on the hint on show. */
ActionState mastermind_hint_action_state(const Hinter *hinter, const Round *round, int action,
                                         ActionState state);

/* The button that asks, with the coach's switch if there is to be one. */
void mastermind_draw_hint_offer(Host *host, bool coach_on, bool with_coach, Rect *column);

/* `hint` is NULL while it is being worked out. */
void mastermind_draw_reasoning(const Hint *hint, Variant variant, bool with_notes, Host *host,
                               Rect *column);

/* The notes say what the steps so far add up to. They go below the rows if a short board has room
 * there, and otherwise in the panel. */
bool mastermind_board_has_room_for_notes(const MastermindLayout *layout);
void mastermind_draw_notes_on_board(const Hint *hint, const MastermindLayout *layout, Ui *ui);
