#include "games/tetris/scene/actions.h"

/* The context is always a single bit, so actions that can exist together share one, and a clash of
 * their keys shows. The lowest eight are one person's game in progress, numbered by these three. */
enum {
    IS_MODERN = 1,
    SPACE_DROPS = 2,
    IS_PRACTICE = 4,
};
enum {
    SOLO = 0xFF,
    MODERN = 0xAA,
    CLASSIC = SOLO & ~MODERN,
    SPACE_PRESET = 0xCC,
    ENTER_PRESET = SOLO & ~SPACE_PRESET,
    PRACTICE = 0xF0,
    RANKED = SOLO & ~PRACTICE,
    DUO = 1 << 8,
    RANKED_END = 1 << 9,
    PRACTICE_END = 1 << 10,
    END = RANKED_END | PRACTICE_END,
    REPLAY = 1 << 11,
};

uint32_t tetris_actions_context(TetrisSituation situation) {
    if (situation.watching)
        return REPLAY;
    if (situation.over)
        return situation.practice && !situation.two_people ? PRACTICE_END : RANKED_END;
    if (situation.two_people)
        return DUO;
    return 1U << (IS_MODERN * situation.modern + SPACE_DROPS * situation.space_drops +
                  IS_PRACTICE * situation.practice);
}

enum {
    CHOICE = ACTION_REPLACES | ACTION_CHECK,
    QUIET = ACTION_QUIET,
    SEEKS = ACTION_QUIET | ACTION_REPEATS,
};

#define BRICK "Game/Brick"
#define FIRST "Game/Left player"
#define SECOND "Game/Right player"
#define GO_TO "Game/Replay"

