#include "app/chrome/hint_bar.h"

#include "app/shell.h"
#include "app/shortcuts.h"
#include "base/str.h"
#include "base/utf8.h"
#include "ui/art.h"

#include <string.h>

static const float WORD_GAP = 6;

/* A hint that does not fit is left out. */
static void draw_hint(Ui *ui, Rect *rest, const char *keys, const char *word) {
    const float cap = ui_key_cap_width(ui, keys), width = cap + WORD_GAP + ceilf(ui_text_width(ui, STYLE_SMALL, word));
    if (!keys[0] || width > rest->w) return;
    Rect room = cut_left(rest, width, SPACE_GAP);
    ui_key_cap(ui, (Vec){room.x, rect_center(room).y}, keys);
    cut_left(&room, cap, WORD_GAP);
    ui_label(ui, room, STYLE_SMALL, ALIGN_LEFT, word);
}

/* The key to show for an action just now, or KEY_NONE. */
static Key shown_key(const App *app, int action) {
    const Keymap *keys = &app->front->keys;
    const Key button = app->using_pad ? keymap_key(keys, action, true) : KEY_NONE;
    if (!ui_is_typing(&app->ui) || app_is_covered(app)) return button ? button : keymap_key(keys, action, false);
    const Binding *binding = &keys->bindings[action];
    for (int i = 0; i < binding->count && keys->actions[action].flags & ACTION_TYPING; i++) {
        if (binding->keys[i] >= ASCII_END && !key_is_pad(binding->keys[i])) return binding->keys[i];
    }
    return KEY_NONE;
}

static void draw_scene_hints(App *app, Rect *rest) {
    const Game *game = app->front->host.game;
    const uint32_t context = seat_context(app->front);
    const char *word = "";
    Label keys = {""};
    for (int i = 0; i < game->action_count; i++) {
        const Action *action = &game->actions[i];
        const Key key = action->hint && action_exists(action, context) ? shown_key(app, i) : KEY_NONE;
        if (!key) continue;
        if (!string_equal(action->hint, word)) {
            draw_hint(&app->ui, rest, keys.text, word);
            keys = key_label(key);
            word = action->hint;
        } else {
            keys = format_label("%s %s", keys.text, key_label(key).text);
        }
    }
    draw_hint(&app->ui, rest, keys.text, word);
}

static void draw_shell_hint(App *app, Rect *rest, ShellAction action, const char *word) {
    draw_hint(&app->ui, rest, key_label(keymap_key(&app->keys, (int)action, false)).text, word);
}

static void draw_code(App *app, Rect *rest) {
    static const Font FONT = {FACE_MONO, 12};
    Ui *ui = &app->ui;
    const Label code = shortcuts_game_code(app);
    if (!code.text[0]) return;
    const float width = ceilf(draw_text_width(ui->draw, FONT, code.text, strlen(code.text))) + 2 * SPACE;
    const Rect rect = rect_moved(rect_inset(cut_right(rest, width, 0), 0, SPACE_HALF), SPACE, 0);
    const Touch touch = ui_area(ui, "game code", rect, AREA_KEEPS_FOCUS);
    ui_tooltip(ui, "This game's code. Click to copy it, so that someone else can play the same game.");
    if (touch.hovered) draw_round(ui->draw, rect, CONTROL_RADIUS - 2, ui->theme->tint);
    ui_label_font(ui, rect, FONT, ALIGN_CENTER, touch.hovered ? ui->theme->accent : ui->theme->muted, code.text);
    if (touch.clicked) ARRAY_PUSH(&app->triggers, (Trigger){NULL, SHELL_COPY_CODE});
}

void hint_bar_draw(App *app, Rect bar) {
    Ui *ui = &app->ui;
    draw_rect(ui->draw, bar, ui->theme->panel);
    draw_rect(ui->draw, (Rect){bar.x, bar.y, bar.w, 1}, ui->theme->border);
    Rect rest = rect_inset(bar, SPACE_GAP, 0);
    draw_code(app, &rest);
    draw_scene_hints(app, &rest);
    if (ui_is_typing(ui) && !app_is_covered(app)) draw_shell_hint(app, &rest, SHELL_HOME, "Stop typing");
    if (app->using_pad) draw_hint(ui, &rest, key_label(KEY_PAD_BACK).text, "Menu");
    else if (app->front == app->home) draw_shell_hint(app, &rest, SHELL_LOAD, "Load a game");
    else draw_shell_hint(app, &rest, SHELL_SAVE, "Save");
    draw_shell_hint(app, &rest, SHELL_HELP, "Help");
}
