/* Mastermind's sounds, as constants. */
#pragma once

#include "games/mastermind/rules/code.h"
#include "platform/audio.h"

extern const Sound MASTERMIND_PLACE_SOUNDS[CODE_MAX_PEGS]; /* by frame, rising along the row */
extern const Sound MASTERMIND_CHOOSE_SOUND;
extern const Sound MASTERMIND_CLEAR_SOUND;
extern const Sound MASTERMIND_GUESS_SOUND;
extern const Sound MASTERMIND_REFUSE_SOUND;
extern const Sound MASTERMIND_NOTE_SOUND;
extern const Sound MASTERMIND_DEAL_SOUND;
extern const Sound MASTERMIND_WIN_SOUND;
extern const Sound MASTERMIND_LOSS_SOUND;
