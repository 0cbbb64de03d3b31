#include "games/tetris/game.h"

const Game TETRIS_GAME = {
    .id = "tetris",
    .title = "Tetris",
    .tagline = "Fill rows, keep the well low.",
    .launch = {"tetris", "Play Tetris."},
};