/* No move takes the system's key repeats: the rules repeat held keys on their own clock. */
const Action TETRIS_ACTIONS[TETRIS_ACTION_COUNT] = {
    [TETRIS_DO_LEFT] = {"left", "Move left", "Left", BRICK, "Move", QUIET, SOLO},
    [TETRIS_DO_RIGHT] = {"right", "Move right", "Right", BRICK, "Move", QUIET, SOLO},
    [TETRIS_DO_TURN] = {"rotate", "Rotate", "Up, X, Pad A", BRICK, "Rotate", QUIET, SOLO},
    [TETRIS_DO_TURN_BACK] = {"rotate-back", "Rotate anticlockwise", "Z, Pad B", BRICK, "Rotate",
                             QUIET, MODERN},
    [TETRIS_DO_TURN_HALF] = {"rotate-half", "Half a turn", "A, Pad R", BRICK, "Rotate", QUIET,
                             MODERN},
    [TETRIS_DO_DOWN] = {"down", "Move down", "Down", BRICK, "Down", QUIET, SOLO},
    [TETRIS_DO_HARD_DROP] = {"hard-drop", "Hard drop", "Enter, Pad X", BRICK, "Drop",
                             QUIET | ACTION_DIVIDER, ENTER_PRESET},
    [TETRIS_DO_SPACE_DROP] = {"space-drop", "Hard drop (Space preset)", "Space, Enter, Pad X",
                              BRICK, "Drop", QUIET | ACTION_DIVIDER, SPACE_PRESET},
    [TETRIS_DO_SONIC_DROP] = {"sonic-drop", "Sonic drop", "Shift+Down, Pad Y", BRICK, NULL, QUIET,
                              SOLO},
    [TETRIS_DO_HOLD] = {"hold", "Hold", "C, Pad L", BRICK, "Hold", QUIET, MODERN},

    [TETRIS_DO_FIRST_PLAYER] = {"first-left", "Move left", "A", FIRST, "Left player", QUIET, DUO},
    {"first-right", "Move right", "D", FIRST, "Left player", QUIET, DUO},
    {"first-rotate", "Rotate", "W", FIRST, "Left player", QUIET, DUO},
    {"first-down", "Move down", "S", FIRST, "Left player", QUIET, DUO},
    {"first-rotate-back", "Rotate anticlockwise", "Q", FIRST, NULL, QUIET, DUO},
    {"first-rotate-half", "Half a turn", "Z", FIRST, NULL, QUIET, DUO},
    {"first-hard-drop", "Hard drop", "E", FIRST, "Drop", QUIET, DUO},
    {"first-sonic-drop", "Sonic drop", "X", FIRST, NULL, QUIET, DUO},
    {"first-hold", "Hold", "C", FIRST, "Hold", QUIET, DUO},

    [TETRIS_DO_SECOND_PLAYER] = {"second-left", "Move left", "Left", SECOND, "Right player", QUIET,
                                 DUO},
    {"second-right", "Move right", "Right", SECOND, "Right player", QUIET, DUO},
    {"second-rotate", "Rotate", "Up, Pad A", SECOND, "Right player", QUIET, DUO},
    {"second-down", "Move down", "Down", SECOND, "Right player", QUIET, DUO},
    {"second-rotate-back", "Rotate anticlockwise", "., Pad B", SECOND, NULL, QUIET, DUO},
    {"second-rotate-half", "Half a turn", "Comma, Pad R", SECOND, NULL, QUIET, DUO},
    {"second-hard-drop", "Hard drop", "Enter, Pad X", SECOND, "Drop", QUIET, DUO},
    {"second-sonic-drop", "Sonic drop", "Shift+Down, Pad Y", SECOND, NULL, QUIET, DUO},
    {"second-hold", "Hold", "/, Pad L", SECOND, "Hold", QUIET, DUO},

    [TETRIS_DO_PAUSE] = {"pause", "Pause", "Space, Pad Start", "Game", "Pause", QUIET,
                         ENTER_PRESET | DUO | REPLAY},
    [TETRIS_DO_P_PAUSE] = {"p-pause", "Pause (Space preset)", "P, Pad Start", "Game", "Pause",
                           QUIET, SPACE_PRESET},

    [TETRIS_DO_EARLIER] = {"earlier", "Back five seconds", "Left", GO_TO, "Seek", SEEKS, REPLAY},
    [TETRIS_DO_LATER] = {"later", "On five seconds", "Right", GO_TO, "Seek", SEEKS, REPLAY},
    [TETRIS_DO_LAST_BRICK] = {"last-brick", "Back one brick", "Comma, Pad L", GO_TO, "Brick", SEEKS,
                              REPLAY},
    [TETRIS_DO_NEXT_BRICK] = {"next-brick", "On one brick", "., Pad R", GO_TO, "Brick", SEEKS,
                              REPLAY},
    [TETRIS_DO_TO_START] = {"to-start", "To the start", "Home", GO_TO, NULL, QUIET, REPLAY},
    [TETRIS_DO_TO_END] = {"to-end", "To the end", "End", GO_TO, NULL, QUIET, REPLAY},
    [TETRIS_DO_QUICKER] = {"quicker", "Faster", "Up, +, =", GO_TO, "Speed", QUIET | ACTION_DIVIDER,
                           REPLAY},
    [TETRIS_DO_SLOWER] = {"slower", "Slower", "Down, -", GO_TO, "Speed", QUIET, REPLAY},
    [TETRIS_DO_TAKE_OVER] = {"take-over", "Take over", "T, Pad X", "Game", "Take over",
                             ACTION_REPLACES, REPLAY},
    [TETRIS_DO_CLOSE_REPLAY] = {"close-replay", "Close the replay", "Esc, Pad B", "Game", "Close",
                                0, REPLAY},

    [TETRIS_DO_NEW] = {"new", "New game", "N, Ctrl+N", "Game", "New game", ACTION_REPLACES},
    [TETRIS_DO_PLAY_AGAIN] = {"play-again", "New game, after the end", "Pad Start", NULL,
                              "New game", ACTION_REPLACES, END},
    [TETRIS_DO_FASTER] = {"faster", "Faster", "+, =, Pad R", "Game", "Faster", 0, CLASSIC},
    [TETRIS_DO_MODE] = {"classic", "Classic", NULL, "Game/Mode", NULL, CHOICE},
    {"marathon", "Marathon", NULL, "Game/Mode", NULL, CHOICE},
    {"sprint", "Sprint", NULL, "Game/Mode", NULL, CHOICE},
    {"ultra", "Ultra", NULL, "Game/Mode", NULL, CHOICE},
    {"dig", "Dig", NULL, "Game/Mode", NULL, CHOICE},
    {"versus", "Versus", NULL, "Game/Mode", NULL, CHOICE},

    [TETRIS_DO_COACH] = {"coach", "Coach", "H", "Game", NULL, ACTION_CHECK | ACTION_DIVIDER, SOLO},
    [TETRIS_DO_PRACTISE] = {"practise", "Go on as practice", "T", "Game", NULL, 0, RANKED},
    [TETRIS_DO_UNDO] = {"undo", "Undo a brick", "U, Ctrl+Z, Backspace", "Game", "Undo",
                        ACTION_REPEATS, PRACTICE | PRACTICE_END},
    [TETRIS_DO_RETRY] = {"retry", "Try again", "R", "Game", "Try again", ACTION_REPLACES,
                         PRACTICE | PRACTICE_END},
    [TETRIS_DO_WATCH] = {"watch", "Watch the replay", "V, Pad Y", "Game", "Replay", 0, END},
    [TETRIS_DO_WATCH_SO_FAR] = {"watch-so-far", "Watch the game so far", "Shift+V", "Game", NULL, 0,
                                SOLO | DUO},
    [TETRIS_DO_SAVE_REPLAY] = {"save-replay", "Save the replay…", "Ctrl+Shift+S", "Game", NULL, 0,
                               END | REPLAY},

    [TETRIS_DO_BOARD] = {"leader-board", "Leader board…", "L", "View"},
    [TETRIS_DO_GHOST] = {"ghost", "Show where it lands", "G", "View", NULL, ACTION_CHECK},
    [TETRIS_DO_OPTIONS] = {"options", "Mode and well…", "O", "Options", "Mode"},
    [TETRIS_DO_DIFFICULTY] = {"easy", "Easy", NULL, "Options/Difficulty", NULL, CHOICE},
    {"normal", "Normal", NULL, "Options/Difficulty", NULL, CHOICE},
    {"hard", "Hard", NULL, "Options/Difficulty", NULL, CHOICE},
    [TETRIS_DO_HANDLING] = {"handling", "Handling…", "K", "Options"},
};

