#include "engine/keymap.h"

#include "base/buffer.h"
#include "base/str.h"

#include <string.h>

static const struct {
    Key usual;
    Key on_mac;
} MAC_DEFAULTS[] = {
    {.usual = KEY_CTRL | 'H', .on_mac = KEY_CTRL | KEY_ALT | 'F'},   /* hides the program */
    {.usual = KEY_CTRL | 'M', .on_mac = KEY_CTRL | KEY_SHIFT | 'M'}, /* minimises the window */
    {.usual = KEY_CTRL | 'W', .on_mac = KEY_CTRL | KEY_SHIFT | 'W'}, /* closes it */
    {.usual = KEY_CTRL | KEY_SPACE, .on_mac = KEY_CTRL | 'I'},       /* opens Spotlight */
    {.usual = KEY_F12 - 1, .on_mac = KEY_CTRL | KEY_SHIFT | 'F'},    /* shows the desktop */
};

static const struct {
    Key alone;
    Key held;
} MODIFIERS[] = {
    {.alone = KEY_SHIFT_ALONE, .held = KEY_SHIFT},
    {.alone = KEY_CTRL_ALONE, .held = KEY_CTRL},
    {.alone = KEY_ALT_ALONE, .held = KEY_ALT},
};

static Binding parse_binding(const char *text) {
    Binding binding = {0};
    while (text && *text && binding.count < MAX_KEYS) {
        const size_t length = strcspn(text, ",");
        const Key key = key_parse(text, length);
        if (key)
            binding.keys[binding.count++] = key;
        text += length + strspn(text + length, ", ");
    }
    return binding;
}

static Label setting_name(const Keymap *map, int action) {
    return format_label("keys.%s.%s", map->owner, map->actions[action].id);
}

static const char *chosen_keys(const Keymap *map, int action) {
    return map->settings ? settings_text(map->settings, setting_name(map, action).text, NULL)
                         : NULL;
}

static Binding default_binding(const Keymap *map, int action) {
    Binding binding = parse_binding(map->actions[action].keys);
    for (int i = 0; map->system == KEYBOARD_MAC && i < binding.count; i++) {
        for (int j = 0; j < COUNT_OF(MAC_DEFAULTS); j++) {
            if (binding.keys[i] == MAC_DEFAULTS[j].usual)
                binding.keys[i] = MAC_DEFAULTS[j].on_mac;
        }
    }
    return binding;
}

static void read_bindings(Keymap *map) {
    for (int i = 0; i < map->count; i++) {
        map->bindings[i] = parse_binding(chosen_keys(map, i));
        if (map->bindings[i].count == 0)
            map->bindings[i] = default_binding(map, i);
    }
}

void keymap_init(Keymap *map, const char *owner, const Action *actions, int count,
                 Settings *settings) {
    *map = (Keymap){.owner = owner,
                    .actions = actions,
                    .count = count,
                    .bindings = memory_new((size_t)count + 1, sizeof(Binding)),
                    .settings = settings};
    keymap_set_system(map, key_system());
}

void keymap_set_system(Keymap *map, KeyboardSystem system) {
    map->system = system;
    read_bindings(map);
}

void keymap_free(Keymap *map) {
    free(map->bindings);
    *map = (Keymap){0};
}

bool action_exists(const Action *action, uint32_t context) {
    return !action->contexts || action->contexts & context;
}

const char *action_submenu(const Action *action) {
    const char *slash = action->menu ? strchr(action->menu, '/') : NULL;
    if (slash)
        return slash + 1;
    return action->menu && string_equal(action->menu, EDIT_MENU) ? EDIT_MENU : "";
}

Label action_name(const Action *action) {
    Label name = format_label("%s", action->label);
    char *ellipsis = strstr(name.text, "…");
    if (ellipsis)
        *ellipsis = '\0';
    return name;
}

Label action_full_name(const Action *action) {
    const char *submenu = action_submenu(action);
    if (string_starts_with(action->label, submenu))
        return action_name(action);
    return format_label("%s: %s", submenu, action_name(action).text);
}

bool binding_has(const Binding *binding, Key key) {
    for (int i = 0; i < binding->count; i++) {
        if (binding->keys[i] == key)
            return true;
    }
    return false;
}

/* A key that the player chose outranks a default, which a later release may have added. */
int keymap_find(const Keymap *map, Key key, uint32_t context) {
    int by_default = -1;
    for (int i = 0; i < map->count; i++) {
        if (!action_exists(&map->actions[i], context) || !binding_has(&map->bindings[i], key))
            continue;
        if (chosen_keys(map, i))
            return i;
        if (by_default < 0)
            by_default = i;
    }
    return by_default;
}

bool keymap_is_chosen(const Keymap *map, Key key, uint32_t context) {
    const int action = keymap_find(map, key, context);
    if (action < 0)
        return false;
    /* A new controller button is stored together with the default keys. */
    const Binding usual = default_binding(map, action);
    return !binding_has(&usual, key);
}

