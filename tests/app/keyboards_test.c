/* Every default key of every table of actions must work on each of these keyboards, without a
 * keypad. A failure names the key to replace. */
#include "app/shell.h"
#include "platform/keyboard.h"
#include "support/player.h"

#include <SDL.h>

enum { PLACES = 48 };

static const int SCANCODES[PLACES] = {
    53,  30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 45, 46, /* the digit row */
    20,  26, 8,  21, 23, 28, 24, 12, 18, 19, 47, 48, 49, /* Q's */
    4,   22, 7,  9,  10, 11, 13, 14, 15, 51, 52,         /* A's */
    100, 29, 27, 6,  25, 5,  17, 16, 54, 55, 56,         /* Z's */
};

typedef struct {
    const char *name;
    bool mac;
    const uint32_t *levels[4]; /* by KeyLevel, then by place */
} Layout;

/* From xkeyboard-config. A blank is a dead key, or above the first level no ASCII character. The
 * key beside the left Shift is left out, since not every keyboard has it. */
static const Layout LAYOUTS[] = {
    {.name = "us",
     .mac = false,
     .levels = {U"`1234567890-=qwertyuiop[]\\asdfghjkl;' zxcvbnm,./",
                U"~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:\" ZXCVBNM<>?",
                U"                                                ",
                U"                                                "}},
    {.name = "de",
     .mac = false,
     .levels = {U" 1234567890ß qwertzuiopü+#asdfghjklöä yxcvbnm,.-",
                U" !\" $%&/()=? QWERTZUIOP *'ASDFGHJKL   YXCVBNM;:_",
                U"       {[]}\\ @          ~                       ",
                U"                                 &              "}},
    {.name = "fr",
     .mac = false,
     .levels = {U"²&é\"'(-è_çà)=azertyuiop $*qsdfghjklmù wxcvbn,;:!",
                U"~1234567890 +AZERTYUIOP   QSDFGHJKLM% WXCVBN?./ ",
                U"  ~#{[|`\\^@]}             @                     ",
                U"    $         <                  &     >        "}},
    {.name = "ru",
     .mac = false,
     .levels = {U"ё1234567890-=йцукенгшщзхъ\\фывапролджэ ячсмитьбю.",
                U" !\" ;%:?*()_+            /                     ,",
                U"                                                ",
                U"                                                "}},
    {.name = "us(mac)",
     .mac = true,
     .levels = {U"`1234567890-=qwertyuiop[]\\asdfghjkl;' zxcvbnm,./",
                U"~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:\" ZXCVBNM<>?",
                U"                                                ",
                U"                                                "}},
    {.name = "de(mac)",
     .mac = true,
     .levels = {U" 1234567890ß qwertzuiopü+#asdfghjklöä yxcvbnm,.-",
                U" !\" $%&/()=? QWERTZUIOP *'ASDFGHJKL   YXCVBNM;:_",
                U"     []|{}}\\        /   ~         @        ~    ",
                U" @     \\~                        &              "}},
    {.name = "fr(mac)",
     .mac = true,
     .levels = {U"@&é\"'(§è!çà)-azertyuiop $ qsdfghjklmù wxcvbn,;:=",
                U"#1234567890 _AZERTYUIOP * QSDFGHJKLM% WXCVBN?./+",
                U"     {     }             @                      ",
                U"     [     ]             #        |        ~  \\ "}},
    {.name = "ru(mac)",
     .mac = true,
     .levels = {U"]1234567890-=йцукенгшщзхъёфывапролджэ ячсмитьбю/",
                U"[!\" %:,.;()_+                                  ?",
                U"                                                ",
                U"                                                "}},
};

typedef struct {
    const Layout *layout;
    KeyboardSystem system;
} Keyboard;

static Keyboard keyboard_named(const char *name, KeyboardSystem system) {
    int i = 0;
    while (strcmp(LAYOUTS[i].name, name) != 0)
        i++;
    return (Keyboard){&LAYOUTS[i], system};
}

