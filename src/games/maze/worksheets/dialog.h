/* The Worksheets dialog: the choices, a live preview, and saving or printing. It remembers the
 * choices, and has new mazes each time that it opens. */
#pragma once

#include "engine/host.h"

void maze_show_worksheets(Host *host);
