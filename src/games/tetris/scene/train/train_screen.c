#include "games/tetris/scene/train/train_screen.h"

#include "games/tetris/preferences.h"
#include "games/tetris/scene/actions.h"
#include "games/tetris/scene/train/verdict_panel.h"
#include "games/tetris/scene/view/panels.h"
#include "games/tetris/scene/view/presses.h"
#include "ui/art.h"

#include <string.h>

enum { SCORE_FACTS = 3 };
static const float PANEL_WIDTH = 200;
static const float SHORTEST_COLUMN = 480;
static const float FACT_HEIGHT = 24;
static const float PREVIEW_SHARE = 0.84F; /* of the well's cell */
static const float LARGEST_PREVIEW = 34;
static const float PREVIEW_CELLS = 2.4F;
static const float WAY_OPACITY = 0.3F;
static const float WAY_ROUNDNESS = 0.14F;

/* A row of buttons under the score. */
typedef struct {
    int actions[2];
    const char *labels[2];
} ButtonPair;

static const ButtonPair UNDO_REDO = {{TETRIS_DO_UNDO, TETRIS_DO_REDO}, {"Undo", "Redo"}};
static const ButtonPair PAGES = {{TETRIS_DO_UNDO, TETRIS_DO_REDO}, {"Back", "Forward"}};
static const ButtonPair FUMEN = {{TETRIS_DO_COPY, TETRIS_DO_PASTE}, {"Copy", "Paste"}};

/* The bricks after the next, faintly and numbered. */
static void draw_later_bricks(const TetrisDisplay *display, const TrainWay *laid) {
    Ui *ui = display->ui;
    for (int i = 1; i < laid->count; i++) {
        const TetrisBrick *brick = &laid->bricks[i];
        const Color color = color_fade(tetris_display_color(display, brick->vtable), WAY_OPACITY);
        for (int j = 0; j < BRICK_SEGMENTS; j++) {
            const Rect tile = tetris_display_tile(display, brick->segments[j]);
            draw_round(ui->draw, tile, tile.w * WAY_ROUNDNESS, color);
            ui_label_colored(ui, tile, STYLE_CAPTION, ALIGN_CENTER, ui->theme->ink,
                             format_count(i + 1).text);
        }
    }
}

static void draw_way(const Training *training, const TetrisDisplay *display) {
    const bool shown =
        training->shows_way || training->kind == DRILL_FINESSE || training->slip.misplaced;
    if (!shown || training->way.count == 0)
        return;
    const TrainWay laid = train_way_laid_out(&training->way, &training->now.well);
    draw_later_bricks(display, &laid);
    tetris_display_advice(display, &laid.bricks[0]);
}

/* The line that a perfect clear must stay under. */
static void draw_height(const TetrisDisplay *display, int height) {
    const Rect inside = display->inside;
    const float y = rect_bottom(inside) - (float)height * display->cell;
    if (height > 0)
        draw_rect(display->ui->draw, (Rect){inside.x, y - 1, inside.w, 1},
                  display->ui->theme->muted);
}

static void draw_well(TetrisTrainer *trainer, const TetrisView *view,
                      const TetrisDisplay *display) {
    Ui *ui = view->ui;
    const Training *training = trainer->training;
    TetrisEffects *effects = &trainer->effects;
    particles_draw(&effects->confetti, ui, display->inside);
    tetris_display_well(display);
    draw_height(display, training->now.clear_height);
    tetris_display_frozen(display, &training->now.well);
    particles_draw(&effects->dust, ui, display->inside);
    const float flash = 1 - ui_motion(ui, effects->frozen_at, MOTION_SLOW_MS);
    if (flash > 0)
        tetris_display_flash(display, &effects->frozen, flash);
    if (!training_has_brick(training))
        return;
    draw_way(training, display);
    const TetrisBrick ghost = tetris_game_ghost(&training->board.game);
    if (view->has_ghost)
        tetris_display_ghost(display, &ghost);
    tetris_display_brick(display, &training->board.game.falling);
}

static void draw_preview(TetrisDisplay display, Rect room, char letter, bool locked) {
    if (letter)
        tetris_display_preview(display, room, tetris_brick_make(tetris_brick_kind(letter), 0, 0),
                               locked);
}