static bool is_second_players(int action) {
    return action >= TETRIS_DO_SECOND_PLAYER && action < TETRIS_DO_PAUSE;
}

int tetris_action_for_second_pad(int action) {
    return is_second_players(action) ? action - TETRIS_DUO_KEYS : action;
}

TetrisKey tetris_action_key(int action, int *player) {
    static const TetrisKey SOLO_KEYS[TETRIS_DO_FIRST_PLAYER] = {
        TETRIS_LEFT, TETRIS_RIGHT,     TETRIS_TURN,      TETRIS_TURN_BACK,  TETRIS_TURN_HALF,
        TETRIS_DOWN, TETRIS_HARD_DROP, TETRIS_HARD_DROP, TETRIS_SONIC_DROP, TETRIS_HOLD};
    static const TetrisKey DUO_KEYS[TETRIS_DUO_KEYS] = {
        TETRIS_LEFT,      TETRIS_RIGHT,     TETRIS_TURN,       TETRIS_DOWN, TETRIS_TURN_BACK,
        TETRIS_TURN_HALF, TETRIS_HARD_DROP, TETRIS_SONIC_DROP, TETRIS_HOLD};
    *player = is_second_players(action);
    if (action < TETRIS_DO_FIRST_PLAYER)
        return SOLO_KEYS[action];
    if (action < TETRIS_DO_PAUSE)
        return DUO_KEYS[(action - TETRIS_DO_FIRST_PLAYER) % TETRIS_DUO_KEYS];
    return action == TETRIS_DO_FASTER ? TETRIS_FASTER : TETRIS_KEY_COUNT;
}
