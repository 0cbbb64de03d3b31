#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/views.h"

/* Shares of the pitch. */
static const float DOT_RADIUS = 0.06F, SHAKE_REACH = 0.14F, NUMBER_SIZE = 0.25F, DIVIDER_RISE = 0.1F;
static const float SHAKE_SWINGS = 3, WON_TINT = 0.16F;

static void draw_number(Ui *ui, const MastermindLayout *layout, Rect row, int index) {
    const Font font = {FACE_REGULAR, fmaxf(ui_font(STYLE_SMALL).size, roundf(layout->pitch * NUMBER_SIZE)), true};
    ui_label_font(ui, mastermind_number_rect(layout, row), font, ALIGN_RIGHT, ui->theme->muted,
                  format_label("%d", index + 1).text);
}

static void draw_guess(Ui *ui, const MastermindLayout *layout, Rect row, const Guess *guess, float shown) {
    for (int frame = 0; frame < guess->code.length; frame++)
        mastermind_draw_peg(ui, mastermind_frame_rect(layout, row, frame), guess->code.pegs[frame], 1);
    mastermind_draw_hint(ui, mastermind_hint_rect(layout, row, HINT_BLACK), HINT_BLACK, guess->hints.black, shown);
    mastermind_draw_hint(ui, mastermind_hint_rect(layout, row, HINT_GREY), HINT_GREY, guess->hints.grey, shown);
}

static void draw_empty_frame(Ui *ui, Rect rect, bool next) {
    draw_round(ui->draw, rect, rect.w * PEG_ROUNDNESS, ui->theme->panel);
    draw_outline(ui->draw, rect, rect.w * PEG_ROUNDNESS, next ? 2 : 1, next ? ui->theme->accent : ui->theme->muted);
}

static void draw_current(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout, Rect row) {
    const Round *round = &scene->state.round;
    const float shaken = ui_motion(ui, scene->motions.refused, MOTION_SLOW_MS);
    if (shaken < 1) row.x += sinf(shaken * SHAKE_SWINGS * PI) * SHAKE_REACH * layout->pitch;
    for (int frame = 0; frame < round->variant.pegs; frame++) {
        const Rect rect = mastermind_frame_rect(layout, row, frame);
        const int color = round->frames[frame];
        if (color == FRAME_EMPTY) draw_empty_frame(ui, rect, frame == round_next_empty(round));
        else
            mastermind_draw_arriving_peg(ui, rect, color, ui_motion(ui, scene->motions.placed[frame], MOTION_QUICK_MS));
    }
}

static void draw_unused(Ui *ui, const MastermindLayout *layout, Rect row) {
    for (int frame = 0; frame < layout->variant.pegs; frame++) {
        draw_disc(ui->draw, rect_center(mastermind_frame_rect(layout, row, frame)),
                  fmaxf(2, layout->pitch * DOT_RADIUS), ui->theme->border);
    }
}

/* The band behind the current row, or behind the one that won. */
static void draw_band(const Round *round, Ui *ui, const MastermindLayout *layout, float moved) {
    const RoundState state = round_state(round);
    if (state == ROUND_LOST) return;
    const bool won = state == ROUND_WON;
    const Rect row = mastermind_row_rect(layout, (float)(round->guess_count - 1) + (won ? 0 : moved));
    draw_round(ui->draw, rect_inset(row, 0, 1), CONTROL_RADIUS,
               won ? color_mix(ui->theme->panel, ui->theme->good, WON_TINT) : ui->theme->tint);
}

static void draw_rows(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    const Round *round = &scene->state.round;
    const float moved = ui_motion(ui, scene->motions.guessed, MOTION_MS);
    draw_band(round, ui, layout, moved);
    for (int i = 0; i < round->variant.guesses; i++) {
        const Rect row = mastermind_row_rect(layout, (float)i);
        draw_number(ui, layout, row, i);
        if (i < round->guess_count)
            draw_guess(ui, layout, row, &round->guesses[i], i + 1 == round->guess_count ? moved : 1);
        else if (i == round->guess_count && round_state(round) == ROUND_PLAYING) draw_current(scene, ui, layout, row);
        else draw_unused(ui, layout, row);
    }
}

static void draw_secret(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    const Round *round = &scene->state.round;
    const Rect row = layout->secret_row;
    const float shown = ui_motion(ui, scene->motions.ended, MOTION_SLOW_MS);
    draw_rect(ui->draw, (Rect){row.x + SPACE, row.y - layout->pitch * DIVIDER_RISE, row.w - 2 * SPACE, 1},
              ui->theme->border);
    for (int frame = 0; frame < round->variant.pegs; frame++) {
        const Rect rect = mastermind_frame_rect(layout, row, frame);
        if (round_state(round) != ROUND_PLAYING) {
            mastermind_draw_arriving_peg(ui, rect, round->secret.pegs[frame], shown);
            continue;
        }
        draw_round(ui->draw, rect, rect.w * PEG_ROUNDNESS, ui->theme->sunken);
        ui_label_font(ui, rect, mastermind_piece_font(rect.w), ALIGN_CENTER, ui->theme->muted, "?");
    }
}

/* The rows are hidden, since the clock stands still. */
static void draw_pause(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    Host *host = scene->base.host;
    const Label key = host_key(host, MASTERMIND_PAUSE), detail = format_label("Press %s to go on", key.text);
    for (int i = 0; i < layout->variant.guesses; i++) {
        const Rect row = mastermind_row_rect(layout, (float)i);
        draw_number(ui, layout, row, i);
        draw_unused(ui, layout, row);
    }
    const Rect foot =
        ui_banner(ui, layout->board, "Paused", ui->theme->ink, key.text[0] ? detail.text : NULL, CONTROL_HEIGHT);
    host_button(host, foot, MASTERMIND_PAUSE, NULL, BUTTON_PRIMARY);
}

/* Just below the current row, where the player is looking. */
static void draw_notice(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    const Rect row = mastermind_row_rect(layout, (float)scene->state.round.guess_count);
    const Vec center = {rect_center(row).x, rect_bottom(row) + SPACE_HALF + CONTROL_HEIGHT / 2};
    const Rect card =
        rect_around(center, ceilf(ui_text_width(ui, STYLE_BODY, scene->notice)) + 2 * SPACE_GAP, CONTROL_HEIGHT);
    draw_round(ui->draw, card, CONTROL_RADIUS, ui->theme->ink);
    ui_label_colored(ui, card, STYLE_BODY, ALIGN_CENTER, ui->theme->panel, scene->notice);
}

void mastermind_draw_board(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    ui_panel(ui, layout->board, NULL);
    draw_secret(scene, ui, layout);
    if (scene->state.paused) draw_pause(scene, ui, layout);
    else draw_rows(scene, ui, layout);
    if (scene->notice) draw_notice(scene, ui, layout);
}
