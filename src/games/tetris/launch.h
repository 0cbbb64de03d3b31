/* The two ways of describing a new game from outside: the options of `quadrille tetris`, and a share code. */
#pragma once

#include "engine/scene.h"
#include "games/tetris/rules/setup.h"

enum { TETRIS_LAUNCH_OPTION_COUNT = 7 };
extern const Option TETRIS_LAUNCH_OPTIONS[TETRIS_LAUNCH_OPTION_COUNT];

/* `remembered` and `seed` fill in what the arguments leave out. A practice position or a given seed starts from the
 * default options instead, so that it is the same game for everyone. */
bool tetris_launch_setup(const Args *args, TetrisOptions remembered, uint64_t seed, TetrisSetup *setup, Error *error);

Share tetris_share_write(const TetrisSetup *setup);
bool tetris_share_read(const Share *share, TetrisSetup *setup, Error *error);
