/* The keys of one table of actions: its own, or those that the player chose instead, which are kept
 * in the settings. A Keymap owns its bindings; release it with keymap_free. */
#pragma once

#include "engine/action.h"
#include "engine/settings.h"
#include "platform/input.h"

enum { MAX_KEYS = 6 };

typedef struct {
    Key keys[MAX_KEYS];
    int count;
} Binding;

typedef struct {
    const char *owner; /* a game's id */
    const Action *actions;
    int count;
    Binding *bindings;
    Settings *settings; /* NULL for keys that cannot be changed */
    KeyboardSystem system;
} Keymap;

void keymap_init(Keymap *map, const char *owner, const Action *actions, int count,
                 Settings *settings);
void keymap_free(Keymap *map);

/* A Keymap starts with the defaults of the system that the program runs on. On a Mac they step
 * aside for that system's own keys. */
void keymap_set_system(Keymap *map, KeyboardSystem system);

bool action_exists(const Action *action, uint32_t context);
const char *action_submenu(const Action *action); /* "" if it is in none */
Label action_name(const Action *action);          /* its label without an ellipsis */
Label action_full_name(const Action *action);     /* with its submenu too: "Difficulty: Hard" */

bool binding_has(const Binding *binding, Key key);

/* The action that has exactly this key in the context, or -1. */
int keymap_find(const Keymap *map, Key key, uint32_t context);

/* Whether the player has given that key to an action that exists in the context. */
bool keymap_is_chosen(const Keymap *map, Key key, uint32_t context);

/* keymap_find for a key event, which counts as the character that it types or as its key. Where
 * neither has an action, a controller button counts as the key that it stands for, and Shift and
 * AltGr are overlooked. */
int keymap_match(const Keymap *map, const Event *event, uint32_t context);

/* Shift, Ctrl or Alt is a game key like any other while it has an action of its own. This is the
 * action of a key that is pressed while such a one is held, or -1. It comes before any shortcut. */
int keymap_match_beside_modifier(const Keymap *map, const Event *event, uint32_t context);

/* What to give keymap_assign for a key that the player pressed. */
Key keymap_key_to_assign(const Event *event);

/* The action's first key of the keyboard, or of a controller; KEY_NONE if it has none. */
Key keymap_key(const Keymap *map, int action, bool pad);

/* Gives the action this key in place of its others of the same device. */
void keymap_assign(Keymap *map, int action, Key key);
void keymap_reset(Keymap *map);
bool keymap_is_changed(const Keymap *map);

/* Another action that can exist at the same time and shares a key with this one, or -1. So it is
 * if one has Shift alone, and that leaves the other without a key. See Game.modes. */
int keymap_clash(const Keymap *map, int action, uint32_t modes);
