#include "games/tetris/scene/view/effects.h"

#include "games/tetris/scene/view/sounds.h"

enum {
    DUST_PER_CELL = 3,
    MOST_DUST = 48,
    CONFETTI_PER_ROW = 28,
    NOTICE_MS = 1500,
};
static const float NOTICE_TOP = 0.2F; /* a share of the well's height */

/* Rows of the well, as shares of it. */
static Rect band(const TetrisWell *well, int first, int last) {
    return (Rect){0, (float)first / (float)well->rows, 1,
                  (float)(last - first + 1) / (float)well->rows};
}

static void burst(Particles *particles, const TetrisWell *well, const TetrisClear *clear) {
    /* The rows share one cloud's worth, so that the stack shows through it. */
    const int dust = MIN(DUST_PER_CELL * well->cols, MOST_DUST);
    for (int i = 0; i < clear->count; i++) {
        const Rect row = band(well, clear->rows[i], clear->rows[i]);
        particles_burst(particles, BURST_DUST, row, dust / clear->count);
    }
    if (clear->count > 1) {
        const Rect rows = band(well, clear->rows[0], clear->rows[clear->count - 1]);
        particles_burst(particles, BURST_CONFETTI, rows, CONFETTI_PER_ROW * clear->count);
    }
}

static void announce(TetrisEffects *effects, Label text) {
    if (text.text[0])
        effects->notices[effects->notice_count++] = text;
}

static void announce_placement(TetrisEffects *effects, const TetrisGame *game,
                               const TetrisEvents *events) {
    const TetrisPlacement *placement = &events->placement;
    effects->notice_count = 0;
    announce(effects, tetris_placement_name(placement));
    if (placement->back_to_back)
        announce(effects, format_label("Back to back"));
    if (placement->combo > 0)
        announce(effects, format_label("Combo %d", placement->combo));
    if (placement->perfect_clear)
        announce(effects, format_label("Empty well"));
    if (events->happened & TETRIS_SPED_UP)
        announce(effects, format_label("Level %d", game->speed));
    const int attack = tetris_placement_attack(placement);
    if (game->setup.options.mode != TETRIS_VERSUS)
        announce(effects, format_label("+%s", format_count(events->points).text));
    else if (attack > 0)
        announce(effects, format_label("Attack %d", attack));
}

TetrisEvents tetris_effects_update(TetrisEffects *effects, Host *host, TetrisGame *game,
                                   bool audible) {
    const TetrisEvents events = tetris_game_take_events(game);
    const bool either_wins = tetris_options_have_two_people(&game->setup.options);
    if (audible)
        tetris_sound_events(host, &events, game->won || either_wins);
    burst(&effects->particles, &game->well, &events.clear);
    if (game->setup.options.mode == TETRIS_CLASSIC)
        return events;
    if (events.happened & TETRIS_FROZE) {
        const bool stack_moved = events.clear.count > 0 || events.happened & TETRIS_RAISED;
        effects->frozen = events.frozen;
        effects->frozen_at = stack_moved ? 0 : host->ui->now;
    }
    if (events.points > 0) {
        announce_placement(effects, game, &events);
        effects->noticed_at = host->ui->now;
    }
    return events;
}

void tetris_effects_draw_notices(const TetrisEffects *effects, Ui *ui, Rect inside) {
    const int64_t left = effects->noticed_at + NOTICE_MS - ui->now;
    if (effects->notice_count == 0 || left <= 0)
        return;
    ui_wake_in(ui, left);
    const float rise = SPACE * (1 - ui_motion(ui, effects->noticed_at, MOTION_MS));
    const float top = draw_snap(ui->draw, inside.y + inside.h * NOTICE_TOP + rise);
    Rect line = {inside.x, top, inside.w, ROW_HEIGHT};
    for (int i = 0; i < effects->notice_count; i++) {
        const TextStyle style = i == 0 ? STYLE_HEADING : STYLE_STRONG;
        const char *text = effects->notices[i].text;
        const float width = ceilf(ui_text_width(ui, style, text)) + SPACE_MARGIN;
        const Rect pill = rect_around(rect_center(line), width, line.h);
        draw_round(ui->draw, pill, pill.h / 2, ui->theme->tint);
        ui_label_colored(ui, pill, style, ALIGN_CENTER, ui->theme->accent, text);
        line.y += ROW_HEIGHT + SPACE_HALF;
    }
}
