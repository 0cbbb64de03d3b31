#include "engine/keymap.h"

#include "base/buffer.h"
#include "base/str.h"

#include <string.h>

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

static void read_bindings(Keymap *map) {
    for (int i = 0; i < map->count; i++) {
        map->bindings[i] = parse_binding(chosen_keys(map, i));
        if (map->bindings[i].count == 0)
            map->bindings[i] = parse_binding(map->actions[i].keys);
    }
}

void keymap_init(Keymap *map, const char *owner, const Action *actions, int count,
                 Settings *settings) {
    *map = (Keymap){.owner = owner,
                    .actions = actions,
                    .count = count,
                    .bindings = memory_new((size_t)count + 1, sizeof(Binding)),
                    .settings = settings};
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
    return slash ? slash + 1 : "";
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

int keymap_find(const Keymap *map, Key key, uint32_t context) {
    for (int i = 0; i < map->count; i++) {
        if (action_exists(&map->actions[i], context) && binding_has(&map->bindings[i], key))
            return i;
    }
    return -1;
}

int keymap_match(const Keymap *map, const Event *event, uint32_t context) {
    const Key held = event->key & (KEY_CTRL | KEY_ALT);
    const Key tries[] = {event->key, key_for_pad(event->key),
                         event->key & KEY_CTRL ? KEY_NONE : held | key_code(event->key),
                         event->shifted ? held | event->shifted : KEY_NONE,
                         /* A French keyboard needs Shift for its digits. */
                         key_code(event->key) <= '9' ? held | key_code(event->key) : KEY_NONE};
    int action = -1;
    for (int i = 0; i < COUNT_OF(tries) && action < 0; i++)
        action = keymap_find(map, tries[i], context);
    return action;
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

int keymap_clash(const Keymap *map, int action, uint32_t modes) {
    const Binding *binding = &map->bindings[action];
    for (int other = 0; other < map->count; other++) {
        if (other == action || never_together(&map->actions[action], &map->actions[other], modes))
            continue;
        if (!chosen_keys(map, action) && !chosen_keys(map, other))
            continue;
        for (int i = 0; i < binding->count; i++) {
            if (binding_has(&map->bindings[other], binding->keys[i]))
                return other;
        }
    }
    return -1;
}