static TetrisDisplay for_previews(TetrisDisplay display) {
    display.cell = fminf(LARGEST_PREVIEW, floorf(display.cell * PREVIEW_SHARE));
    return display;
}

static void draw_hold(const TrainPosition *position, TetrisDisplay display, Rect *column) {
    const Rect rest = tetris_panel(display.ui, column, "HOLD", 2 * display.cell + SPACE_HALF);
    draw_preview(display, rest, position->hold, position->swapped);
}

/* It takes the room that is left. While the well is edited no brick falls, so the first is here. */
static void draw_next(const Training *training, TetrisDisplay display, Rect room) {
    Rect rest = ui_panel(display.ui, room, "NEXT");
    const char *letters = training->now.bricks;
    letters += *letters && !training->editing;
    const float pitch = floorf((rest.h + SPACE) / TETRIS_QUEUE_LENGTH);
    display.cell = fminf(display.cell, floorf(pitch / PREVIEW_CELLS));
    for (int i = 0; i < TETRIS_QUEUE_LENGTH && letters[i]; i++)
        draw_preview(display, (Rect){rest.x, rest.y + (float)i * pitch, rest.w, pitch}, letters[i],
                     false);
}

/* A T-spin drill is named for the spin that it asks for. */
static Label drill_name(const Training *training) {
    const TetrisPlacement spin = {.rows = training->now.spin_rows, .spin = TETRIS_FULL_SPIN};
    return spin.rows ? tetris_placement_name(&spin)
                     : format_label("%s", DRILLS[training->kind].title);
}

static void draw_score(const Training *training, Ui *ui, Rect *column) {
    const DrillScore *score = &training->drills[training->kind].score;
    const bool sandbox = training->kind == DRILL_SANDBOX;
    const Label title = tetris_panel_title(drill_name(training).text);
    const float facts = (float)(SCORE_FACTS - sandbox) * FACT_HEIGHT;
    Rect rest = tetris_panel(ui, column, title.text, FIGURE_HEIGHT + facts - SPACE_HALF);
    rest.h += SPACE_HALF; /* the last line reaches into the padding */
    const Label solved =
        format_label("%s of %s", format_count(score->solved).text, format_count(score->tried).text);
    ui_figure(ui, &rest,
              sandbox ? format_counted(score->bricks, "brick", "bricks").text : solved.text);
    const Label none = {.text = "–"};
    const double pace = (double)score->bricks * MS_PER_SECOND / (double)MAX(score->ms, 1);
    const int64_t clean = (int64_t)score->clean_bricks * PERCENT / MAX(score->bricks, 1);
    tetris_panel_fact(ui, &rest, "PPS", score->ms ? format_label("%.2f", pace) : none,
                      TETRIS_PPS_TIP);
    tetris_panel_fact(ui, &rest, "Finesse", score->bricks ? format_label("%d%%", (int)clean) : none,
                      "The share of bricks that took no wasted key");
    if (!sandbox)
        tetris_panel_fact(ui, &rest, "Streak", format_count(score->streak),
                          "Solved in a row, at the first try and without help");
}

static void draw_pair(Host *host, Rect *column, const ButtonPair *pair) {
    const Rect row = cut_bottom(column, CONTROL_HEIGHT, SPACE);
    for (int i = 0; i < 2; i++)
        host_button(host, layout_column(row, i, 2, SPACE), pair->actions[i], pair->labels[i],
                    BUTTON_PLAIN);
}

static void draw_sizes(TetrisTrainer *trainer, Ui *ui, Rect *column) {
    Training *training = trainer->training;
    const DrillInfo *info = &DRILLS[training->kind];
    Label labels[TRAIN_OPENER_BRICKS];
    const char *names[TRAIN_OPENER_BRICKS];
    const int count = info->most_bricks - info->fewest_bricks + 1;
    for (int i = 0; i < count; i++) {
        labels[i] = format_counted(info->fewest_bricks + i, "brick", "bricks");
        names[i] = labels[i].text;
    }
    Rect row = cut_bottom(column, CONTROL_HEIGHT, SPACE);
    const Rect skip = cut_right(&row, ui_button_width(ui, "Skip"), SPACE);
    int chosen = training_drill(training)->bricks - info->fewest_bricks;
    if (ui_dropdown(ui, row, "bricks", names, count, &chosen, NULL)) {
        training_set_bricks(training, info->fewest_bricks + chosen);
        tetris_trainer_tend(trainer);
    }
    host_button(trainer->host, skip, TETRIS_DO_NEXT_DRILL, "Skip", BUTTON_PLAIN);
}

