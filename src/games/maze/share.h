/* A generated maze as the values of a share code. */
#pragma once

#include "base/format.h"
#include "engine/scene.h"
#include "games/maze/rules/walk.h"

/* Empty for a word or a picture, which a code cannot hold. */
Share maze_share_write(const MazeOrigin *origin, bool fog);
bool maze_share_read(const Share *share, MazeOrigin *origin, bool *fog, Error *error);

/* The code itself, such as "ME-4F2K-9QX1", or "". */
Label maze_share_code(const MazeRecipe *recipe);