/* SDL's modifiers for `held`, which are KEY_SHIFT, KEY_CTRL, KEY_ALT and KEY_ALT_GR. */
static unsigned sdl_modifiers(Keyboard keyboard, Key held) {
    const unsigned ctrl = keyboard.system == KEYBOARD_MAC ? KMOD_LGUI : KMOD_RCTRL;
    const unsigned alt_gr = KMOD_RALT | (keyboard.system == KEYBOARD_WINDOWS ? KMOD_LCTRL : 0);
    return (held & KEY_SHIFT ? KMOD_LSHIFT : 0) | (held & KEY_CTRL ? ctrl : 0) |
           (held & KEY_ALT ? KMOD_LALT : 0) | (held & KEY_ALT_GR ? alt_gr : 0);
}

static Event translated(Keyboard keyboard, KeyReport report, Key held) {
    Event event = {.kind = EVENT_KEY_DOWN};
    report.modifiers = sdl_modifiers(keyboard, held);
    report.system = keyboard.system;
    keyboard_translate(&report, &event);
    return event;
}

static Event press_place(Keyboard keyboard, int place, Key held) {
    const uint32_t *const *levels = keyboard.layout->levels;
    const KeyLevel level = keyboard_level(sdl_modifiers(keyboard, held), keyboard.system);
    const uint32_t character = levels[level][place];
    const KeyReport report = {.keycode = levels[0][place] == ' ' ? 0 : (int32_t)levels[0][place],
                              .scancode = SCANCODES[place],
                              .character = character > ' ' && character <= '~' ? character : 0,
                              .non_latin = strncmp(keyboard.layout->name, "ru", 2) == 0};
    return translated(keyboard, report, held);
}

/* The key that has this character on its first level. */
static Event press_cap(Keyboard keyboard, uint32_t cap, Key held) {
    int place = 0;
    while (keyboard.layout->levels[0][place] != cap)
        place++;
    return press_place(keyboard, place, held);
}

typedef ARRAY(Event) Presses;

static Presses every_press(Keyboard keyboard) {
    static const SDL_Keycode OTHERS[] = {
        SDLK_SPACE,  SDLK_LEFT,     SDLK_RIGHT,     SDLK_UP,     SDLK_DOWN, SDLK_RETURN,
        SDLK_ESCAPE, SDLK_TAB,      SDLK_BACKSPACE, SDLK_DELETE, SDLK_HOME, SDLK_END,
        SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_LSHIFT,    SDLK_LCTRL,  SDLK_LGUI, SDLK_LALT};
    Presses presses = {0};
    for (Key held = 0; held <= (KEY_SHIFT | KEY_CTRL | KEY_ALT | KEY_ALT_GR); held += KEY_SHIFT) {
        for (int place = 0; place < PLACES; place++)
            ARRAY_PUSH(&presses, press_place(keyboard, place, held));
        for (int i = 0; i < COUNT_OF(OTHERS); i++)
            ARRAY_PUSH(&presses, translated(keyboard, (KeyReport){.keycode = OTHERS[i]}, held));
        for (SDL_Keycode code = SDLK_F1; code <= SDLK_F12; code++)
            ARRAY_PUSH(&presses, translated(keyboard, (KeyReport){.keycode = code}, held));
    }
    return presses;
}

/* In the shell's order. `shell` is NULL if it gets no turn. */
static int action_for(const Keymap *shell, const Keymap *keys, const Event *event,
                      uint32_t context) {
    const int beside = keymap_match_beside_modifier(keys, event, context);
    if (beside >= 0)
        return beside;
    if (shell && keymap_match(shell, event, UINT32_MAX) >= 0)
        return -1;
    return keymap_match(keys, event, context);
}

/* Some press must be this key, and do what the table says of it, in each of the action's contexts.
 */
