/* A mark of its own for each kind of brick, for players who cannot rely on colour. */
#pragma once

#include "games/tetris/rules/brick.h"
#include "ui/ui.h"

void tetris_pattern_draw(Ui *ui, Rect tile, const TetrisBrickVtable *kind);
