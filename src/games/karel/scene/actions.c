#include "games/karel/scene/actions.h"

#define DRIVE_MENU "Game/Drive by hand"

const Action KAREL_ACTIONS[KAREL_ACTION_COUNT] = {
    [KAREL_DO_RUN] = {"run", "Run", "Space, F5, Pad Start", "Game", "Run", ACTION_TYPING},
    [KAREL_DO_STEP] = {"step", "Step", "F10, S, Pad R", "Game", "Step", ACTION_TYPING | ACTION_REPEATS},
    [KAREL_DO_RESET] = {"reset", "Reset the world", "N, Ctrl+N, Pad Y", "Game", "Reset", ACTION_REPLACES},
    [KAREL_DO_WEST] = {"west", "Go west", "Left, Pad Left", DRIVE_MENU, "Drive", ACTION_REPEATS},
    [KAREL_DO_NORTH] = {"north", "Go north", "Up, Pad Up", DRIVE_MENU, "Drive", ACTION_REPEATS},
    [KAREL_DO_SOUTH] = {"south", "Go south", "Down, Pad Down", DRIVE_MENU, "Drive", ACTION_REPEATS},
    [KAREL_DO_EAST] = {"east", "Go east", "Right, Pad Right", DRIVE_MENU, "Drive", ACTION_REPEATS},
    [KAREL_DO_TURN] = {"turn", "Turn left", "T, Pad L", DRIVE_MENU, NULL, ACTION_DIVIDER},
    [KAREL_DO_PUT] = {"put", "Put a beeper", "P, Pad A", DRIVE_MENU, "Put", ACTION_REPEATS},
    [KAREL_DO_PICK] = {"pick", "Pick a beeper", "K, Pad X", DRIVE_MENU, "Pick", ACTION_REPEATS},
    [KAREL_DO_PAINT] = {"paint", "Paint the next color", "C", DRIVE_MENU},
    [KAREL_DO_LESSONS] = {"lessons", "Lessons…", "L", "Game", "Lessons", ACTION_DIVIDER},
    [KAREL_DO_NEXT_WORLD] = {"next-world", "Next world", "W", "Game", "Next world", ACTION_REPLACES},
    [KAREL_DO_PREVIOUS_WORLD] = {"previous-world", "Previous world", "Shift+W", "Game", NULL, ACTION_REPLACES},
    [KAREL_DO_SLOWER] = {"slower", "Slower", "[", "Options", "Speed", ACTION_REPEATS | ACTION_QUIET},
    [KAREL_DO_FASTER] = {"faster", "Faster", "]", "Options", "Speed", ACTION_REPEATS | ACTION_QUIET},
    [KAREL_DO_ZOOM_IN] = {"zoom-in", "Zoom in on the world", "+, =", "View", NULL, ACTION_REPEATS},
    [KAREL_DO_ZOOM_OUT] = {"zoom-out", "Zoom out of the world", "-", "View", NULL, ACTION_REPEATS},
    [KAREL_DO_FIT] = {"fit", "Show the whole world", "0", "View"},
    [KAREL_DO_CODE_UP] = {"code-up", "Scroll the program up", "Page Up", "View", NULL, ACTION_REPEATS | ACTION_DIVIDER},
    [KAREL_DO_CODE_DOWN] = {"code-down", "Scroll the program down", "Page Down", "View", NULL, ACTION_REPEATS},
};
