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
} Keymap;

void keymap_init(Keymap *map, const char *owner, const Action *actions, int count,
                 Settings *settings);
void keymap_free(Keymap *map);

bool action_exists(const Action *action, uint32_t context);
const char *action_submenu(const Action *action); /* "" if it is in none */
Label action_name(const Action *action);          /* its label without an ellipsis */
Label action_full_name(const Action *action);     /* with its submenu too: "Difficulty: Hard" */

bool binding_has(const Binding *binding, Key key);

/* The action that has exactly this key in the context, or -1. */
int keymap_find(const Keymap *map, Key key, uint32_t context);

/* The same for a key event. Where nothing has its very key, a controller button counts as the key
 * that it stands for, and Shift is overlooked. */
int keymap_match(const Keymap *map, const Event *event, uint32_t context);

/* The action's first key of the keyboard, or of a controller; KEY_NONE if it has none. */
Key keymap_key(const Keymap *map, int action, bool pad);

/* Gives the action this key in place of its others of the same device. */
void keymap_assign(Keymap *map, int action, Key key);
void keymap_reset(Keymap *map);
bool keymap_is_changed(const Keymap *map);

/* Another action that can exist at the same time and shares a key with this one, or -1. See
 * Game.modes. */
int keymap_clash(const Keymap *map, int action, uint32_t modes);
