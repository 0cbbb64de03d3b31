#include "app/chrome/hint_bar.h"

#include "base/str.h"
#include "base/utf8.h"
#include "engine/documents.h"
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
static Key shown_key(const HintBar *bar, int action) {
    const Keymap *keys = &bar->front->host.keys;
    const Key button = bar->using_pad ? keymap_key(keys, action, true) : KEY_NONE;
    if (!bar->typing)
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

/* An action that has an empty label just now is one that the scene only listens for. */
static bool is_hinted(const HintBar *bar, int index, uint32_t context) {
    const Action *action = &bar->front->host.game->actions[index];
    if (!action->hint || !action_exists(action, context))
        return false;
    const char *label = slot_action_state(bar->front, index).label;
    return !label || label[0];
}

static void add_scene_hints(const HintBar *bar, Hints *hints) {
    const Game *game = bar->front->host.game;
    const uint32_t context = slot_context(bar->front);
    for (int i = 0; i < game->action_count; i++) {
        const Action *action = &game->actions[i];
        const Key key = is_hinted(bar, i, context) ? shown_key(bar, i) : KEY_NONE;
        if (!key)
            continue;
        Hint *last = hints->count > 0 ? &ARRAY_LAST(hints) : NULL;
        if (last && string_equal(action->hint, last->word))
            last->keys = add_key(last->keys, key);
        else
            ARRAY_PUSH(hints, (Hint){.keys = key_label(key), .word = action->hint});
    }
}

static Hint shell_hint(const HintBar *bar, ShellAction action, const char *word) {
    return (Hint){.keys = key_label(keymap_key(&bar->shell->keys, (int)action, false)),
                  .word = word};
}

static bool draw_code(Ui *ui, Rect *rest, Label code) {
    static const Font FONT = {.face = FACE_MONO, .size = 12};
    if (!code.text[0])
        return false;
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
    return touch.clicked;
}

/* Where the key could mean a file or the game, the hint says which. */
static Hint save_hint(const HintBar *bar) {
    const Host *host = &bar->front->host;
    Document document;
    if (documents_current(host, &document) >= 0)
        return shell_hint(bar, SHELL_SAVE_DOCUMENT, "Save file");
    return shell_hint(bar, SHELL_SAVE, host->scene->vtable->documents ? "Save game" : "Save");
}

static void add_shell_hints(const HintBar *bar, Hints *hints) {
    if (bar->using_pad) {
        ARRAY_PUSH(hints, (Hint){.keys = key_label(KEY_PAD_BACK), .word = "Menu"});
        return;
    }
    if (switcher_is_home(bar->shell->switcher))
        ARRAY_PUSH(hints, shell_hint(bar, SHELL_LOAD, "Load a game"));
    else
        ARRAY_PUSH(hints, save_hint(bar));
    ARRAY_PUSH(hints, shell_hint(bar, SHELL_HELP, "Help"));
}

bool hint_bar_draw(const HintBar *bar, Ui *ui, Rect rect) {
    draw_rect(ui->draw, rect, ui->theme->panel);
    draw_rect(ui->draw, (Rect){rect.x, rect.y, rect.w, 1}, ui->theme->border);
    Rect rest = rect_inset(rect, SPACE_GAP, 0);
    const bool clicked = !bar->note.text[0] && draw_code(ui, &rest, slot_share_code(bar->front));
    if (bar->note.text[0]) {
        const float width = ui_label_colored(ui, rest, STYLE_CAPTION, ALIGN_RIGHT,
                                             ui->theme->accent, bar->note.text);
        cut_right(&rest, width, SPACE);
    }
    if (!ui->drawing)
        return clicked;
    Hints hints = {0};
    if (bar->typing)
        ARRAY_PUSH(&hints, shell_hint(bar, SHELL_HOME, "Stop typing"));
    add_scene_hints(bar, &hints);
    add_shell_hints(bar, &hints);
    draw_hints(ui, rest, &hints);
    ARRAY_FREE(&hints);
    return clicked;
}
