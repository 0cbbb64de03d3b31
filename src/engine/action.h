/* What a player can ask for, as one constant table for each game. Key handling, the menus, the hint
 * bar, the help sheet and remapping are all drawn from it. An action is known by its position in
 * the table. */
#pragma once

#include "base/common.h"

enum {
    ACTION_REPEATS = 1 << 0, /* takes the system's key repeats; without it, a held key is one press
                                and one release */
    ACTION_TYPING =
        1 << 1, /* works while a text field has the focus too, if the field does not take the key */
    ACTION_REPLACES = 1 << 2, /* throws the game away, so the shell first keeps a copy for Ctrl+Z */
    ACTION_CHECK = 1 << 3,    /* a menu shows ActionState.checked as a tick */
    ACTION_DIVIDER = 1 << 4,  /* a menu draws a line above it */
    ACTION_QUIET =
        1 << 5, /* its key does nothing while it is disabled, instead of showing the reason */
    /* It throws the scene's documents away, so the shell first asks about those that have edits. */
    ACTION_DISCARDS = 1 << 6,
};

/* Only a game that has actions for it has this menu. It lists them all, and greys out those that
 * need a text to have the keyboard. */
static const char EDIT_MENU[] = "Edit";

typedef struct {
    const char *id;    /* stored with remapped keys, so it never changes: "hard-drop" */
    const char *label; /* "Hard drop"; it ends in an ellipsis if it opens a dialog */
    const char *keys;  /* "N, Ctrl+N, Pad Y" (see key_parse), or NULL; the first is the one shown */
    const char *menu;  /* "Game", EDIT_MENU, "View", "Options" or "Help", or a submenu such as
                          "Options/Difficulty"; or NULL */
    const char *hint;  /* its word in the hint bar, or NULL; neighbours with the same word share one
                          key cap */
    unsigned flags;
    uint32_t
        contexts; /* it exists while this shares a bit with the scene's context; 0 for always */
} Action;

typedef struct {
    const char *disabled; /* NULL, or why not */
    bool checked;
    const char *label; /* NULL, or what to call it just now: "Resume" */
} ActionState;

/* For a run of actions in a table, such as one for each colour. */
static inline bool action_is_among(int action, int first, int count) {
    return action >= first && action < first + count;
}
