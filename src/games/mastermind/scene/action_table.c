/* The actions with their keys and menus, and the stages of a game in which each exists. */
#include "games/mastermind/scene/actions.h"

/* The context is at most one bit, so that remapping can tell which actions never meet. Each stage
 * that picks colours has a run of bits, one for each size of palette; giving hints has one for each
 * length of code. */
enum {
    PALETTES = CODE_MAX_COLORS - CODE_MIN_COLORS + 1,
    LENGTHS = CODE_MAX_PEGS - CODE_MIN_PEGS + 1,
};
enum {
    AT_BREAKING = 0,
    AT_SETTING = PALETTES,
    AT_SHOWING = 2 * PALETTES,
    AT_HINTING = AT_SHOWING + PALETTES,
};
#define RUN_FROM(first, length) ((1U << (length)) - (1U << ((first) > 0 ? (first) : 0)))
#define BREAKING (RUN_FROM(0, PALETTES) << AT_BREAKING)
#define SETTING (RUN_FROM(0, PALETTES) << AT_SETTING)
#define SHOWING (RUN_FROM(0, PALETTES) << AT_SHOWING)
#define HINTING (RUN_FROM(0, LENGTHS) << AT_HINTING)
#define REVIEWING (1U << (AT_HINTING + LENGTHS))
#define CODING (SETTING | SHOWING)
#define PICKING (BREAKING | CODING)
#define MAKING (HINTING | SHOWING)
#define WITH_COLOR(color)                                \
    (RUN_FROM((color) + 1 - CODE_MIN_COLORS, PALETTES) * \
     (1U << AT_BREAKING | 1U << AT_SETTING | 1U << AT_SHOWING))
#define WITH_NUMBER(count) (RUN_FROM((count)-CODE_MIN_PEGS, LENGTHS) << AT_HINTING)

#define PICK(color, id, label, keys) \
    [MASTERMIND_PICK +               \
        (color)] = {id, label, keys, "Game/Pick a color", "Pick", ACTION_QUIET, WITH_COLOR(color)}
#define NUMBER(count)                                                              \
    [MASTERMIND_NUMBER +                                                           \
        (count)] = {"hint-" #count,       "Set the hint to " #count, #count,       \
                    "Game/Set the hints", "Black, then grey",        ACTION_QUIET, \
                    WITH_NUMBER(count)}
#define MODE(mode, id, label)                               \
    [MASTERMIND_MODE + (mode)] = {id,          label, NULL, \
                                  "Game/Mode", NULL,  ACTION_REPLACES | ACTION_CHECK}
#define PRESET(preset, id, label) \
    [MASTERMIND_PRESET +          \
        (preset)] = {id, label, NULL, "Options/Difficulty", NULL, ACTION_REPLACES | ACTION_CHECK}

enum { STEADY = ACTION_REPEATS | ACTION_QUIET };

