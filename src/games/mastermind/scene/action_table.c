/* The actions with their keys and menus, and the stages of a game in which each exists. */
#include "games/mastermind/scene/actions.h"

/* A context is at most one bit, so that remapping can tell which actions never meet. Each stage
 * that picks colours has a run of bits, one for each size of palette, since the key of the tenth
 * colour exists only with ten, and a last one for digits. Giving hints has one for each length of
 * code. */
enum {
    PALETTES = CODE_MAX_COLORS - CODE_MIN_COLORS + 1,
    LENGTHS = CODE_MAX_PEGS - CODE_MIN_PEGS + 1,
    EVERY_PALETTE = (1 << PALETTES) - 1,
    DIGITS = 1 << PALETTES,
    EVERY_LENGTH = (1 << LENGTHS) - 1,
};

/* Where each stage's run starts. */
enum {
    AT_BREAKING = 0,
    AT_CODING = AT_BREAKING + PALETTES + 1, /* setting a code, or showing it to the computer */
    AT_HINTING = AT_CODING + PALETTES + 1,
    AT_REVIEWING = AT_HINTING + LENGTHS,
};

enum {
    BREAKING = (EVERY_PALETTE | DIGITS) << AT_BREAKING,
    CODING = (EVERY_PALETTE | DIGITS) << AT_CODING,
    HINTING = EVERY_LENGTH << AT_HINTING,
    REVIEWING = 1 << AT_REVIEWING,
    PICKING = BREAKING | CODING,
    MAKING = HINTING | CODING,

    /* A product with it copies bits into each picking stage's run. */
    WHILE_PICKING = 1 << AT_BREAKING | 1 << AT_CODING,
};

/* The bits of a run from position `first` on. */
#define FROM(first, run) ((unsigned)(run) & ~0U << MAX(first, 0))

/* The palettes that have this colour. */
#define WITH_COLOR(color) (FROM((color) + 1 - CODE_MIN_COLORS, EVERY_PALETTE) * WHILE_PICKING)

/* The lengths of code that can earn a hint of this size. */
#define WITH_NUMBER(count) (FROM((count)-CODE_MIN_PEGS, EVERY_LENGTH) << AT_HINTING)

#define PICK(color, name, title, key_names) \
    [MASTERMIND_PICK + (color)] = {         \
        .id = (name),                       \
        .label = (title),                   \
        .keys = (key_names),                \
        .menu = "Game/Pick",                \
        .hint = "Pick",                     \
        .flags = ACTION_QUIET,              \
        .contexts = WITH_COLOR(color),      \
    }

#define DIGIT(color, digit)                 \
    [MASTERMIND_DIGIT + (color)] = {        \
        .id = "digit-" #digit,              \
        .label = "Digit " #digit,           \
        .keys = #digit,                     \
        .menu = "Game/Pick",                \
        .hint = "Pick",                     \
        .flags = ACTION_QUIET,              \
        .contexts = DIGITS * WHILE_PICKING, \
    }

#define NUMBER(count)                       \
    [MASTERMIND_NUMBER + (count)] = {       \
        .id = "hint-" #count,               \
        .label = "Set the mark to " #count, \
        .keys = #count,                     \
        .menu = "Game/Set the marks",       \
        .hint = "Right place, then wrong",  \
        .flags = ACTION_QUIET,              \
        .contexts = WITH_NUMBER(count),     \
    }

#define MODE(mode, name, title)                  \
    [MASTERMIND_MODE + (mode)] = {               \
        .id = (name),                            \
        .label = (title),                        \
        .menu = "Game/Mode",                     \
        .flags = ACTION_REPLACES | ACTION_CHECK, \
    }

#define PRESET(preset, name, title)              \
    [MASTERMIND_PRESET + (preset)] = {           \
        .id = (name),                            \
        .label = (title),                        \
        .menu = "Options/Difficulty",            \
        .flags = ACTION_REPLACES | ACTION_CHECK, \
    }

