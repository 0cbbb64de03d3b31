/* Mastermind's sounds, as constants. */
#pragma once

#include "games/mastermind/rules/code.h"
#include "platform/audio.h"

extern const Sound MASTERMIND_PLACE_SOUNDS[CODE_MAX_PEGS]; /* by frame, rising along the row */
extern const Sound MASTERMIND_CHOOSE_SOUND, MASTERMIND_CLEAR_SOUND, MASTERMIND_GUESS_SOUND,
    MASTERMIND_REFUSE_SOUND;
extern const Sound MASTERMIND_NOTE_SOUND, MASTERMIND_DEAL_SOUND, MASTERMIND_WIN_SOUND,
    MASTERMIND_LOSS_SOUND;
