#include "games/mastermind/game.h"

#include "games/mastermind/commands.h"

static const Command COMMANDS[] = {
    {.name = "score",
     .summary = "Print the hints that a guess earns against a secret.",
     .operands = "SECRET GUESS",
     .fewest = 2,
     .most = 2,
     .run = mastermind_run_score,
     .details = "A code is 3 to 6 letters out of roygbvcpwk (red, orange, yellow, green, blue, violet, cyan, pink,\n"
                "white, black) in either case, or the digits 1 to 9 and 0 in the same order.\n\n"
                "  quadrille mastermind score royg rroo      prints \"1 black, 1 grey\""},
};

const Game MASTERMIND_GAME = {
    .id = "mastermind",
    .title = "Mastermind",
    .tagline = "Crack the code in ten guesses.",
    .launch = {"mastermind", "Play Mastermind."},
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .show = mastermind_show,
};