static void draw_controls(TetrisTrainer *trainer, Ui *ui, Rect *column) {
    const DrillKind kind = trainer->training->kind;
    if (DRILLS[kind].most_bricks > 0) {
        draw_sizes(trainer, ui, column);
    } else if (kind != DRILL_FINESSE) {
        draw_pair(trainer->host, column, &FUMEN);
        draw_pair(trainer->host, column, kind == DRILL_OPENER ? &PAGES : &UNDO_REDO);
    }
}

static void draw_labels(const TetrisTrainer *trainer, Ui *ui, Rect room) {
    const Training *training = trainer->training;
    if (training->kind != DRILL_FINESSE &&
        tetris_prefs_switch(trainer->host->settings, TETRIS_FINESSE_SIGNAL))
        tetris_presses_draw_signal(trainer->host, &room, training->slip.wasted,
                                   &training->slip.shortest);
    const bool has_page = training->kind == DRILL_OPENER && training->opener.pages.count > 0;
    const char *comment = has_page ? train_opener_comment(&training->opener) : "";
    if (*comment)
        ui_paragraph(ui, room, STYLE_MUTED, ALIGN_RIGHT, 0, comment);
    else
        tetris_effects_draw_labels(&trainer->effects, &training->board.game, ui, room);
}

static void draw_chooser(const TetrisTrainer *trainer, Ui *ui, Rect rect) {
    const char *titles[DRILL_COUNT];
    for (int i = 0; i < DRILL_COUNT; i++)
        titles[i] = DRILLS[i].title;
    int chosen = (int)trainer->training->kind;
    if (ui_dropdown(ui, rect, "drills", titles, DRILL_COUNT, &chosen, NULL))
        host_trigger(trainer->host, TETRIS_DO_DRILL + chosen);
}

/* With no gravity, only a held key or a rest brings a change. */
static void ask_for_next_frame(const Training *training, Ui *ui) {
    const TetrisGame *game = &training->board.game;
    if (training->verdict == VERDICT_SOLVED)
        ui_wake_in(ui, MAX(training->rest_ms, TETRIS_SHORTEST_FRAME_MS));
    else if (!game->over && (game->controls.direction != 0 || game->controls.held[TETRIS_DOWN]))
        ui_wake_in(ui, MAX(tetris_game_next_change(game), TETRIS_SHORTEST_FRAME_MS));
}

void tetris_train_screen_draw(TetrisTrainer *trainer, Ui *ui, Rect area, Rect chooser) {
    Training *training = trainer->training;
    const TetrisView view = tetris_view_make_for(trainer->host, tetris_trainer_options(trainer));
    const TetrisDisplay display =
        tetris_view_fit(&view, rect_inset(area, PANEL_WIDTH + 2 * SPACE_MARGIN, 0));
    const Rect outline = tetris_display_outline(&display);
    const float room_above = rect_bottom(outline) - area.y - SPACE_GAP;
    const float height = fmaxf(outline.h, fminf(SHORTEST_COLUMN, room_above));
    Rect left = {outline.x - SPACE_MARGIN - PANEL_WIDTH, rect_bottom(outline) - height, PANEL_WIDTH,
                 height};
    Rect right = rect_moved(left, PANEL_WIDTH + outline.w + 2 * SPACE_MARGIN, 0);

    draw_chooser(trainer, ui, chooser);
    if (ui->drawing)
        draw_well(trainer, &view, &display);
    if (training->kind == DRILL_SANDBOX)
        train_editor_well(&trainer->editor, training, &display);
    if (training->kind != DRILL_FINESSE)
        draw_hold(&training->now, for_previews(display), &left);
    draw_score(training, ui, &left);
    draw_controls(trainer, ui, &left);
    draw_labels(trainer, ui, left);
    if (training->editing)
        host_button(trainer->host, train_editor_panel(&trainer->editor, training, &display, &right),
                    TETRIS_DO_END_EDIT, NULL, BUTTON_PRIMARY);
    else
        train_verdict_panel(trainer, ui, &right);
    draw_next(training, for_previews(display), right);
    ask_for_next_frame(training, ui);
}
