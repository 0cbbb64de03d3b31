#include "games/mastermind/game.h"

#include "games/mastermind/commands.h"
#include "games/mastermind/daily.h"
#include "games/mastermind/feats.h"
#include "games/mastermind/puzzles/standing.h"
#include "games/mastermind/ranking.h"
#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/card.h"
#include "games/mastermind/scene/scene.h"
#include "games/mastermind/solver_commands.h"
#include "games/mastermind/worksheets/command.h"

static const char RULES[] =
    "The computer hides a code of four different colors. Find it in ten guesses. A guess may "
    "repeat colors.\n"
    "# Guessing\n"
    "Click a color, or type its letter or digit, to fill the next frame. Clear Color empties the "
    "last one. When all four are filled, press Guess.\n"
    "# Marks\n"
    "The solid mark ● counts pegs of the right color in the right place. The hollow mark ○ counts "
    "pegs of the right color in the wrong place. They are called black and grey, after the pegs of "
    "the board game. They do not say which pegs, and no peg counts "
    "twice: against R O Y G, the guess R R O O earns 1 black and 1 grey.\n"
    "# Working it out\n"
    "Click a frame to change it, or drag pegs into, along and out of the row. Click an earlier "
    "row to copy it. Right-click a peg to hold it for the next row, or a color to cross it out.\n"
    "# Stuck?\n"
    "Hint gives the next step of reasoning in words, and marks the rows that it uses. Ask again "
    "for the step after. It never tells the whole code.\n"
    "# Puzzles\n"
    "In a puzzle the given rows leave exactly one code. There are sixty, from easy to hard. Solve "
    "one at the first try and with no hint to earn its star. Worksheets prints more.\n"
    "# Coach and review\n"
    "The coach counts the codes that are still possible, suggests a guess, and warns of one that "
    "contradicts an earlier row. After a game, the review tells your skill from your luck. Both "
    "are measured in guesses, against perfect play.\n"
    "# Other ways to play\n"
    "You make the code: think of one, and give the computer its marks. Two players: take turns to "
    "set a code, and earn a point for each guess that it costs. Random puzzle: a new one "
    "each time, with one guess. The options change the pegs, colors and guesses, and allow "
    "repeats in the secret.\n"
    "# Bulls and Cows\n"
    "Choose it in the Options menu. The code is four different digits, and so is each guess. A "
    "bull ● is a digit in the right place, and a cow ○ one in the wrong place.\n"
    "# Leader board\n"
    "The fewest guesses lead. Time only breaks ties, and counts from the first peg. A game is not "
    "ranked with help, or if you have seen it before. Leaving a game after a guess counts as a "
    "loss, and ends your streak.";

static const Option LAUNCH_OPTIONS[] = {
    {.name = "--secret",
     .kind = OPTION_TEXT,
     .value = "CODE",
     .help = "play against this code, such as royg; the game is not ranked"},
    {.name = "--seed", .kind = OPTION_SEED, .value = "N", .help = "deal the secret from this seed"},
    {.name = "--mode",
     .kind = OPTION_CHOICE,
     .value = "MODE",
     .help = "what to play; solo unless given",
     .choices = ROUND_MODE_NAMES,
     .choice_count = ROUND_MODE_COUNT},
    {.name = "--pegs",
     .kind = OPTION_INT,
     .value = "N",
     .help = "pegs in a code",
     .low = CODE_MIN_PEGS,
     .high = CODE_MAX_PEGS},
    {.name = "--colors",
     .kind = OPTION_INT,
     .value = "N",
     .help = "colors to choose from",
     .low = CODE_MIN_COLORS,
     .high = CODE_MAX_COLORS,
     .alias = "--colours"},
    {.name = "--guesses",
     .kind = OPTION_INT,
     .value = "N",
     .help = "guesses allowed",
     .low = VARIANT_MIN_GUESSES,
     .high = VARIANT_MAX_GUESSES},
    {.name = "--repeats", .kind = OPTION_FLAG, .help = "allow repeated colors in the secret"},
    {.name = "--bulls",
     .kind = OPTION_FLAG,
     .help = "Bulls and Cows: four different digits, in guesses too"},
};

