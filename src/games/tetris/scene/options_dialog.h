/* The dialog for a new game's mode, its choices and the well. */
#pragma once

#include "engine/host.h"
#include "games/tetris/rules/options.h"

/* Its title, size and focus. Whoever opens it adds the callback. */
extern const DialogRequest TETRIS_OPTIONS_DIALOG;

/* Edits `draft`. A change of mode brings in the options last chosen for that mode. */
Reply tetris_options_dialog_draw(TetrisOptions *draft, const Settings *settings, Ui *ui, Rect body);
