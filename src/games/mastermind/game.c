#include "games/mastermind/game.h"

const Game MASTERMIND_GAME = {
    .id = "mastermind",
    .title = "Mastermind",
    .tagline = "Crack the code in ten guesses.",
    .launch = {"mastermind", "Play Mastermind."},
};
