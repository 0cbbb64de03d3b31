#include "games/tetris/game.h"

#include "games/tetris/launch.h"
#include "games/tetris/save.h"
#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/card.h"
#include "games/tetris/scene/scene.h"

static const char RULES[] =
    "Steer the falling bricks so that they fill rows from wall to wall. A full row vanishes, and the rows above come "
    "down. The game is over when a new brick has no room, or one freezes above the rim.\n"
    "# Dropping\n"
    "A brick that cannot fall freezes at its next step. A hard drop sends it to the bottom and freezes it at once. "
    "After a sonic drop you can still slide and turn it. The outline shows where it will land.\n"
    "# Scoring\n"
    "One, two, three and four rows at once score 100, 300, 600 and 1,200, times the speed. Faster raises the speed, up "
    "to 10, for the rest of the game. Easy starts at speed 1, Normal at 3 and Hard at 6.\n"
    "# The well\n"
    "Options has wells from 4 × 4 to 60 × 40. Each size has its own leader board.";

static const char LAUNCH_DETAILS[] =
    "Without --seed, --well or --bricks, the size and difficulty default to those last chosen in the window.\n"
    "With any of them the defaults are 20 rows, 10 columns and easy. A practice game is not ranked.";

const Game TETRIS_GAME = {
    .id = "tetris",
    .title = "Tetris",
    .tagline = "Fill rows, keep the well low.",
    .rules = RULES,
    .actions = TETRIS_ACTIONS,
    .action_count = TETRIS_ACTION_COUNT,
    .create = tetris_scene_create,
    .draw_card = tetris_card_draw,
    .record = tetris_card_record,
    .launch = {"tetris", "Play Tetris.", .options = TETRIS_LAUNCH_OPTIONS, .option_count = TETRIS_LAUNCH_OPTION_COUNT,
               .details = LAUNCH_DETAILS},
    .show = tetris_save_show,
};