static const Option SCORE_OPTIONS[] = {
    {.name = "--bulls",
     .kind = OPTION_FLAG,
     .help = "take four different digits, and print bulls and cows"},
};

#define STRATEGY_HELP                                                                              \
    "A guess divides the possible codes into groups that get the same hints. Each strategy picks " \
    "the guess with:\n"                                                                            \
    "  knuth          the smallest largest group\n"                                                \
    "  most-parts     the most groups\n"                                                           \
    "  expected-size  the smallest sum of squared group sizes\n"                                   \
    "  entropy        the most information\n"                                                      \
    "  optimal        the smallest total of guesses, by exhaustive search; for small games "       \
    "only\n\n"

static const Command COMMANDS[] = {
    {.name = "score",
     .summary = "Print the hints that a guess earns against a secret.",
     .operands = "SECRET GUESS",
     .fewest = 2,
     .most = 2,
     .options = SCORE_OPTIONS,
     .option_count = COUNT_OF(SCORE_OPTIONS),
     .run = mastermind_run_score,
     .details = "A code is 3 to 6 letters out of roygbvcpwk (red, orange, yellow, green, blue, "
                "violet, cyan, pink,\n"
                "white, black) in either case, or the digits 1 to 9 and 0 in the same order.\n\n"
                "  quadrille mastermind score royg rroo      prints \"1 black, 1 grey\""},
    {.name = "next",
     .summary = "Print how many codes fit the hints so far, and what to guess next.",
     .operands = "[GUESS=BLACK,GREY ...]",
     .most = ANY_NUMBER,
     .options = MASTERMIND_SOLVER_OPTIONS,
     .option_count = MASTERMIND_SOLVER_OPTION_COUNT,
     .run = mastermind_run_next,
     .details = STRATEGY_HELP "The exit status is 1 if the hints contradict each other.\n\n"
                              "  quadrille mastermind next rroo=1,1 rygg=0,2"},
    {.name = "analyze",
     .summary = "Play a strategy against every secret, and count its guesses.",
     .options = MASTERMIND_SOLVER_OPTIONS,
     .option_count = MASTERMIND_SOLVER_OPTION_COUNT,
     .run = mastermind_run_analyze,
     .details = STRATEGY_HELP "  quadrille mastermind analyze --repeats --strategy optimal"},
    {.name = "worksheet",
     .summary = "Write pages of puzzles to print, as a PDF.",
     .options = MASTERMIND_WORKSHEET_OPTIONS,
     .option_count = MASTERMIND_WORKSHEET_OPTION_COUNT,
     .run = mastermind_run_worksheet,
     .details = "Each puzzle has one answer. Easy ones need one row at a time, medium ones two "
                "rows or a\nsupposition, and hard ones several suppositions.\n\n"
                "  quadrille mastermind worksheet -o class.pdf --count 30 --difficulty rising "
                "--answers"},
};

const Game MASTERMIND_GAME = {
    .id = "mastermind",
    .title = "Mastermind",
    .tagline = "Crack the code in ten guesses.",
    .rules = RULES,
    .actions = MASTERMIND_ACTIONS,
    .action_count = MASTERMIND_ACTION_COUNT,
    .modes = UINT32_MAX,
    .create = mastermind_scene_create,
    .draw_card = mastermind_draw_card,
    .standing = mastermind_standing,
    .daily = mastermind_daily,
    .attempt = mastermind_attempt,
    .feats = mastermind_feats,
    .board_named = mastermind_board_named,
    .launch = {.name = "mastermind",
               .summary = "Play Mastermind.",
               .options = LAUNCH_OPTIONS,
               .option_count = COUNT_OF(LAUNCH_OPTIONS)},
    .commands = COMMANDS,
    .command_count = COUNT_OF(COMMANDS),
    .show = mastermind_show,
};
