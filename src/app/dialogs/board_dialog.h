/* A leader board as a table, from which a replay can be watched. */
#pragma once

#include "engine/host.h"

/* It picks out the game that has just been entered, if there is one. */
void board_dialog_open(Host *host, const BoardKind *kind);
