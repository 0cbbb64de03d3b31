#include "games/tetris/game.h"

#include "games/tetris/commands.h"
#include "games/tetris/daily.h"
#include "games/tetris/launch.h"
#include "games/tetris/save.h"
#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/home_card.h"
#include "games/tetris/scene/ranking.h"
#include "games/tetris/scene/scene.h"
#include "games/tetris/train/training_save.h"

static const char RULES[] =
    "Steer the falling bricks so that they fill rows from wall to wall. A full row vanishes, and "
    "the rows above come down. The game is over when a new brick has no room, or one freezes "
    "above the rim.\n"
    "# Dropping\n"
    "A brick that cannot fall freezes at its next step. A hard drop sends it to the bottom and "
    "freezes it at once. After a sonic drop you can still slide and turn it. The outline shows "
    "where it will land.\n"
    "# Classic\n"
    "One, two, three and four rows at once score 100, 300, 600 and 1,200, times the speed. Faster "
    "raises the speed, up to 10, for the rest of the game. Easy starts at speed 1, Normal at 3 "
    "and Hard at 6.\n"
    "# The modern modes\n"
    "Marathon is for points, over 150 rows or without end, and Ultra for points in two minutes. "
    "Sprint is 20, 40 or 100 rows against the clock, and Dig is the same for rows of garbage. In "
    "Versus your "
    "clears send garbage to the CPU or a friend: the meter in the wall shows what waits for you, "
    "and your own attacks cancel it.\n"
    "Bricks come in bags of all seven, kick off walls as they turn, and freeze half a second "
    "after landing. Hold puts one aside, once for each brick. The level rises every ten rows, but "
    "not in Sprint.\n"
    "Rows score 100, 300, 500 and 800, times the level. A T that is turned into a place with "
    "three corners filled is a T-spin: 800, 1,200 or 1,600. Tetrises (four rows) and T-spins "
    "back-to-back "
    "score half as much again. Clears by one brick after another make a combo, and a perfect "
    "clear, "
    "which empties the well, earns a bonus.\n"
    "PPS is the bricks that you place in a second, APM the garbage that you earn in a minute, and "
    "KPP your keys for each brick. Finesse is placing a brick with the fewest keys.\n"
    "# Retro\n"
    "The rules of the NES: one preview, and no hold, hard drop, kicks or time to slide. Rows score "
    "40, 100, 300 and 1,200, times one more than the level. The Tetris rate is the share of your "
    "rows that went four at once, and a drought is the wait for a long brick.\n"
    "# Replays and practice\n"
    "Every game has a replay, and so has every entry on a leader board. Take over from any moment "
    "of one to play on from there. The coach ticks the cells where the bot would put your brick. "
    "Both make the game practice: it is not ranked, and you can undo bricks.\n"
    "# Train\n"
    "Drills have no gravity and are not ranked. Finesse teaches the fewest keys for each place. "
    "Perfect clear and T-spin deal positions that can be solved, and say after each brick whether "
    "they still can. In the sandbox you paint the well and type the queue. Paste a fumen to open "
    "it: one with several pages is practised as an opener.\n"
    "# Options\n"
    "Wells go from 4 × 4 to 60 × 40, and each size has its own leader boards. Handling sets how "
    "held keys repeat (DAS, ARR and SDF), and can put the hard drop on Space and Hold on Shift.";

static const char LAUNCH_DETAILS[] =
    "Without --seed, --well or --bricks, the size and the mode's choices "
    "default to those last chosen in the\n"
    "window. With any of them the well is 20 by 10 and each choice is its default. "
    "A practice game is not ranked.";

static bool show(const cJSON *state, cJSON *json, Buffer *text, Error *error) {
    return tetris_save_show(state, json, text, error) &&
           (!json_has(state, TRAINING_KEY) || training_save_show(state, json, text, error));
}

static Claim claim(const char *path, const Text *text) {
    (void)path;
    return fumen_recognize(text->chars) ? CLAIM_BY_CONTENT : CLAIM_NO;
}

const Game TETRIS_GAME = {
    .id = "tetris",
    .title = "Tetris",
    .tagline = "Fill rows, keep the well low.",
    .rules = RULES,
    .actions = TETRIS_ACTIONS,
    .action_count = TETRIS_ACTION_COUNT,
    .modes = UINT32_MAX,
    .second_pad_action = tetris_action_for_second_pad,
    .create = tetris_scene_create,
    .draw_card = tetris_home_card_draw,
    .standing = tetris_standing,
    .daily = tetris_daily,
    .attempt = tetris_attempt,
    .board_named = tetris_ranking_board_named,
    .launch = {.name = "tetris",
               .summary = "Play Tetris.",
               .options = TETRIS_LAUNCH_OPTIONS,
               .option_count = TETRIS_LAUNCH_OPTION_COUNT,
               .details = LAUNCH_DETAILS},
    .commands = TETRIS_COMMANDS,
    .command_count = TETRIS_COMMAND_COUNT,
    .show = show,
    .claim = claim,
};
