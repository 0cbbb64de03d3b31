/* The column in which the maker gives hints, in place of the palette. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/save.h"
#include "games/mastermind/scene/move.h"

Move mastermind_draw_hint_picker(const MastermindState *state, Host *host, Rect rect);
