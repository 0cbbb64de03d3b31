#include "games/tetris/scene/actions.h"

/* The context is a single bit, so actions that can exist together share one, and a clash of their
 * keys shows. Bits 0 to 11 are one person's game in progress: the bit's number is the sum of those
 * of these that hold. */
enum {
    SPACE_DROPS = 1,
    IS_PRACTICE = 2,
    IS_MODERN = 4,
    IS_RETRO = 8,
};
/* Sets of contexts. SPACE_PRESET has the bits whose number includes SPACE_DROPS (1, 3, 5 and so
 * on), and PRACTICE, MODERN and RETRO likewise. */
enum {
    SOLO = 0xFFF,
    CLASSIC = 0x00F,
    MODERN = 0x0F0,
    RETRO = 0xF00,
    SPACE_PRESET = 0xAAA,
    ENTER_PRESET = SOLO & ~SPACE_PRESET,
    PRACTICE = 0xCCC,
    RANKED = SOLO & ~PRACTICE,
    DUO = 1 << 12,
    RANKED_END = 1 << 13,
    PRACTICE_END = 1 << 14,
    END = RANKED_END | PRACTICE_END,
    REPLAY = 1 << 15,
    TRAIN_ENTER = 1 << 16, /* a drill, under each preset */
    TRAIN_SPACE = 1 << 17,
    TRAIN = TRAIN_ENTER | TRAIN_SPACE,
    EDIT = 1 << 18,
    SHIFT_HOLDS = 1 << 30, /* the one bit that comes on top of another */
};

uint32_t tetris_actions_context(TetrisSituation situation) {
    if (situation.watching)
        return REPLAY;
    if (situation.editing)
        return EDIT;
    if (situation.training)
        return (situation.space_drops ? TRAIN_SPACE : TRAIN_ENTER) |
               (situation.shift_holds ? SHIFT_HOLDS : 0);
    if (situation.over)
        return situation.practice && !situation.two_people ? PRACTICE_END : RANKED_END;
    if (situation.two_people)
        return DUO;
    int bit = situation.retro ? IS_RETRO : 0;
    bit += situation.modern ? IS_MODERN : 0;
    bit += situation.space_drops ? SPACE_DROPS : 0;
    bit += situation.practice ? IS_PRACTICE : 0;
    return (1U << bit) | (situation.modern && situation.shift_holds ? SHIFT_HOLDS : 0);
}

enum {
    CHOICE = ACTION_REPLACES | ACTION_CHECK,
    QUIET = ACTION_QUIET,
    SEEKS = ACTION_QUIET | ACTION_REPEATS,
};

#define FIRST "Left player"
#define SECOND "Right player"
static const char GO_TO[] = "Game/Replay";

/* The rows of the table that differ only in their words. */
#define SOLO_MOVE(name, title, bound, word, where)                                       \
    {                                                                                    \
        .id = (name), .label = (title), .keys = (bound), .hint = (word), .flags = QUIET, \
        .contexts = (where)                                                              \
    }
#define DUO_MOVE(player, name, title, bound, word)                                                 \
    {                                                                                              \
        .id = (name), .label = player ": " title, .keys = (bound), .hint = (word), .flags = QUIET, \
        .contexts = DUO                                                                            \
    }
#define REPLAY_CONTROL(name, title, bound, word, how)                                   \
    {                                                                                   \
        .id = (name), .label = (title), .keys = (bound), .menu = GO_TO, .hint = (word), \
        .flags = (how), .contexts = REPLAY                                              \
    }
#define DRILL(name, title, bound)                                              \
    {                                                                          \
        .id = (name), .label = (title), .keys = (bound), .menu = "Game/Drill", \
        .flags = ACTION_CHECK, .contexts = TRAIN | EDIT                        \
    }
#define EDITING(name, title, bound, word, how)                                           \
    {                                                                                    \
        .id = (name), .label = (title), .keys = (bound), .hint = (word), .flags = (how), \
        .contexts = EDIT                                                                 \
    }

/* No move takes the system's key repeats: the rules repeat held keys on their own clock. Nor
 * is any in a menu. Left and Right outlast the game, so that they can be held into the next. */
