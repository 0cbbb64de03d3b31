#include "games/karel/game.h"

const Game KAREL_GAME = {
    .id = "karel",
    .title = "Karel",
    .tagline = "Teach a robot with real code.",
    .launch = {"karel", "Play Karel."},
};
