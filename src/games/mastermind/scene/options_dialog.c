#include "games/mastermind/scene/options_dialog.h"

#include "ui/art.h"

static const float WIDTH = 540;
static const float HEIGHT = 284;
static const char PRESETS[] = "preset";

enum { PEGS_COLUMN, COLORS_COLUMN, GUESSES_COLUMN, COLUMN_COUNT };

DialogRequest mastermind_options_request(void) {
    return (DialogRequest){
        .title = "Mastermind options",
        .width = WIDTH,
        .height = HEIGHT,
        .focus = PRESETS,
    };
}

static void draw_presets(Ui *ui, Rect rect, Variant *variant) {
    static const char *const NAMES[PRESET_COUNT] = {"Easy", "Default", "Hard", "Bulls and Cows"};
    int preset = variant->digits ? PRESET_BULLS : variant_which_preset(*variant);
    if (ui_segments(ui, rect, PRESETS, NAMES, PRESET_COUNT, &preset, NULL))
        *variant = variant_preset((Preset)preset);
}

static void draw_number(Ui *ui, Rect row, int index, const char *title, int *value, int low,
                        int high, const char *disabled) {
    Rect column = layout_column(row, index, COLUMN_COUNT, SPACE_GAP);
    ui_stepper(ui, ui_field(ui, &column, title), title, value, low, high, disabled);
}

static const char *why_fixed(const Variant *variant) {
    return variant->digits ? "Bulls and Cows is always four different digits." : NULL;
}

static void draw_numbers(Ui *ui, Rect row, Variant *variant) {
    draw_number(ui, row, PEGS_COLUMN, "Pegs", &variant->pegs, CODE_MIN_PEGS, CODE_MAX_PEGS,
                why_fixed(variant));
    draw_number(ui, row, COLORS_COLUMN, variant->digits ? "Digits" : "Colors", &variant->colors,
                CODE_MIN_COLORS, CODE_MAX_COLORS, why_fixed(variant));
    draw_number(ui, row, GUESSES_COLUMN, "Guesses", &variant->guesses, VARIANT_MIN_GUESSES,
                VARIANT_MAX_GUESSES, NULL);
}

Reply mastermind_draw_options(Variant *variant, Ui *ui, Rect body) {
    draw_presets(ui, cut_top(&body, CONTROL_HEIGHT, SPACE_GAP), variant);
    draw_numbers(ui, cut_top(&body, CAPTION_HEIGHT + 2 + CONTROL_HEIGHT, SPACE_GAP), variant);
    const Rect repeats = cut_top(&body, CONTROL_HEIGHT, SPACE);
    ui_toggle(ui, repeats, "The secret may repeat colors", &variant->repeats, why_fixed(variant));

    Error error;
    const bool possible = variant_check(*variant, &error);
    const Reply reply = ui_dialog_buttons(ui, &body, "New game", possible ? NULL : error.message);
    if (possible) {
        const Label count = format_count(variant_secret_count(*variant));
        const Label line = format_label("There are %s possible codes.", count.text);
        ui_paragraph(ui, body, STYLE_MUTED, ALIGN_LEFT, 0, line.text);
    } else {
        const Label line = format_label("%s.", error.message);
        ui_paragraph(ui, body, STYLE_MUTED, ALIGN_LEFT, ui->theme->bad, line.text);
    }
    return reply;
}
