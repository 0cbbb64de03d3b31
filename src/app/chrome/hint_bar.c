#include "app/chrome/hint_bar.h"

#include "app/shell.h"
#include "app/shortcuts.h"
#include "base/str.h"
#include "base/utf8.h"
#include "ui/art.h"

#include <string.h>

static const float WORD_GAP = 6;

typedef struct {
    Label keys;
    const char *word;
} Hint;

typedef ARRAY(Hint) Hints;

static float hint_width(Ui *ui, const Hint *hint) {
    return ui_key_cap_width(ui, hint->keys.text) + WORD_GAP +
           ceilf(ui_text_width(ui, STYLE_SMALL, hint->word));
}

/* When room is short the gaps narrow, and then hints are left out from the end; but never the last,
 * which is Help. */
static void draw_hints(Ui *ui, Rect rest, Hints *hints) {
    float width = 0;
    for (size_t i = 0; i < hints->count; i++)
        width += hint_width(ui, &hints->items[i]);
    while (hints->count > 1 && width + SPACE * (float)hints->count > rest.w) {
        width -= hint_width(ui, &hints->items[hints->count - 2]);
        ARRAY_REMOVE(hints, hints->count - 2);
    }
    const float gap = fminf(SPACE_GAP, floorf((rest.w - width) / (float)hints->count));
    for (size_t i = 0; i < hints->count; i++) {
        const Hint *hint = &hints->items[i];
        Rect room = cut_left(&rest, hint_width(ui, hint), gap);
        cut_left(&room, ui_key_cap(ui, (Vec){room.x, rect_center(room).y}, hint->keys.text),
                 WORD_GAP);
        ui_label(ui, room, STYLE_SMALL, ALIGN_LEFT, hint->word);
    }
}

/* The key to show for an action just now, or KEY_NONE. */
static Key shown_key(const App *app, int action) {
    const Keymap *keys = &app->front->keys;
    const Key button = app->using_pad ? keymap_key(keys, action, true) : KEY_NONE;
    if (!ui_is_typing(&app->ui) || app_is_covered(app))
        return button ? button : keymap_key(keys, action, false);
    const Binding *binding = &keys->bindings[action];
    for (int i = 0; i < binding->count && keys->actions[action].flags & ACTION_TYPING; i++) {
        if (binding->keys[i] >= ASCII_END && !key_is_pad(binding->keys[i]))
            return binding->keys[i];
    }
    return KEY_NONE;
}

/* "Pad" is said once: "Pad ← →". */
static Label add_key(Label keys, Key key) {
    static const char PAD[] = "Pad ";
    const Label name = key_label(key);
    const bool repeats = string_starts_with(keys.text, PAD) && string_starts_with(name.text, PAD);
    return format_label("%s %s", keys.text, name.text + (repeats ? sizeof PAD - 1 : 0));
}

static void add_scene_hints(const App *app, Hints *hints) {
    const Game *game = app->front->host.game;
    const uint32_t context = seat_context(app->front);
    for (int i = 0; i < game->action_count; i++) {
        const Action *action = &game->actions[i];
        const Key key =
            action->hint && action_exists(action, context) ? shown_key(app, i) : KEY_NONE;
        if (!key)
            continue;
        Hint *last = hints->count > 0 ? &ARRAY_LAST(hints) : NULL;
        if (last && string_equal(action->hint, last->word))
            last->keys = add_key(last->keys, key);
        else
            ARRAY_PUSH(hints, (Hint){key_label(key), action->hint});
    }
}

static Hint shell_hint(const App *app, ShellAction action, const char *word) {
    return (Hint){.keys = key_label(keymap_key(&app->keys, (int)action, false)), .word = word};
}

static void draw_code(App *app, Rect *rest) {
    static const Font FONT = {.face = FACE_MONO, .size = 12};
    Ui *ui = &app->ui;
    const Label code = shortcuts_game_code(app);
    if (!code.text[0])
        return;
    const float width =
        ceilf(draw_text_width(ui->draw, FONT, code.text, strlen(code.text))) + 2 * SPACE;
    const Rect rect = rect_moved(rect_inset(cut_right(rest, width, 0), 0, SPACE_HALF), SPACE, 0);
    const Touch touch = ui_area(ui, "game code", rect, AREA_KEEPS_FOCUS);
    ui_tooltip(ui,
               "This game's code. Click to copy it, so that someone else can play the same game.");
    if (touch.hovered)
        draw_round(ui->draw, rect, CONTROL_RADIUS - 2, ui->theme->tint);
    ui_label_font(ui, rect, FONT, ALIGN_CENTER,
                  touch.hovered ? ui->theme->accent : ui->theme->muted, code.text);
    if (touch.clicked)
        ARRAY_PUSH(&app->triggers, (Trigger){NULL, SHELL_COPY_CODE});
}

void hint_bar_draw(App *app, Rect bar) {
    Ui *ui = &app->ui;
    draw_rect(ui->draw, bar, ui->theme->panel);
    draw_rect(ui->draw, (Rect){bar.x, bar.y, bar.w, 1}, ui->theme->border);
    Rect rest = rect_inset(bar, SPACE_GAP, 0);
    draw_code(app, &rest);
    if (!ui->drawing)
        return;
    Hints hints = {0};
    if (ui_is_typing(ui) && !app_is_covered(app))
        ARRAY_PUSH(&hints, shell_hint(app, SHELL_HOME, "Stop typing"));
    add_scene_hints(app, &hints);
    if (app->using_pad) {
        ARRAY_PUSH(&hints, (Hint){key_label(KEY_PAD_BACK), "Menu"});
    } else {
        const bool at_home = app->front == app->home;
        ARRAY_PUSH(&hints, shell_hint(app, at_home ? SHELL_LOAD : SHELL_SAVE,
                                      at_home ? "Load a game" : "Save"));
        ARRAY_PUSH(&hints, shell_hint(app, SHELL_HELP, "Help"));
    }
    draw_hints(ui, rest, &hints);
    ARRAY_FREE(&hints);
}