int keymap_match(const Keymap *map, const Event *event, uint32_t context) {
    /* The key's own name comes before its character only where it was clearly meant: a French
     * keyboard has "-" on its 6, and a game may use both. */
    const int exact = keymap_find(map, event->key, context);
    if (exact >= 0 && (!event->typed || event->key & KEY_SHIFT || chosen_keys(map, exact)))
        return exact;
    const Key overlooked = event->key & KEY_CTRL ? KEY_ALT_GR : KEY_ALT_GR | KEY_SHIFT;
    const Key tries[] = {event->typed, key_for_pad(event->key), event->key & ~overlooked};
    int action = -1;
    for (int i = 0; i < COUNT_OF(tries) && action < 0; i++)
        action = keymap_find(map, tries[i], context);
    return action;
}

int keymap_match_beside_modifier(const Keymap *map, const Event *event, uint32_t context) {
    Key game_keys = 0;
    for (int i = 0; i < COUNT_OF(MODIFIERS); i++) {
        if (event->key & MODIFIERS[i].held && keymap_find(map, MODIFIERS[i].alone, context) >= 0)
            game_keys |= MODIFIERS[i].held;
    }
    if (!game_keys)
        return -1;
    /* The character is no guide if a game key had a part in choosing it. */
    const bool keeps_character = !(game_keys & (KEY_SHIFT | KEY_ALT));
    const Event bare = {.key = event->key & ~game_keys,
                        .typed = keeps_character ? event->typed & ~game_keys : KEY_NONE};
    return keymap_match(map, &bare, context);
}

Key keymap_key_to_assign(const Event *event) {
    return event->typed && event->key & (KEY_SHIFT | KEY_ALT_GR) ? event->typed : event->key;
}

Key keymap_key(const Keymap *map, int action, bool pad) {
    const Binding *binding = &map->bindings[action];
    for (int i = 0; i < binding->count; i++) {
        if (key_is_pad(binding->keys[i]) == pad)
            return binding->keys[i];
    }
    return KEY_NONE;
}

void keymap_assign(Keymap *map, int action, Key key) {
    const Binding *binding = &map->bindings[action];
    Buffer text = {0};
    buffer_add(&text, key_name(key).text);
    for (int i = 0; i < binding->count; i++) {
        if (key_is_pad(binding->keys[i]) != key_is_pad(key))
            buffer_printf(&text, ", %s", key_name(binding->keys[i]).text);
    }
    settings_set_text(map->settings, setting_name(map, action).text, buffer_text(&text));
    buffer_free(&text);
    read_bindings(map);
}

void keymap_reset(Keymap *map) {
    for (int i = 0; i < map->count; i++)
        settings_set_text(map->settings, setting_name(map, i).text, NULL);
    read_bindings(map);
}

bool keymap_is_changed(const Keymap *map) {
    for (int i = 0; i < map->count; i++) {
        if (chosen_keys(map, i))
            return true;
    }
    return false;
}

static bool never_together(const Action *a, const Action *b, uint32_t modes) {
    return a->contexts && b->contexts && !(a->contexts & b->contexts) &&
           !((a->contexts | b->contexts) & ~modes);
}

/* Shift as a game key takes Shift+Left away from a game that also uses Left. */
static bool takes_away(const Keymap *map, const Binding *binding, Key key, uint32_t contexts) {
    for (int i = 0; i < COUNT_OF(MODIFIERS); i++) {
        if (key & MODIFIERS[i].held && binding_has(binding, MODIFIERS[i].alone) &&
            keymap_find(map, key & ~MODIFIERS[i].held, contexts ? contexts : UINT32_MAX) >= 0)
            return true;
    }
    return false;
}

static bool leaves_without_key(const Keymap *map, const Binding *binding, int action) {
    const Binding *own = &map->bindings[action];
    for (int i = 0; i < own->count; i++) {
        if (!key_is_pad(own->keys[i]) &&
            !takes_away(map, binding, own->keys[i], map->actions[action].contexts))
            return false;
    }
    return keymap_key(map, action, false) != KEY_NONE;
}

int keymap_clash(const Keymap *map, int action, uint32_t modes) {
    const Binding *binding = &map->bindings[action];
    for (int other = 0; other < map->count; other++) {
        if (other == action || never_together(&map->actions[action], &map->actions[other], modes))
            continue;
        if (!chosen_keys(map, action) && !chosen_keys(map, other))
            continue;
        if (leaves_without_key(map, binding, other) ||
            leaves_without_key(map, &map->bindings[other], action))
            return other;
        for (int i = 0; i < binding->count; i++) {
            if (binding_has(&map->bindings[other], binding->keys[i]))
                return other;
        }
    }
    return -1;
}