static bool is_reached(const Presses *presses, const Keymap *shell, const Keymap *keys,
                       uint32_t contexts, uint32_t modes, Key key) {
    if (keymap_find(shell, key, UINT32_MAX) >= 0)
        shell = NULL;
    uint32_t left = contexts ? contexts : UINT32_MAX;
    for (const Event *event = presses->items; event < presses->items + presses->count; event++) {
        for (uint32_t bit = 1; bit && left && (event->key == key || event->typed == key);
             bit <<= 1) {
            const uint32_t context = bit | ~modes;
            if (left & bit &&
                action_for(shell, keys, event, context) == keymap_find(keys, key, context))
                left &= ~bit;
        }
    }
    return !left;
}

static bool belongs_to_macos(Key key) {
    static const char *const KEPT[] = {
        "Ctrl+H",       "Ctrl+Alt+H",     "Ctrl+M",       "Ctrl+Alt+M",     "Ctrl+W",
        "Ctrl+Space",   "Ctrl+Alt+Space", "Ctrl+Tab",     "Ctrl+Shift+Tab", "Ctrl+`",
        "Ctrl+Shift+3", "Ctrl+Shift+4",   "Ctrl+Shift+5", "Ctrl+Shift+Q",   "Ctrl+Alt+D",
        "Ctrl+Alt+Esc", "Ctrl+F5",        "F11"};
    for (int i = 0; i < COUNT_OF(KEPT); i++) {
        if (key_parse(KEPT[i], strlen(KEPT[i])) == key)
            return true;
    }
    return false;
}

/* A default that has moved must not land on another's key. */
static bool moved_onto_another(const Keymap *usual, const Keymap *usual_shell, int action,
                               Key key) {
    return !binding_has(&usual->bindings[action], key) &&
           (keymap_find(usual, key, UINT32_MAX) >= 0 ||
            keymap_find(usual_shell, key, UINT32_MAX) >= 0);
}

static Keymap copy_for(const Keymap *keys, KeyboardSystem system) {
    Keymap copy;
    keymap_init(&copy, keys->owner, keys->actions, keys->count, NULL);
    keymap_set_system(&copy, system);
    return copy;
}

static int count_dead_keys(Keyboard keyboard, const Presses *presses, const Keymap *shell_table,
                           const Keymap *table, uint32_t modes) {
    Keymap shell = copy_for(shell_table, keyboard.system);
    Keymap keys = copy_for(table, keyboard.system);
    Keymap usual_shell = copy_for(shell_table, KEYBOARD_LINUX);
    Keymap usual = copy_for(table, KEYBOARD_LINUX);
    int dead = 0;
    for (int action = 0; action < keys.count; action++) {
        for (int i = 0; i < keys.bindings[action].count; i++) {
            const Key key = keys.bindings[action].keys[i];
            const bool taken =
                keyboard.layout->mac &&
                (belongs_to_macos(key) || moved_onto_another(&usual, &usual_shell, action, key));
            if (key_is_pad(key) ||
                (!taken &&
                 is_reached(presses, &shell, &keys, keys.actions[action].contexts, modes, key)))
                continue;
            print_error("%s, \"%s\": %s %s on %s\n", keys.owner, keys.actions[action].id,
                        key_name(key).text, taken ? "is taken" : "cannot be reached",
                        keyboard.layout->name);
            dead++;
        }
    }
    keymap_free(&shell);
    keymap_free(&keys);
    keymap_free(&usual_shell);
    keymap_free(&usual);
    return dead;
}

static int count_dead_keys_on(const App *app, Keyboard keyboard) {
    const Keymap *shell = &app->actions.keys;
    Presses presses = every_press(keyboard);
    int dead = count_dead_keys(keyboard, &presses, shell, shell, 0);
    for (const GameSlot *slot = app->switcher.slots; slot <= app->switcher.home; slot++)
        dead +=
            count_dead_keys(keyboard, &presses, shell, &slot->host.keys, slot->host.game->modes);
    ARRAY_FREE(&presses);
    return dead;
}

