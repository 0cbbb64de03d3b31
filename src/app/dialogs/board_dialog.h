/* A leader board as a table, from which a replay can be watched. */
#pragma once

#include "engine/host.h"

/* `lit` is the place to pick out, or -1. */
void board_dialog_open(Host *host, const BoardKind *kind, int lit);