const Action TETRIS_ACTIONS[TETRIS_ACTION_COUNT] = {
    [TETRIS_DO_LEFT] = SOLO_MOVE("left", "Move left", "Left", "Move", SOLO | END | TRAIN),
    [TETRIS_DO_RIGHT] = SOLO_MOVE("right", "Move right", "Right", "Move", SOLO | END | TRAIN),
    [TETRIS_DO_TURN] = SOLO_MOVE("rotate", "Rotate", "Up, X, Pad A", "Rotate", SOLO | TRAIN),
    [TETRIS_DO_TURN_BACK] = SOLO_MOVE("rotate-back", "Rotate anticlockwise", "Z, Pad B", "Rotate",
                                      MODERN | RETRO | TRAIN),
    [TETRIS_DO_TURN_HALF] =
        SOLO_MOVE("rotate-half", "Half a turn", "A, Pad R", "Rotate", MODERN | TRAIN),
    [TETRIS_DO_DOWN] = SOLO_MOVE("down", "Move down", "Down", "Down", SOLO | TRAIN),
    [TETRIS_DO_HARD_DROP] = {.id = "hard-drop",
                             .label = "Hard drop",
                             .keys = "Enter, Pad X",
                             .hint = "Drop",
                             .flags = QUIET,
                             .contexts = (ENTER_PRESET & ~RETRO) | TRAIN_ENTER},
    [TETRIS_DO_SPACE_DROP] = {.id = "space-drop",
                              .label = "Hard drop (Space preset)",
                              .keys = "Space, Enter, Pad X",
                              .hint = "Drop",
                              .flags = QUIET,
                              .contexts = (SPACE_PRESET & ~RETRO) | TRAIN_SPACE},
    [TETRIS_DO_SONIC_DROP] = SOLO_MOVE("sonic-drop", "Sonic drop", "D, Shift+Down, Pad Y", NULL,
                                       (SOLO & ~RETRO) | TRAIN),
    [TETRIS_DO_HOLD] = SOLO_MOVE("hold", "Hold", "C, Pad L", "Hold", MODERN | TRAIN),
    [TETRIS_DO_SHIFT_HOLD] =
        SOLO_MOVE("shift-hold", "Hold (if Shift holds)", "Shift", "Hold", SHIFT_HOLDS),

    [TETRIS_DO_FIRST_PLAYER] = DUO_MOVE(FIRST, "first-left", "Move left", "A", "Left player"),
    DUO_MOVE(FIRST, "first-right", "Move right", "D", "Left player"),
    DUO_MOVE(FIRST, "first-rotate", "Rotate", "W", "Left player"),
    DUO_MOVE(FIRST, "first-down", "Move down", "S", "Left player"),
    DUO_MOVE(FIRST, "first-rotate-back", "Rotate anticlockwise", "Q", NULL),
    DUO_MOVE(FIRST, "first-rotate-half", "Half a turn", "Z", NULL),
    DUO_MOVE(FIRST, "first-hard-drop", "Hard drop", "E", "Drop"),
    DUO_MOVE(FIRST, "first-sonic-drop", "Sonic drop", "X", NULL),
    DUO_MOVE(FIRST, "first-hold", "Hold", "C", "Hold"),

    [TETRIS_DO_SECOND_PLAYER] =
        DUO_MOVE(SECOND, "second-left", "Move left", "Left", "Right player"),
    DUO_MOVE(SECOND, "second-right", "Move right", "Right", "Right player"),
    DUO_MOVE(SECOND, "second-rotate", "Rotate", "Up, Pad A", "Right player"),
    DUO_MOVE(SECOND, "second-down", "Move down", "Down", "Right player"),
    DUO_MOVE(SECOND, "second-rotate-back", "Rotate anticlockwise", "., Pad B", NULL),
    DUO_MOVE(SECOND, "second-rotate-half", "Half a turn", "Comma, Pad R", NULL),
    DUO_MOVE(SECOND, "second-hard-drop", "Hard drop", "Enter, Pad X", "Drop"),
    DUO_MOVE(SECOND, "second-sonic-drop", "Sonic drop", "Shift+Down, Pad Y", NULL),
    DUO_MOVE(SECOND, "second-hold", "Hold", "/, Pad L", "Hold"),

    [TETRIS_DO_NEW] = {.id = "new",
                       .label = "New game",
                       .keys = "N, Ctrl+N",
                       .menu = "Game",
                       .hint = "New game",
                       .flags = ACTION_REPLACES,
                       .contexts = SOLO | DUO | END | REPLAY},
    [TETRIS_DO_PAUSE] = {.id = "pause",
                         .label = "Pause",
                         .keys = "Space, Pad Start",
                         .menu = "Game",
                         .hint = "Pause",
                         .flags = QUIET,
                         .contexts = ENTER_PRESET | DUO | REPLAY},
    [TETRIS_DO_P_PAUSE] = {.id = "p-pause",
                           .label = "Pause (Space preset)",
                           .keys = "P, Pad Start",
                           .menu = "Game",
                           .hint = "Pause",
                           .flags = QUIET,
                           .contexts = SPACE_PRESET},

    [TETRIS_DO_EARLIER] = REPLAY_CONTROL("earlier", "Back five seconds", "Left", "Seek", SEEKS),
    [TETRIS_DO_LATER] = REPLAY_CONTROL("later", "On five seconds", "Right", "Seek", SEEKS),
    [TETRIS_DO_LAST_BRICK] =
        REPLAY_CONTROL("last-brick", "Back one brick", "Comma, Pad L", "Brick", SEEKS),
    [TETRIS_DO_NEXT_BRICK] =
        REPLAY_CONTROL("next-brick", "On one brick", "., Pad R", "Brick", SEEKS),
    [TETRIS_DO_TO_START] = REPLAY_CONTROL("to-start", "To the start", "Home", NULL, QUIET),
    [TETRIS_DO_TO_END] = REPLAY_CONTROL("to-end", "To the end", "End", NULL, QUIET),
    [TETRIS_DO_QUICKER] =
        REPLAY_CONTROL("quicker", "Faster", "Up, +, =", "Speed", QUIET | ACTION_DIVIDER),
    [TETRIS_DO_SLOWER] = REPLAY_CONTROL("slower", "Slower", "Down, -", "Speed", QUIET),
    [TETRIS_DO_TAKE_OVER] = {.id = "take-over",
                             .label = "Take over",
                             .keys = "T, Pad X",
                             .menu = "Game",
                             .hint = "Take over",
                             .flags = ACTION_REPLACES,
                             .contexts = REPLAY},
    [TETRIS_DO_CLOSE_REPLAY] = {.id = "close-replay",
                                .label = "Close the replay",
                                .keys = "Esc, Pad B",
                                .menu = "Game",
                                .hint = "Close",
                                .contexts = REPLAY},

    [TETRIS_DO_PLAY_AGAIN] = {.id = "play-again",
                              .label = "New game, after the end",
                              .keys = "Pad Start",
                              .hint = "New game",
                              .flags = ACTION_REPLACES,
                              .contexts = END},
    [TETRIS_DO_RESTART] = {.id = "restart",
                           .label = "Restart, with new bricks",
                           .keys = "R, F4",
                           .flags = ACTION_REPLACES | ACTION_TYPING,
                           .contexts = (RANKED & ~CLASSIC) | RANKED_END},
    [TETRIS_DO_NEXT_DRILL] = {.id = "next-exercise",
                              .label = "Next exercise",
                              .keys = "N, Ctrl+N, Pad Start",
                              .menu = "Game",
                              .hint = "New",
                              .flags = ACTION_REPLACES,
                              .contexts = TRAIN},
    [TETRIS_DO_FASTER] = {.id = "faster",
                          .label = "Faster",
                          .keys = "+, =, Pad R",
                          .menu = "Game",
                          .hint = "Faster",
                          .contexts = CLASSIC},
    [TETRIS_DO_MODE] = {.id = "classic", .label = "Classic", .menu = "Game/Mode", .flags = CHOICE},
    {.id = "marathon", .label = "Marathon", .menu = "Game/Mode", .flags = CHOICE},
    {.id = "sprint", .label = "Sprint", .menu = "Game/Mode", .flags = CHOICE},
    {.id = "ultra", .label = "Ultra", .menu = "Game/Mode", .flags = CHOICE},
    {.id = "dig", .label = "Dig", .menu = "Game/Mode", .flags = CHOICE},
    {.id = "versus", .label = "Versus", .menu = "Game/Mode", .flags = CHOICE},
    {.id = "retro", .label = "Retro", .menu = "Game/Mode", .flags = CHOICE},

    [TETRIS_DO_COACH] = {.id = "coach",
                         .label = "Coach",
                         .keys = "H",
                         .menu = "Game",
                         .flags = ACTION_CHECK | ACTION_DIVIDER,
                         .contexts = SOLO},
    [TETRIS_DO_PRACTISE] = {.id = "practise",
                            .label = "Go on as practice",
                            .keys = "T",
                            .menu = "Game",
                            .contexts = RANKED},
    [TETRIS_DO_UNDO] = {.id = "undo",
                        .label = "Undo a brick",
                        .keys = "U, Ctrl+Z, Backspace",
                        .menu = "Game",
                        .hint = "Undo",
                        .flags = ACTION_REPEATS,
                        .contexts = PRACTICE | PRACTICE_END | TRAIN | EDIT},
    [TETRIS_DO_REDO] = {.id = "redo",
                        .label = "Redo",
                        .keys = "Y, Ctrl+Y, Ctrl+Shift+Z",
                        .menu = "Game",
                        .flags = ACTION_REPEATS,
                        .contexts = TRAIN | EDIT},
    [TETRIS_DO_RETRY] = {.id = "retry",
                         .label = "Try again",
                         .keys = "R, F4",
                         .menu = "Game",
                         .hint = "Try again",
                         .flags = ACTION_REPLACES,
                         .contexts = PRACTICE | PRACTICE_END | TRAIN},
    [TETRIS_DO_WATCH] = {.id = "watch",
                         .label = "Watch the replay",
                         .keys = "V, Pad Y",
                         .menu = "Game",
                         .hint = "Replay",
                         .contexts = END},
    [TETRIS_DO_WATCH_SO_FAR] = {.id = "watch-so-far",
                                .label = "Watch the game so far",
                                .keys = "Shift+V",
                                .menu = "Game",
                                .contexts = SOLO | DUO},
    [TETRIS_DO_SAVE_REPLAY] = {.id = "save-replay",
                               .label = "Save the replay…",
                               .keys = "Ctrl+Shift+S",
                               .menu = "Game",
                               .flags = ACTION_TYPING,
                               .contexts = END | REPLAY},

    [TETRIS_DO_BOARD] = {.id = "leader-board",
                         .label = "Leader board…",
                         .keys = "L",
                         .menu = "View"},
    [TETRIS_DO_GHOST] = {.id = "ghost",
                         .label = "Show where it lands",
                         .keys = "G",
                         .menu = "View",
                         .flags = ACTION_CHECK},
    [TETRIS_DO_COLORS] = {.id = "original-colors",
                          .label = "Original brick colors",
                          .menu = "View",
                          .flags = ACTION_CHECK},
    [TETRIS_DO_BUTTONS] = {.id = "more-buttons",
                           .label = "Buttons for drops and speed",
                           .menu = "View",
                           .flags = ACTION_CHECK,
                           .contexts = CLASSIC},
    [TETRIS_DO_OPTIONS] = {.id = "options",
                           .label = "Mode and well…",
                           .keys = "O",
                           .menu = "Options"},
    [TETRIS_DO_DIFFICULTY] = {.id = "easy",
                              .label = "Easy",
                              .menu = "Options/Difficulty",
                              .flags = CHOICE},
    {.id = "normal", .label = "Normal", .menu = "Options/Difficulty", .flags = CHOICE},
    {.id = "hard", .label = "Hard", .menu = "Options/Difficulty", .flags = CHOICE},
    [TETRIS_DO_HANDLING] = {.id = "handling", .label = "Handling…", .keys = "K", .menu = "Options"},
    [TETRIS_DO_SIGNAL] = {.id = "finesse-signal",
                          .label = "Signal wasted keys",
                          .keys = "F",
                          .menu = "View",
                          .flags = ACTION_CHECK},

    [TETRIS_DO_TRAIN] = {.id = "train",
                         .label = "Train",
                         .keys = "Ctrl+T",
                         .menu = "Game/Mode",
                         .flags = ACTION_CHECK},
    [TETRIS_DO_DRILL] = DRILL("finesse", "Finesse", "1"),
    DRILL("perfect-clear", "Perfect clear", "2"),
    DRILL("t-spin", "T-spin", "3"),
    DRILL("opener", "Opener", "4"),
    DRILL("sandbox", "Sandbox", "5"),
    [TETRIS_DO_SHOW_WAY] = {.id = "show-way",
                            .label = "Show a way",
                            .keys = "H",
                            .menu = "Game",
                            .hint = "Show a way",
                            .contexts = TRAIN},
    [TETRIS_DO_MORE_BRICKS] = {.id = "more-bricks",
                               .label = "One brick more",
                               .keys = "+, =",
                               .menu = "Game/Drill",
                               .flags = ACTION_DIVIDER,
                               .contexts = TRAIN},
    [TETRIS_DO_FEWER_BRICKS] = {.id = "fewer-bricks",
                                .label = "One brick fewer",
                                .keys = "-",
                                .menu = "Game/Drill",
                                .contexts = TRAIN},
    [TETRIS_DO_EDIT] =
        {.id = "edit", .label = "Edit the well", .keys = "E", .menu = "Game", .contexts = TRAIN},
    [TETRIS_DO_CURSOR_LEFT] =
        EDITING("cursor-left", "Cursor left", "Left", "Cursor", ACTION_REPEATS),
    EDITING("cursor-right", "Cursor right", "Right", "Cursor", ACTION_REPEATS),
    EDITING("cursor-up", "Cursor up", "Up", "Cursor", ACTION_REPEATS),
    EDITING("cursor-down", "Cursor down", "Down", "Cursor", ACTION_REPEATS),
    [TETRIS_DO_PAINT] = EDITING("paint", "Paint or rub out", "Space, Enter, Pad A", "Paint", 0),
    [TETRIS_DO_NEXT_PAINT] = EDITING("next-paint", "Next color", "C, Pad X", "Color", 0),
    [TETRIS_DO_TYPE_QUEUE] = EDITING("type-queue", "Type the queue", "Q", "Queue", 0),
    [TETRIS_DO_EMPTY_WELL] = {.id = "empty-well",
                              .label = "Empty the well",
                              .keys = "Delete",
                              .menu = "Game",
                              .hint = "Empty",
                              .contexts = EDIT},
    [TETRIS_DO_END_EDIT] = EDITING("end-edit", "Play from here", "E, Esc, Pad B", "Play", 0),
    [TETRIS_DO_PASTE] = {.id = "paste-fumen",
                         .label = "Paste a fumen",
                         .keys = "Ctrl+V",
                         .menu = "Game/Fumen",
                         .flags = ACTION_REPLACES},
    [TETRIS_DO_COPY] = {.id = "copy-fumen",
                        .label = "Copy the position",
                        .keys = "Ctrl+C",
                        .menu = "Game/Fumen"},
    [TETRIS_DO_COPY_WAY] = {.id = "copy-solution",
                            .label = "Copy the solution",
                            .keys = "Ctrl+Shift+C, F6",
                            .menu = "Game/Fumen",
                            .contexts = TRAIN},
};