enum { REPEATS_QUIETLY = ACTION_REPEATS | ACTION_QUIET };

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
    DIGIT(0, 1),
    DIGIT(1, 2),
    DIGIT(2, 3),
    DIGIT(3, 4),
    DIGIT(4, 5),
    DIGIT(5, 6),
    DIGIT(6, 7),
    DIGIT(7, 8),
    DIGIT(8, 9),
    DIGIT(9, 0),
    NUMBER(0),
    NUMBER(1),
    NUMBER(2),
    NUMBER(3),
    NUMBER(4),
    NUMBER(5),
    NUMBER(6),
    [MASTERMIND_MORE] = {.id = "more",
                         .label = "One more",
                         .keys = "Down",
                         .menu = "Game/Set the marks",
                         .hint = "Choose",
                         .flags = REPEATS_QUIETLY | ACTION_DIVIDER,
                         .contexts = HINTING},
    [MASTERMIND_FEWER] = {.id = "fewer",
                          .label = "One fewer",
                          .keys = "Up",
                          .menu = "Game/Set the marks",
                          .hint = "Choose",
                          .flags = REPEATS_QUIETLY,
                          .contexts = HINTING},
    [MASTERMIND_ON_BLACK] = {.id = "on-black",
                             .label = "Go to right place",
                             .keys = "Left, Backspace",
                             .menu = "Game/Set the marks",
                             .hint = "Choose",
                             .flags = ACTION_QUIET,
                             .contexts = HINTING},
    [MASTERMIND_ON_GREY] = {.id = "on-grey",
                            .label = "Go to wrong place",
                            .keys = "Right",
                            .menu = "Game/Set the marks",
                            .hint = "Choose",
                            .flags = ACTION_QUIET,
                            .contexts = HINTING},
    [MASTERMIND_CLEAR] = {.id = "clear",
                          .label = "Clear Color",
                          .keys = "Backspace, Left, Delete, Pad Left",
                          .menu = "Game",
                          .hint = "Clear",
                          .flags = REPEATS_QUIETLY,
                          .contexts = PICKING},
    [MASTERMIND_GUESS] = {.id = "guess",
                          .label = "Guess",
                          .keys = "Enter, Pad A",
                          .menu = "Game",
                          .hint = "Guess",
                          .flags = ACTION_QUIET,
                          .contexts = BREAKING},
    [MASTERMIND_ANSWER] = {.id = "answer",
                           .label = "Give marks",
                           .keys = "Enter, Pad A",
                           .menu = "Game",
                           .hint = "Give marks",
                           .flags = ACTION_QUIET,
                           .contexts = HINTING},
    [MASTERMIND_SET_CODE] = {.id = "set-code",
                             .label = "Set the code",
                             .keys = "Enter, Pad A",
                             .menu = "Game",
                             .hint = "Done",
                             .flags = ACTION_QUIET,
                             .contexts = CODING},
    [MASTERMIND_TAKE_BACK] = {.id = "take-back",
                              .label = "Take back the last marks",
                              .keys = "U, Ctrl+Z, Pad X",
                              .menu = "Game",
                              .hint = "Take back",
                              .contexts = MAKING},
    [MASTERMIND_HINT] = {.id = "reason",
                         .label = "Hint",
                         .keys = "H",
                         .menu = "Game/Help me",
                         .hint = "Hint",
                         .contexts = BREAKING},
    [MASTERMIND_HINT_BACK] = {.id = "reason-back",
                              .label = "The step before",
                              .keys = "J",
                              .menu = "Game/Help me",
                              .contexts = BREAKING},
    [MASTERMIND_HINT_HIDE] = {.id = "reason-hide",
                              .label = "Hide the hint",
                              .menu = "Game/Help me",
                              .contexts = BREAKING},
    [MASTERMIND_SUGGEST] = {.id = "suggest",
                            .label = "Suggest a guess",
                            .keys = "T",
                            .menu = "Game/Help me",
                            .contexts = BREAKING},
    [MASTERMIND_FRAME_LEFT] = {.id = "frame-left",
                               .label = "Select the frame to the left",
                               .keys = "Shift+Left, Pad L",
                               .menu = "Game/Row and notes",
                               .flags = REPEATS_QUIETLY,
                               .contexts = PICKING},
    [MASTERMIND_FRAME_RIGHT] = {.id = "frame-right",
                                .label = "Select the frame to the right",
                                .keys = "Shift+Right, Pad R",
                                .menu = "Game/Row and notes",
                                .flags = REPEATS_QUIETLY,
                                .contexts = PICKING},
    [MASTERMIND_REVIEW] = {.id = "review",
                           .label = "Review this game…",
                           .keys = "E",
                           .menu = "View",
                           .hint = "Review",
                           .contexts = REVIEWING},
    [MASTERMIND_NEW] = {.id = "new",
                        .label = "New game",
                        .keys = "N, Ctrl+N, Pad Y",
                        .menu = "Game",
                        .hint = "New game",
                        .flags = ACTION_REPLACES | ACTION_DIVIDER},
    [MASTERMIND_PREVIOUS] = {.id = "previous",
                             .label = "Choose the one above",
                             .keys = "Up",
                             .menu = "Game/Pick",
                             .hint = "Choose",
                             .flags = REPEATS_QUIETLY | ACTION_DIVIDER,
                             .contexts = PICKING},
    [MASTERMIND_NEXT] = {.id = "next",
                         .label = "Choose the one below",
                         .keys = "Down",
                         .menu = "Game/Pick",
                         .hint = "Choose",
                         .flags = REPEATS_QUIETLY,
                         .contexts = PICKING},
    [MASTERMIND_PLACE] = {.id = "place",
                          .label = "Place the chosen one",
                          .keys = "Right",
                          .menu = "Game/Pick",
                          .hint = "Place",
                          .flags = ACTION_QUIET,
                          .contexts = PICKING},
    [MASTERMIND_COPY] = {.id = "copy",
                         .label = "Copy an earlier row",
                         .keys = "D",
                         .menu = "Game/Row and notes",
                         .contexts = BREAKING},
    [MASTERMIND_HOLD] = {.id = "hold",
                         .label = "Hold the peg for the next row",
                         .keys = "L",
                         .menu = "Game/Row and notes",
                         .contexts = BREAKING},
    [MASTERMIND_CROSS] = {.id = "cross",
                          .label = "Cross out the chosen color",
                          .keys = "X, Pad X",
                          .menu = "Game/Row and notes",
                          .contexts = BREAKING},
    MODE(ROUND_SOLO, "solo", "Break the code"),
    MODE(ROUND_MAKER, "maker", "You make the code"),
    MODE(ROUND_DUEL, "two-players", "Two players"),
    MODE(ROUND_PUZZLE, "puzzle", "Random puzzle"),
    [MASTERMIND_PUZZLES] = {.id = "puzzles", .label = "60 puzzles…", .keys = "Z", .menu = "Game"},
    [MASTERMIND_NEXT_PUZZLE] = {.id = "next-puzzle",
                                .label = "Go on with the puzzles",
                                .menu = "Game",
                                .flags = ACTION_REPLACES},
    [MASTERMIND_WORKSHEETS] = {.id = "worksheets",
                               .label = "Worksheets…",
                               .keys = "Ctrl+P",
                               .menu = "Game"},
    [MASTERMIND_PAUSE] = {.id = "pause",
                          .label = "Pause",
                          .keys = "Space, Pad Start",
                          .menu = "Game",
                          .flags = ACTION_QUIET},
    [MASTERMIND_GIVE_UP] = {.id = "give-up",
                            .label = "Give up",
                            .menu = "Game",
                            .contexts = BREAKING},
    [MASTERMIND_COACH] = {.id = "coach",
                          .label = "Coach",
                          .keys = "Shift+H",
                          .menu = "View",
                          .flags = ACTION_CHECK,
                          .contexts = BREAKING | REVIEWING},
    [MASTERMIND_POSSIBLE] = {.id = "possible",
                             .label = "Possible codes…",
                             .keys = "A",
                             .menu = "View",
                             .contexts = BREAKING | HINTING},
    [MASTERMIND_STATISTICS] = {.id = "statistics",
                               .label = "Lifetime figures…",
                               .keys = "S",
                               .menu = "View"},
    [MASTERMIND_LEADERS] = {.id = "leaders", .label = "Leader board…", .menu = "View"},
    PRESET(PRESET_EASY, "easy", "Easy"),
    PRESET(PRESET_DEFAULT, "default", "Default"),
    PRESET(PRESET_HARD, "hard", "Hard"),
    [MASTERMIND_PRESET + PRESET_BULLS] = {.id = "bulls",
                                          .label = "Bulls and Cows",
                                          .menu = "Options",
                                          .flags = ACTION_REPLACES | ACTION_CHECK},
    [MASTERMIND_REPEATS] = {.id = "repeats",
                            .label = "Repeats in the secret",
                            .menu = "Options",
                            .flags = ACTION_REPLACES | ACTION_CHECK},
    [MASTERMIND_OPTIONS] = {.id = "options",
                            .label = "Pegs, colors and guesses…",
                            .keys = "F2",
                            .menu = "Options",
                            .flags = ACTION_TYPING},
};

MastermindAction mastermind_submit_action(const Round *round) {
    if (round_wants_code(round))
        return MASTERMIND_SET_CODE;
    return round->mode == ROUND_MAKER ? MASTERMIND_ANSWER : MASTERMIND_GUESS;
}

int mastermind_pick_action(Variant variant, int color) {
    return (variant.digits ? MASTERMIND_DIGIT : MASTERMIND_PICK) + color;
}

uint32_t mastermind_context(const Round *round) {
    const int palette = round->variant.digits ? PALETTES : round->variant.colors - CODE_MIN_COLORS;
    const int length = round->variant.pegs - CODE_MIN_PEGS;

    /* A maker can take hints back even after the end. */
    if (mastermind_submit_action(round) == MASTERMIND_ANSWER)
        return 1U << (AT_HINTING + length);
    switch (round_stage(round)) {
    case STAGE_SETTING:
    case STAGE_SHOWING: return 1U << (AT_CODING + palette);
    case STAGE_OVER: return round->mode == ROUND_PUZZLE ? 0 : REVIEWING;
    default: return 1U << (AT_BREAKING + palette);
    }
}
