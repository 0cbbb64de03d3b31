/* The two ways of describing a new game from outside: the options of `quadrille tetris`, and a
 * share code. */
#pragma once

#include "engine/scene.h"
#include "engine/settings.h"
#include "games/tetris/rules/setup.h"

enum { TETRIS_LAUNCH_OPTION_COUNT = 11 };
extern const Option TETRIS_LAUNCH_OPTIONS[TETRIS_LAUNCH_OPTION_COUNT];

/* The options remembered for the mode, and `seed`, fill in what the arguments leave out. A practice
 * position or a given seed starts from the default options instead, so that it is the same game for
 * everyone. */
bool tetris_launch_setup(const Args *args, const Settings *settings, uint64_t seed,
                         TetrisSetup *setup, Error *error);

Share tetris_share_write(const TetrisSetup *setup);
bool tetris_share_read(const Share *share, TetrisSetup *setup, Error *error);