const Action MASTERMIND_ACTIONS[MASTERMIND_ACTION_COUNT] = {
    PICK(0, "red", "Red", "R, 1"),
    PICK(1, "orange", "Orange", "O, 2"),
    PICK(2, "yellow", "Yellow", "Y, 3"),
    PICK(3, "green", "Green", "G, 4"),
    PICK(4, "blue", "Blue", "B, 5"),
    PICK(5, "violet", "Violet", "V, 6"),
    PICK(6, "cyan", "Cyan", "C, 7"),
    PICK(7, "pink", "Pink", "P, 8"),
    PICK(8, "white", "White", "W, 9"),
    PICK(9, "black", "Black", "K, 0"),
    NUMBER(0),
    NUMBER(1),
    NUMBER(2),
    NUMBER(3),
    NUMBER(4),
    NUMBER(5),
    NUMBER(6),
    [MASTERMIND_MORE] = {"more", "One more", "Down", "Game/Set the hints", "Choose",
                         STEADY | ACTION_DIVIDER, HINTING},
    [MASTERMIND_FEWER] = {"fewer", "One fewer", "Up", "Game/Set the hints", "Choose", STEADY,
                          HINTING},
    [MASTERMIND_ON_BLACK] = {"on-black", "Go to black", "Left, Backspace", "Game/Set the hints",
                             "Choose", ACTION_QUIET, HINTING},
    [MASTERMIND_ON_GREY] = {"on-grey", "Go to grey", "Right", "Game/Set the hints", "Choose",
                            ACTION_QUIET, HINTING},
    [MASTERMIND_CLEAR] = {"clear", "Clear Color", "Backspace, Left, Delete, Pad Left", "Game",
                          "Clear color", STEADY, PICKING},
    [MASTERMIND_GUESS] = {"guess", "Guess", "Enter, Pad A", "Game", "Guess", ACTION_QUIET,
                          BREAKING},
    [MASTERMIND_ANSWER] = {"answer", "Give hints", "Enter, Pad A", "Game", "Give hints",
                           ACTION_QUIET, HINTING},
    [MASTERMIND_SET_CODE] = {"set-code", "Set the code", "Enter, Pad A", "Game", "Done",
                             ACTION_QUIET, CODING},
    [MASTERMIND_TAKE_BACK] = {"take-back", "Take back the last hints", "U, Ctrl+Z, Pad X", "Game",
                              "Take back", 0, MAKING},
    [MASTERMIND_SUGGEST] = {"suggest", "Suggest a guess", "H", "Game", "Hint", 0, BREAKING},
    [MASTERMIND_FRAME_LEFT] = {"frame-left", "Select the frame to the left", "Shift+Left, Pad L",
                               "Game/Row and notes", NULL, STEADY, PICKING},
    [MASTERMIND_FRAME_RIGHT] = {"frame-right", "Select the frame to the right",
                                "Shift+Right, Pad R", "Game/Row and notes", NULL, STEADY, PICKING},
    [MASTERMIND_REVIEW] = {"review", "Review this game…", "E", "View", "Review", 0, REVIEWING},
    [MASTERMIND_NEW] = {"new", "New game", "N, Ctrl+N, Pad Y", "Game", "New game",
                        ACTION_REPLACES | ACTION_DIVIDER},
    [MASTERMIND_PREVIOUS] = {"previous", "Choose the color above", "Up", "Game/Pick a color",
                             "Choose", STEADY | ACTION_DIVIDER, PICKING},
    [MASTERMIND_NEXT] = {"next", "Choose the color below", "Down", "Game/Pick a color", "Choose",
                         STEADY, PICKING},
    [MASTERMIND_PLACE] = {"place", "Place the chosen color", "Right", "Game/Pick a color", "Place",
                          ACTION_QUIET, PICKING},
    [MASTERMIND_COPY] = {"copy", "Copy an earlier row", "D", "Game/Row and notes", "Copy row", 0,
                         BREAKING},
    [MASTERMIND_HOLD] = {"hold", "Hold the peg for the next row", "L", "Game/Row and notes", "Hold",
                         0, BREAKING},
    [MASTERMIND_CROSS] = {"cross", "Cross out the chosen color", "X, Pad X", "Game/Row and notes",
                          "Cross out", 0, BREAKING},
    MODE(ROUND_SOLO, "solo", "Break the code"),
    MODE(ROUND_MAKER, "maker", "You make the code"),
    MODE(ROUND_DUEL, "two-players", "Two players"),
    MODE(ROUND_PUZZLE, "puzzle", "Puzzle"),
    [MASTERMIND_PAUSE] = {"pause", "Pause", "Space, Pad Start", "Game", NULL, ACTION_QUIET},
    [MASTERMIND_GIVE_UP] = {"give-up", "Give up", NULL, "Game", NULL, 0, BREAKING},
    [MASTERMIND_COACH] = {"coach", "Coach", "Shift+H", "View", NULL, ACTION_CHECK,
                          BREAKING | REVIEWING},
    [MASTERMIND_POSSIBLE] = {"possible", "Possible codes…", "A", "View", NULL, 0,
                             BREAKING | HINTING},
    [MASTERMIND_STATISTICS] = {"statistics", "Lifetime figures…", "S", "View"},
    [MASTERMIND_LEADERS] = {"leaders", "Leader board…", NULL, "View"},
    PRESET(PRESET_EASY, "easy", "Easy"),
    PRESET(PRESET_DEFAULT, "default", "Default"),
    PRESET(PRESET_HARD, "hard", "Hard"),
    [MASTERMIND_REPEATS] = {"repeats", "Repeats in the secret", NULL, "Options", NULL,
                            ACTION_REPLACES | ACTION_CHECK},
    [MASTERMIND_OPTIONS] = {"options", "Pegs, colors and guesses…", "F2", "Options"},
};

MastermindAction mastermind_submit_action(const Round *round) {
    if (round_stage(round) == STAGE_SETTING || round_stage(round) == STAGE_SHOWING)
        return MASTERMIND_SET_CODE;
    return round->mode == ROUND_MAKER ? MASTERMIND_ANSWER : MASTERMIND_GUESS;
}

uint32_t mastermind_context(const Scene *base) {
    const Round *round = &((const MastermindScene *)base)->state.round;
    const MastermindAction submit = mastermind_submit_action(round);
    if (submit == MASTERMIND_ANSWER)
        return 1U << (AT_HINTING + round->variant.pegs - CODE_MIN_PEGS);
    if (round_stage(round) == STAGE_OVER)
        return round->mode == ROUND_PUZZLE ? 0 : REVIEWING;
    const int run = submit == MASTERMIND_GUESS   ? AT_BREAKING
                    : round->mode == ROUND_MAKER ? AT_SHOWING
                                                 : AT_SETTING;
    return 1U << (run + round->variant.colors - CODE_MIN_COLORS);
}
