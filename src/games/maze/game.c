#include "games/maze/game.h"

#include "base/str.h"
#include "games/maze/commands.h"
#include "games/maze/formats/read.h"
#include "games/maze/save.h"
#include "games/maze/scene/actions.h"
#include "games/maze/scene/picture.h"
#include "games/maze/scene/records.h"
#include "games/maze/scene/scene.h"

static const char RULES[] =
    "Walk from the green S to the red F. The clock starts with your first step, and walking into a wall is not a "
    "step.\n"
    "# Walking\n"
    "Hold an arrow to keep walking, and add a second to take the next turn that way. With the mouse, click or drag "
    "along a straight corridor. The trail winds in when you turn back.\n"
    "# Help and best times\n"
    "A hint points out the next eight squares, and \"Show the way\" draws all of it. Each size has its own best times. "
    "A "
    "run with a hint, the way or an undo is not ranked, and nor is a second try at a generated maze.\n"
    "# Large mazes\n"
    "The view follows you, and a badge at its edge points to F. The wheel zooms, and the right button drags the view.\n"
    "# Your own mazes\n"
    "Load a maze file, or drop it on the window. It holds the columns and rows, the start and the finish, and then a "
    "letter for each square: L for a left and a bottom wall, | for left, _ for bottom and - for neither.";

static const Option LAUNCH_OPTIONS[] = {
    {"--cols", OPTION_INT, "N", "the number of columns", 1, MAZE_MAX_PLAYED_SQUARES},
    {"--rows", OPTION_INT, "N", "the number of rows; at most 4 million squares in all", 1, MAZE_MAX_PLAYED_SQUARES},
    {"--seed", OPTION_SEED, "N", "the same seed and size give the same maze"},
};

static Claim claim(const char *path, const Text *text) {
    static const Claim CLAIMS[] = {
        [LIKENESS_NONE] = CLAIM_NO, [LIKENESS_SOME] = CLAIM_PERHAPS, [LIKENESS_CLEAR] = CLAIM_BY_CONTENT};
    return string_ends_with_folded(path, ".maze") ? CLAIM_BY_NAME : CLAIMS[maze_likeness(text)];
}

const Game MAZE_GAME = {
    .id = "maze",
    .title = "Maze",
    .tagline = "Find the way from S to F.",
    .rules = RULES,
    .actions = MAZE_ACTIONS,
    .action_count = MAZE_ACTION_COUNT,
    .create = maze_scene_create,
    .draw_card = maze_draw_card,
    .record = maze_records_best,
    .launch = {"maze", "Play Maze.", .options = LAUNCH_OPTIONS, .option_count = COUNT_OF(LAUNCH_OPTIONS)},
    .commands = MAZE_COMMANDS,
    .command_count = MAZE_COMMAND_COUNT,
    .show = maze_show,
    .claim = claim,
    .extensions = ".maze .txt",
};
