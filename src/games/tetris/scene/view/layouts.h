/* The two arrangements of a match: one well between two columns of panels, or two wells side by
 * side, each between two narrow columns. */
#pragma once

#include "games/tetris/scene/view/view.h"

typedef struct {
    TetrisDisplay displays[TETRIS_MAX_PLAYERS];
    Rect left;   /* what is free of the column beside the first well, where its labels are */
    Rect right;  /* the same on its other side, for the caller's panels */
    Rect middle; /* for a banner: over the well, or beside it once the game is over */
} TetrisLayout;

/* Draws the wells, and the panels that every screen has beside them. */
TetrisLayout tetris_layout_draw(const TetrisView *view, Rect area);