static bool is_second_players(int action) {
    return action >= TETRIS_DO_SECOND_PLAYER && action < TETRIS_DO_NEW;
}

int tetris_action_for_second_pad(int action) {
    return is_second_players(action) ? action - TETRIS_DUO_KEYS : action;
}

TetrisKey tetris_action_key(int action, int *player) {
    static const TetrisKey SOLO_KEYS[TETRIS_DO_FIRST_PLAYER] = {
        TETRIS_LEFT,       TETRIS_RIGHT, TETRIS_TURN,      TETRIS_TURN_BACK,
        TETRIS_TURN_HALF,  TETRIS_DOWN,  TETRIS_HARD_DROP, TETRIS_HARD_DROP,
        TETRIS_SONIC_DROP, TETRIS_HOLD,  TETRIS_HOLD};
    static const TetrisKey DUO_KEYS[TETRIS_DUO_KEYS] = {
        TETRIS_LEFT,      TETRIS_RIGHT,     TETRIS_TURN,       TETRIS_DOWN, TETRIS_TURN_BACK,
        TETRIS_TURN_HALF, TETRIS_HARD_DROP, TETRIS_SONIC_DROP, TETRIS_HOLD};
    *player = is_second_players(action);
    if (action < TETRIS_DO_FIRST_PLAYER)
        return SOLO_KEYS[action];
    if (action < TETRIS_DO_NEW)
        return DUO_KEYS[(action - TETRIS_DO_FIRST_PLAYER) % TETRIS_DUO_KEYS];
    return action == TETRIS_DO_FASTER ? TETRIS_FASTER : TETRIS_KEY_COUNT;
}