static void every_action_can_be_reached_on_every_keyboard(void **state) {
    Player *player = player_start(NULL);
    int dead = 0;
    for (const Layout *layout = LAYOUTS; layout < LAYOUTS + COUNT_OF(LAYOUTS); layout++) {
        dead += count_dead_keys_on(player_app(player),
                                   (Keyboard){layout, layout->mac ? KEYBOARD_MAC : KEYBOARD_LINUX});
        if (!layout->mac)
            dead += count_dead_keys_on(player_app(player), (Keyboard){layout, KEYBOARD_WINDOWS});
    }
    player_quit(player);
    assert_int_equal(dead, 0);
}

static void shortcuts_follow_the_character(void **state) {
    static const Action ACTIONS[] = {
        {.id = "comment", .keys = "Ctrl+/"}, {.id = "seventh", .keys = "Ctrl+7"},
        {.id = "faster", .keys = "]"},       {.id = "nine", .keys = "9"},
        {.id = "out", .keys = "-"},          {.id = "six", .keys = "6"},
        {.id = "one", .keys = "1"},          {.id = "quit", .keys = "Ctrl+Q"}};
    const struct {
        const char *layout;
        KeyboardSystem system;
        uint32_t cap;
        Key held;
        const char *action;
    } cases[] = {
        {"de", KEYBOARD_LINUX, '7', KEY_CTRL | KEY_SHIFT, "comment"},
        {"de", KEYBOARD_LINUX, '7', KEY_CTRL, "seventh"},
        {"de", KEYBOARD_LINUX, '9', KEY_ALT_GR, "faster"},
        {"de", KEYBOARD_WINDOWS, '9', KEY_ALT_GR, "faster"},
        {"de", KEYBOARD_WINDOWS, 'q', KEY_ALT_GR, ""},
        {"de(mac)", KEYBOARD_MAC, '6', KEY_ALT, "faster"},
        {"fr", KEYBOARD_LINUX, ':', KEY_CTRL | KEY_SHIFT, "comment"},
        {"fr", KEYBOARD_LINUX, ')', KEY_ALT_GR, "faster"},
        {"fr", KEYBOARD_LINUX, '-', 0, "out"},
        {"fr", KEYBOARD_LINUX, '-', KEY_SHIFT, "six"},
        {"fr", KEYBOARD_LINUX, '&', 0, "one"},
        {"fr", KEYBOARD_LINUX, '&', KEY_SHIFT, "one"},
        {"fr(mac)", KEYBOARD_MAC, ')', KEY_ALT | KEY_SHIFT, "faster"},
        {"ru", KEYBOARD_LINUX, '\\', KEY_CTRL | KEY_SHIFT, "comment"},
        {"ru", KEYBOARD_LINUX, '.', KEY_CTRL, "comment"},
        {"ru", KEYBOARD_LINUX, U'ъ', 0, "faster"},
        {"ru", KEYBOARD_LINUX, U'й', KEY_CTRL, "quit"},
    };
    Keymap keys;
    keymap_init(&keys, "test", ACTIONS, COUNT_OF(ACTIONS), NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Keyboard keyboard = keyboard_named(cases[i].layout, cases[i].system);
        const Event event = press_cap(keyboard, cases[i].cap, cases[i].held);
        const int action = keymap_match(&keys, &event, UINT32_MAX);
        assert_string_equal(action < 0 ? "" : ACTIONS[action].id, cases[i].action);
    }
    keymap_free(&keys);
}

static void listen_for_red(Player *player) {
    player_menu(player, "Options/Change keys");
    player_press(player, "Enter");
}

static void a_new_key_is_named_by_its_character(void **state) {
    const Event backslash = press_cap(keyboard_named("de", KEYBOARD_LINUX), U'ß', KEY_ALT_GR);
    Player *player = player_start("mastermind");
    listen_for_red(player);
    player_send(player, backslash);
    assert_sees(player, "\\");
    player_press(player, "Esc, -");
    player_send(player, backslash);
    assert_string_equal(player_show(player, "current"), "\"r\"");
    player_quit(player);
}

