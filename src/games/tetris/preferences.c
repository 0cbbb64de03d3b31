#include "games/tetris/preferences.h"

static Label key_for(const char *name) {
    return format_label("tetris.%s", name);
}

static Label size_key(TetrisMode mode, const char *side) {
    if (mode == TETRIS_CLASSIC)
        return key_for(side);
    return format_label("tetris.%s.%s", mode == TETRIS_RETRO ? "retro" : "modern", side);
}

TetrisMode tetris_prefs_mode(const Settings *settings) {
    return (TetrisMode)settings_choice(settings, key_for("mode").text, TETRIS_MODE_IDS,
                                       TETRIS_MODE_COUNT, TETRIS_CLASSIC);
}

TetrisOptions tetris_prefs_options(const Settings *settings, TetrisMode mode) {
    TetrisOptions options = tetris_default_options(mode);
    const Label rows = size_key(mode, "rows");
    const Label cols = size_key(mode, "cols");
    options.rows = settings_int(settings, rows.text, WELL_MIN_ROWS, WELL_MAX_ROWS, options.rows);
    options.cols = settings_int(settings, cols.text, WELL_MIN_COLS, WELL_MAX_COLS, options.cols);
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        const TetrisChoice *choice = &TETRIS_CHOICES[i];
        if (choice->mode == mode)
            options.choices[i] = settings_choice(settings, key_for(choice->setting).text,
                                                 choice->ids, choice->count, choice->default_value);
    }
    return options;
}

void tetris_prefs_set_options(Settings *settings, const TetrisOptions *options) {
    settings_set_text(settings, key_for("mode").text, TETRIS_MODE_IDS[options->mode]);
    settings_set_int(settings, size_key(options->mode, "rows").text, options->rows);
    settings_set_int(settings, size_key(options->mode, "cols").text, options->cols);
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        const TetrisChoice *choice = &TETRIS_CHOICES[i];
        if (choice->mode == options->mode)
            settings_set_text(settings, key_for(choice->setting).text,
                              choice->ids[options->choices[i]]);
    }
}

TetrisHandling tetris_prefs_handling(const Settings *settings) {
    TetrisHandling handling;
    for (int i = 0; i < TETRIS_PARAM_COUNT; i++) {
        const TetrisParam *param = &TETRIS_HANDLING_PARAMS[i];
        handling.params[i] =
            settings_int(settings, key_for(param->id).text, 0, param->max, param->default_value);
    }
    return handling;
}

void tetris_prefs_set_handling(Settings *settings, const TetrisHandling *handling) {
    for (int i = 0; i < TETRIS_PARAM_COUNT; i++)
        settings_set_int(settings, key_for(TETRIS_HANDLING_PARAMS[i].id).text, handling->params[i]);
}

static const struct {
    const char *key;
    bool default_value;
} SWITCHES[TETRIS_SWITCH_COUNT] = {
    [TETRIS_SHOW_GHOST] = {.key = "tetris.ghost", .default_value = true},
    [TETRIS_SPACE_DROPS] = {.key = "tetris.space_drops", .default_value = false},
    [TETRIS_SHIFT_HOLDS] = {.key = "tetris.shift_holds", .default_value = false},
    [TETRIS_ORIGINAL_COLORS] = {.key = "tetris.original_colors", .default_value = false},
    [TETRIS_FINESSE_SIGNAL] = {.key = "tetris.finesse_signal", .default_value = false},
    [TETRIS_MORE_BUTTONS] = {.key = "tetris.more_buttons", .default_value = false},
};

bool tetris_prefs_switch(const Settings *settings, TetrisSwitch which) {
    return settings_bool(settings, SWITCHES[which].key, SWITCHES[which].default_value);
}

void tetris_prefs_set_switch(Settings *settings, TetrisSwitch which, bool on) {
    settings_set_bool(settings, SWITCHES[which].key, on);
}
