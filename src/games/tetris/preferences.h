/* The player's choices that last between runs: the mode, each mode's options, and the handling. */
#pragma once

#include "engine/settings.h"
#include "games/tetris/rules/setup.h"

TetrisMode tetris_prefs_mode(const Settings *settings);

/* Classic and Retro each have a well size of their own, and the modern modes share another. */
TetrisOptions tetris_prefs_options(const Settings *settings, TetrisMode mode);
void tetris_prefs_set_options(Settings *settings, const TetrisOptions *options);

TetrisHandling tetris_prefs_handling(const Settings *settings);
void tetris_prefs_set_handling(Settings *settings, const TetrisHandling *handling);

typedef enum {
    TETRIS_SHOW_GHOST,
    TETRIS_SPACE_DROPS, /* the key preset */
    TETRIS_SHIFT_HOLDS,
    TETRIS_ORIGINAL_COLORS,
    TETRIS_FINESSE_SIGNAL,
    TETRIS_MORE_BUTTONS, /* in Classic */
    TETRIS_SWITCH_COUNT
} TetrisSwitch;

bool tetris_prefs_switch(const Settings *settings, TetrisSwitch which);
void tetris_prefs_set_switch(Settings *settings, TetrisSwitch which, bool on);