static void keys_that_were_stored_by_their_place_still_work(void **state) {
    static const Action ACTIONS[] = {{.id = "out", .keys = "-"},
                                     {.id = "slash", .keys = "/"},
                                     {.id = "a", .keys = "A"},
                                     {.id = "b", .keys = "B"}};
    Player *player = player_start(NULL);
    Settings *settings = player_app(player)->settings;
    settings_set_text(settings, "keys.test.a", "6, Pad A");
    settings_set_text(settings, "keys.test.b", "Shift+7");
    Keymap keys;
    keymap_init(&keys, "test", ACTIONS, COUNT_OF(ACTIONS), settings);
    const Event six = press_cap(keyboard_named("fr", KEYBOARD_LINUX), '-', 0);
    const Event seven = press_cap(keyboard_named("de", KEYBOARD_LINUX), '7', KEY_SHIFT);
    assert_int_equal(keymap_match(&keys, &six, UINT32_MAX), 2);
    assert_int_equal(keymap_match(&keys, &seven, UINT32_MAX), 3);
    keymap_free(&keys);
    player_quit(player);
}

static void a_modifier_alone_is_a_game_key_that_spoils_no_other(void **state) {
    static const char *const NAMES[] = {"Shift", "Ctrl", "Alt"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Player *player = player_start("mastermind");
        listen_for_red(player);
        player_press(player, NAMES[i]);
        player_press(player, "Esc");
        player_restart(player);
        player_press(player, "Ctrl+3");
        /* Ctrl+O would load, and Alt+O and Alt+G open menus. */
        player_hold(player, NAMES[i]);
        player_press(player, format_label("%s+O, %s+G", NAMES[i], NAMES[i]).text);
        player_release(player, NAMES[i]);
        assert_string_equal(player_show(player, "current"), "\"rog\"");
        player_quit(player);
    }
}

static void a_modifier_that_is_part_of_a_shortcut_is_not_assigned(void **state) {
    Player *player = player_start("mastermind");
    listen_for_red(player);
    player_hold(player, "Ctrl");
    player_press(player, "Ctrl+S");
    player_release(player, "Ctrl");
    assert_sees(player, "Ctrl+S is kept for Save");
    player_hold(player, "Ctrl");
    player_press(player, "Ctrl+F9");
    player_release(player, "Ctrl");
    player_press(player, "Esc, Ctrl, Ctrl+F9");
    assert_string_equal(player_show(player, "current"), "\"r\"");
    player_quit(player);
}

static void a_shortcut_that_a_modifier_takes_away_is_shown_as_a_clash(void **state) {
    Player *player = player_start("mastermind");
    listen_for_red(player);
    player_press(player, "Shift");
    assert_sees(player, "Clashes with");
    player_quit(player);
}

static void shift_can_hold_a_tetris_brick_without_a_clash(void **state) {
    Player *player = player_start("tetris");
    GameSlot *slot = player_app(player)->switcher.front;
    Keymap *keys = &slot->host.keys;
    int hold = 0;
    while (strcmp(keys->actions[hold].id, "hold") != 0)
        hold++;
    keymap_assign(keys, hold, KEY_SHIFT_ALONE);
    assert_int_equal(keymap_clash(keys, hold, slot->host.game->modes), -1);
    const uint32_t contexts = keys->actions[hold].contexts;
    const int action =
        keymap_match_beside_modifier(keys, &(Event){.key = KEY_SHIFT | KEY_DOWN}, contexts);
    assert_string_equal(keys->actions[action].id, "down");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_can_be_reached_on_every_keyboard),
        cmocka_unit_test(shortcuts_follow_the_character),
        cmocka_unit_test(a_new_key_is_named_by_its_character),
        cmocka_unit_test(keys_that_were_stored_by_their_place_still_work),
        cmocka_unit_test(a_modifier_alone_is_a_game_key_that_spoils_no_other),
        cmocka_unit_test(a_modifier_that_is_part_of_a_shortcut_is_not_assigned),
        cmocka_unit_test(a_shortcut_that_a_modifier_takes_away_is_shown_as_a_clash),
        cmocka_unit_test(shift_can_hold_a_tetris_brick_without_a_clash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
