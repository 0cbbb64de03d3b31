#include "games/tetris/scene/view/effects.h"

#include "games/tetris/scene/view/sounds.h"

enum {
    DUST_PER_CELL = 2,
    MOST_DUST = 32,
    CONFETTI_PER_ROW = 12,
    NOTICE_MS = 1500,
};

static const float WIDE_ROOM = 180; /* enough for large type */
static const float NOTICE_HEIGHT = 58;

/* Rows of the well, as shares of it. */
static Rect band(const TetrisWell *well, int first, int last) {
    return (Rect){0, (float)first / (float)well->rows, 1,
                  (float)(last - first + 1) / (float)well->rows};
}

/* Confetti starts from behind the two walls. */
static void burst(TetrisEffects *effects, const TetrisWell *well, const TetrisClear *clear) {
    const int dust = MIN(DUST_PER_CELL * well->cols, MOST_DUST);
    for (int i = 0; i < clear->count; i++)
        particles_burst(&effects->dust, BURST_DUST, band(well, clear->rows[i], clear->rows[i]),
                        dust);
    for (int side = 0; side < 2 && clear->count > 1; side++) {
        const Rect rows = band(well, clear->rows[0], clear->rows[clear->count - 1]);
        const float wall = 1 / (float)well->cols;
        const Rect source = {side ? 1 + wall : -wall, rows.y, 0, rows.h};
        particles_burst(&effects->confetti, BURST_ROUND_CONFETTI, source,
                        CONFETTI_PER_ROW * clear->count);
    }
}

static void add_detail(Label *detail, Label part) {
    if (part.text[0])
        *detail = format_label("%s%s%s", detail->text, detail->text[0] ? ", " : "", part.text);
}

static void announce(TetrisEffects *effects, const TetrisGame *game, const TetrisEvents *events) {
    const TetrisPlacement *placement = &events->placement;
    const Label name = tetris_placement_name(placement);
    const bool perfect =
        placement->perfect_clear && tetris_mode_is_modern(game->setup.options.mode);
    effects->headline = perfect ? format_label("Perfect clear") : name;
    effects->detail = perfect ? name : (Label){.text = ""};
    const int attack = tetris_placement_attack(placement);
    if (game->setup.options.mode != TETRIS_VERSUS)
        add_detail(&effects->detail, format_label("+%s", format_count(events->points).text));
    else if (attack > 0)
        add_detail(&effects->detail, format_label("Attack %d", attack));
    if (events->happened & TETRIS_SPED_UP)
        add_detail(&effects->detail, format_label("level %d", game->speed));
}

TetrisEvents tetris_effects_update(TetrisEffects *effects, Host *host, TetrisGame *game,
                                   bool audible) {
    const TetrisEvents events = tetris_game_take_events(game);
    const bool either_wins = tetris_options_have_two_people(&game->setup.options);
    if (audible)
        tetris_sound_events(host, &events, game->won || either_wins);
    burst(effects, &game->well, &events.clear);
    if (game->setup.options.mode == TETRIS_CLASSIC)
        return events;
    if (events.happened & TETRIS_FROZE) {
        const bool stack_moved = events.clear.count > 0 || events.happened & TETRIS_RAISED;
        effects->frozen = events.frozen;
        effects->frozen_at = stack_moved ? 0 : host->ui->now;
    }
    if (events.points > 0) {
        announce(effects, game, &events);
        effects->noticed_at = host->ui->now;
    }
    return events;
}

/* On a patch of the page, so that confetti passes behind it. */
static void draw_label(Ui *ui, Rect *room, TextStyle style, Color color, Label text) {
    const float height = ui_paragraph_height(ui, room->w, style, text.text);
    if (!text.text[0] || height > room->h)
        return;
    const Rect line = cut_top(room, height, 0);
    const float width = fminf(line.w, ceilf(ui_text_width(ui, style, text.text)));
    draw_rect(ui->draw, (Rect){rect_right(line) - width, line.y, width, line.h}, ui->theme->page);
    ui_paragraph(ui, line, style, ALIGN_RIGHT, color, text.text);
}

static void draw_notice(const TetrisEffects *effects, Ui *ui, Rect room, bool wide) {
    const int64_t left_ms = effects->noticed_at + NOTICE_MS - ui->now;
    if (!effects->headline.text[0] || left_ms <= 0)
        return;
    ui_wake_in(ui, left_ms);
    draw_label(ui, &room, wide ? STYLE_TITLE : STYLE_STRONG, ui->theme->accent, effects->headline);
    draw_label(ui, &room, wide ? STYLE_MUTED : STYLE_SMALL, 0, effects->detail);
}

static void draw_runs(const TetrisGame *game, Ui *ui, Rect room, bool wide) {
    const TextStyle style = wide ? STYLE_STRONG : STYLE_CAPTION;
    const int run = game->tally.back_to_back;
    const int combo = game->chain.clears_in_a_row - 1;
    if (run > 0)
        draw_label(ui, &room, style, ui->theme->ink,
                   format_label("%s × %d", wide ? "Back-to-back" : "B2B", run));
    if (combo > 0)
        draw_label(ui, &room, style, ui->theme->ink, format_label("Combo × %d", combo));
}

/* The notice keeps its room when it has gone, so that the lines below it stay still. */
void tetris_effects_draw_labels(const TetrisEffects *effects, const TetrisGame *game, Ui *ui,
                                Rect room) {
    const bool wide = room.w >= WIDE_ROOM;
    draw_notice(effects, ui, cut_top(&room, NOTICE_HEIGHT, 0), wide);
    if (tetris_mode_is_modern(game->setup.options.mode))
        draw_runs(game, ui, room, wide);
}
