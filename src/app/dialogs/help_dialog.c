#include "app/dialogs/help_dialog.h"

#include "base/str.h"
#include "ui/art.h"
#include "ui/pass.h"
#include "ui/scroll.h"

#include <string.h>

static const Vec SIZE = {840, 800}; /* at most */
static const float KEYS_WIDTH = 340;
static const float COLUMN_GAP = 32;
static const float KEY_ROW = 26;
static const float CODE_WIDTH = 196;
static const float ENDLESS = 100000;
enum { KEYS_SHOWN = 2 };

typedef struct {
    Dialog dialog;
    const GameSlot *slot;
    const ShellActions *shell;
    Buffer text; /* the scene's reference, and then the rules */
    Scroll scroll;
    float height;
} Help;

static void draw_term(Ui *ui, Rect *rest, const char *code, const char *meaning) {
    Rect row = *rest;
    Rect term = cut_left(&row, CODE_WIDTH, 0);
    term.h = ui_paragraph_height(ui, row.w, STYLE_BODY, "A");
    ui_label_colored(ui, term, STYLE_CODE, ALIGN_LEFT, ui->theme->accent, code);
    cut_top(rest, ui_paragraph(ui, row, STYLE_BODY, ALIGN_LEFT, 0, meaning), 2);
}

/* Both columns draw from the top of `rest`, and cut off what they use. */
static void draw_rules(Ui *ui, Rect *rest, const char *rules) {
    for (bool first = true; rules && *rules; first = false) {
        const size_t length = strcspn(rules, "\n");
        char *paragraph = string_copy_part(rules, length);
        char *tab = strchr(paragraph, '\t');
        if (tab) {
            *tab = '\0';
            draw_term(ui, rest, paragraph, tab + 1);
        } else if (string_starts_with(paragraph, "# ")) {
            cut_top(rest, first ? 0 : SPACE_HALF, 0);
            ui_label(ui, cut_top(rest, CAPTION_HEIGHT, SPACE_HALF), STYLE_STRONG, ALIGN_LEFT,
                     paragraph + 2);
        } else if (length > 0) {
            cut_top(rest, ui_paragraph(ui, *rest, STYLE_BODY, ALIGN_LEFT, 0, paragraph), SPACE);
        }
        free(paragraph);
        rules += length + (rules[length] == '\n');
    }
}

/* A shortcut that the game keeps for itself is left out. */
static void draw_key_row(Ui *ui, Rect row, const GameSlot *slot, const Keymap *keys, int action) {
    const Binding *binding = &keys->bindings[action];
    for (int i = MIN(binding->count, KEYS_SHOWN) - 1; i >= 0; i--) {
        const bool taken = keys != &slot->host.keys && slot_keeps_key(slot, binding->keys[i]);
        if (taken || key_is_pad(binding->keys[i]))
            continue;
        const Label name = key_label(binding->keys[i]);
        const Rect cap = cut_right(&row, ui_key_cap_width(ui, name.text), SPACE_HALF);
        ui_key_cap(ui, (Vec){cap.x, rect_center(row).y}, name.text);
    }
    ui_label(ui, row, STYLE_BODY, ALIGN_LEFT, action_name(&keys->actions[action]).text);
}

/* The first action from `start` on that has a key just now and is in that submenu; the count if
 * there is none. */
static int next_in_group(const Keymap *keys, uint32_t context, const char *submenu, int start) {
    for (; start < keys->count; start++) {
        const Action *action = &keys->actions[start];
        if (action_exists(action, context) && keymap_key(keys, start, false) &&
            string_equal(action_submenu(action), submenu))
            break;
    }
    return start;
}

/* The actions of a submenu are gathered and set in below its name. */
static void draw_keys(Ui *ui, Rect *rest, const char *title, const GameSlot *slot,
                      const Keymap *keys, uint32_t context) {
    ui_label(ui, cut_top(rest, CAPTION_HEIGHT, SPACE_HALF), STYLE_CAPTION, ALIGN_LEFT, title);
    for (int first = 0; first < keys->count; first++) {
        const char *submenu = action_submenu(&keys->actions[first]);
        if (next_in_group(keys, context, submenu, 0) != first)
            continue;
        if (submenu[0])
            ui_label(ui, cut_top(rest, KEY_ROW, 0), STYLE_STRONG, ALIGN_LEFT, submenu);
        for (int action = first; action < keys->count;
             action = next_in_group(keys, context, submenu, action + 1)) {
            Rect row = cut_top(rest, KEY_ROW, 0);
            cut_left(&row, submenu[0] ? SPACE_GAP : 0, 0);
            draw_key_row(ui, row, slot, keys, action);
        }
    }
    cut_top(rest, SPACE_GAP, 0);
}

static bool draw(Dialog *dialog, Ui *ui, Rect body) {
    Help *help = (Help *)dialog;
    if (ui_dialog_buttons(ui, &body, NULL, NULL) != REPLY_NONE || ui_take_key(ui, KEY_F1))
        return false;
    scroll_by_keys(ui, &help->scroll, body.h);
    Rect rules = scroll_begin(ui, &help->scroll, rect_inset(body, -SPACE_GAP, 0), help->height);
    rules = (Rect){body.x, rules.y, body.w, ENDLESS};
    Rect keys = cut_right(&rules, KEYS_WIDTH, COLUMN_GAP);
    draw_rules(ui, &rules, buffer_text(&help->text));
    if (!switcher_is_home(help->shell->switcher))
        draw_keys(ui, &keys, "KEYS", help->slot, &help->slot->host.keys, slot_context(help->slot));
    draw_keys(ui, &keys, "EVERYWHERE", help->slot, &help->shell->keys, shell_context(help->shell));
    scroll_end(ui);
    const float height = roundf(ENDLESS - fminf(rules.h, keys.h));
    if (height != help->height)
        ui_again(ui);
    help->height = height;
    dialog->size.y = fminf(SIZE.y, height + SPACE_GAP + CONTROL_HEIGHT);
    return true;
}

static void release(Dialog *dialog) {
    buffer_free(&((Help *)dialog)->text);
}

void help_dialog_open(DialogStack *dialogs, const GameSlot *slot, const ShellActions *shell) {
    Help *help = NEW(Help);
    help->dialog = (Dialog){.title = format_label("%s", slot->host.game->title),
                            .size = SIZE,
                            .draw = draw,
                            .release = release,
                            .dismissible = true};
    help->slot = slot;
    help->shell = shell;
    const Scene *scene = slot->host.scene;
    if (scene && scene->vtable->reference)
        scene->vtable->reference(scene, &help->text);
    buffer_add(&help->text, slot->host.game->rules ? slot->host.game->rules : "");
    dialogs_push(dialogs, &help->dialog);
}

void about_dialog_open(DialogStack *dialogs, const char *saves_folder) {
    char *text = string_printf(
        "Four games on squared paper.\n\n"
        "Your games, settings and leader boards are in\n%s\n\n"
        "Made with SDL, FreeType, cJSON, libunistring and zlib. Set in Inter and JetBrains Mono, "
        "under the SIL Open Font License. Tetris and Mastermind are trademarks of their owners. "
        "Quadrille is not affiliated with them or with Stanford University.",
        saves_folder);
    message_alert(dialogs, "Quadrille " QUADRILLE_VERSION, text);
    free(text);
}
