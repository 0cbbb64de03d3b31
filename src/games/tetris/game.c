#include "games/tetris/game.h"

#include "games/tetris/launch.h"
#include "games/tetris/save.h"

const Game TETRIS_GAME = {
    .id = "tetris",
    .title = "Tetris",
    .tagline = "Fill rows, keep the well low.",
    .launch = {"tetris", "Play Tetris.", .options = TETRIS_LAUNCH_OPTIONS, .option_count = TETRIS_LAUNCH_OPTION_COUNT},
    .show = tetris_save_show,
};
