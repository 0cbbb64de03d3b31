/* The journey on the home card and the Progress screen. */
#pragma once

#include "engine/host.h"

Standing maze_standing(Host *host);
int maze_feats(Host *host, Feat feats[MAX_FEATS]);
