/* Where the player stands among the numbered puzzles, and the best game with the remembered
 * options. */
#pragma once

#include "engine/host.h"

Standing mastermind_standing(Host *host);
