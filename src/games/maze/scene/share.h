/* A generated maze as the values of a share code. */
#pragma once

#include "games/maze/scene/session.h"

Share maze_share_write(const MazeOrigin *origin, bool fog);
bool maze_share_read(const Share *share, MazePlan *plan, Error *error);
