#include "games/mastermind/options.h"
#include "games/mastermind/scene/dialogs.h"
#include "games/mastermind/scene/moves.h"
#include "ui/art.h"

static const float WIDTH = 440;
static const float HEIGHT = 284;

static void draw_presets(Ui *ui, Rect rect, Variant *variant) {
    static const char *const NAMES[PRESET_COUNT] = {"Easy", "Default", "Hard"};
    int preset = variant_which_preset(*variant);
    if (ui_segments(ui, rect, "preset", NAMES, PRESET_COUNT, &preset, NULL))
        *variant = variant_preset((Preset)preset);
}

static void draw_numbers(Ui *ui, Rect rect, Variant *variant) {
    const struct {
        const char *title;
        int *value;
        int low;
        int high;
    } fields[] = {
        {.title = "Pegs", .value = &variant->pegs, .low = CODE_MIN_PEGS, .high = CODE_MAX_PEGS},
        {.title = "Colors",
         .value = &variant->colors,
         .low = CODE_MIN_COLORS,
         .high = CODE_MAX_COLORS},
        {.title = "Guesses",
         .value = &variant->guesses,
         .low = VARIANT_MIN_GUESSES,
         .high = VARIANT_MAX_GUESSES}};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        Rect column = layout_column(rect, i, COUNT_OF(fields), SPACE_GAP);
        ui_stepper(ui, ui_field(ui, &column, fields[i].title), fields[i].title, fields[i].value,
                   fields[i].low, fields[i].high, NULL);
    }
}

static bool draw(Scene *base, Ui *ui, Rect body) {
    MastermindScene *scene = (MastermindScene *)base;
    Variant *variant = &scene->dialog.options;
    draw_presets(ui, cut_top(&body, CONTROL_HEIGHT, SPACE_GAP), variant);
    draw_numbers(ui, cut_top(&body, CAPTION_HEIGHT + 2 + CONTROL_HEIGHT, SPACE_GAP), variant);
    ui_toggle(ui, cut_top(&body, CONTROL_HEIGHT, SPACE), "The secret may repeat colors",
              &variant->repeats, NULL);
    Error error;
    const bool possible = variant_check(*variant, &error);
    const Reply reply = ui_dialog_buttons(ui, &body, "New game", possible ? NULL : error.message);
    const Label line = possible ? format_label("There are %s possible codes.",
                                               format_count(variant_secret_count(*variant)).text)
                                : format_label("%s.", error.message);
    ui_paragraph(ui, body, STYLE_MUTED, ALIGN_LEFT, possible ? 0 : ui->theme->bad, line.text);
    if (reply == REPLY_CONFIRM) {
        host_keep_for_undo(base->host);
        mastermind_remember_variant(base->host->settings, *variant);
        mastermind_deal(scene, *variant, scene->state.round.mode);
    }
    return reply == REPLY_NONE;
}

void mastermind_open_options(MastermindScene *scene) {
    scene->dialog.options = scene->state.round.variant;
    host_dialog(scene->base.host, &(DialogRequest){.title = "Mastermind options",
                                                   .width = WIDTH,
                                                   .height = HEIGHT,
                                                   .draw = draw,
                                                   .focus = "preset"});
}
