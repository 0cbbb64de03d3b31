#include "games/tetris/remembered.h"

static Label key_for(const char *name) {
    return format_label("tetris.%s", name);
}

static Label size_key(TetrisMode mode, const char *side) {
    return format_label("tetris.%s%s", mode == TETRIS_CLASSIC ? "" : "modern.", side);
}

TetrisMode tetris_recall_mode(const Settings *settings) {
    return (TetrisMode)settings_choice(settings, key_for("mode").text, TETRIS_MODE_IDS,
                                       TETRIS_MODE_COUNT, TETRIS_CLASSIC);
}

TetrisOptions tetris_recall_options(const Settings *settings, TetrisMode mode) {
    TetrisOptions options = tetris_default_options(mode);
    options.rows = settings_int(settings, size_key(mode, "rows").text, WELL_MIN_ROWS, WELL_MAX_ROWS,
                                options.rows);
    options.cols = settings_int(settings, size_key(mode, "cols").text, WELL_MIN_COLS, WELL_MAX_COLS,
                                options.cols);
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        const TetrisChoice *choice = &TETRIS_CHOICES[i];
        if (choice->mode == mode)
            options.choices[i] =
                settings_choice(settings, key_for(choice->id).text, choice->ids, choice->count, 0);
    }
    return options;
}

void tetris_remember_options(Settings *settings, const TetrisOptions *options) {
    settings_set_text(settings, key_for("mode").text, TETRIS_MODE_IDS[options->mode]);
    settings_set_int(settings, size_key(options->mode, "rows").text, options->rows);
    settings_set_int(settings, size_key(options->mode, "cols").text, options->cols);
    for (int i = 0; i < TETRIS_CHOICE_COUNT; i++) {
        const TetrisChoice *choice = &TETRIS_CHOICES[i];
        if (choice->mode == options->mode)
            settings_set_text(settings, key_for(choice->id).text, choice->ids[options->choices[i]]);
    }
}

TetrisHandling tetris_recall_handling(const Settings *settings) {
    TetrisHandling handling;
    for (int i = 0; i < TETRIS_KNOB_COUNT; i++) {
        const TetrisKnob *knob = &TETRIS_KNOBS[i];
        handling.knobs[i] =
            settings_int(settings, key_for(knob->id).text, 0, knob->most, knob->usual);
    }
    return handling;
}

void tetris_remember_handling(Settings *settings, const TetrisHandling *handling) {
    for (int i = 0; i < TETRIS_KNOB_COUNT; i++)
        settings_set_int(settings, key_for(TETRIS_KNOBS[i].id).text, handling->knobs[i]);
}

static const struct {
    const char *key;
    bool usual;
} SWITCHES[TETRIS_SWITCH_COUNT] = {{.key = "tetris.ghost", .usual = true},
                                   {.key = "tetris.space_drops", .usual = false}};

bool tetris_recall_switch(const Settings *settings, TetrisSwitch which) {
    return settings_bool(settings, SWITCHES[which].key, SWITCHES[which].usual);
}

void tetris_remember_switch(Settings *settings, TetrisSwitch which, bool on) {
    settings_set_bool(settings, SWITCHES[which].key, on);
}
