#include "games/mastermind/scene/actions.h"
#include "games/mastermind/scene/drag.h"
#include "games/mastermind/scene/moves.h"
#include "games/mastermind/scene/views.h"

/* Shares of the pitch. */
static const float DOT_RADIUS = 0.06F;
static const float SHAKE_REACH = 0.14F;
static const float NUMBER_SIZE = 0.25F;
static const float DIVIDER_RISE = 0.1F;
static const float SHAKE_SWINGS = 3;
static const float WON_TINT = 0.11F;
static const float FADED_LOOK = 0.3F;

static void draw_number(Ui *ui, const MastermindLayout *layout, Rect row, int index) {
    const Font font = {.face = FACE_REGULAR,
                       .size =
                           fmaxf(ui_font(STYLE_SMALL).size, roundf(layout->pitch * NUMBER_SIZE)),
                       .tabular = true};
    ui_label_font(ui, mastermind_number_rect(layout, row), font, ALIGN_RIGHT, ui->theme->muted,
                  format_label("%d", index + 1).text);
}

static void draw_hints(Ui *ui, const MastermindLayout *layout, Rect row, Hints hints, float shown) {
    mastermind_draw_hint(ui, mastermind_hint_rect(layout, row, HINT_BLACK), HINT_BLACK, hints.black,
                         shown);
    mastermind_draw_hint(ui, mastermind_hint_rect(layout, row, HINT_GREY), HINT_GREY, hints.grey,
                         shown);
}

/* Says in a tooltip what the number means. Returns whether it was clicked. */
static bool explain_hint(Ui *ui, const MastermindLayout *layout, Rect row, HintKind kind,
                         int count) {
    const Touch touch = ui_area(ui, "given hint", mastermind_hint_rect(layout, row, kind), 0);
    ui_tooltip(ui, format_label("%s of the right color in the %s place",
                                format_counted(count, "peg", "pegs").text,
                                kind == HINT_BLACK ? "right" : "wrong")
                       .text);
    return touch.clicked;
}

/* A click anywhere on an earlier row copies it, and its pegs can be dragged one by one. */
static void offer_row(MastermindScene *scene, Ui *ui, const MastermindLayout *layout, Rect row,
                      Code code) {
    Touch touch = ui_area(ui, "earlier row", row, 0);
    if (!touch.held)
        ui_tooltip(ui, "Click to copy this row, or drag a peg from it.");
    int color = FRAME_EMPTY;
    for (int frame = 0; frame < code.length; frame++)
        if (rect_contains(mastermind_frame_rect(layout, row, frame), touch.origin))
            color = code.pegs[frame];
    touch.clicked &= fabsf(touch.pointer.x - touch.origin.x) < layout->peg / 2;
    if (mastermind_follow_peg(scene, ui, layout, &touch, color, NO_FRAME) == GESTURE_CLICK)
        mastermind_fill(scene, code);
    if (touch.hovered)
        draw_round(ui->draw, rect_inset(row, 0, 1), CONTROL_RADIUS, ui->theme->sunken);
}

static bool is_faulted(const MastermindScene *scene, int index) {
    const Round *round = &scene->state.round;
    if (round->mode != ROUND_MAKER)
        return index == mastermind_warned_row(scene);
    return round_stage(round) == STAGE_OVER && !clue_fits(round->guesses[index], round->secret);
}

static void draw_guess(MastermindScene *scene, Ui *ui, const MastermindLayout *layout, int index,
                       float shown) {
    const Round *round = &scene->state.round;
    const Guess *guess = &round->guesses[index];
    const Rect row = mastermind_row_rect(layout, (float)index);
    const bool guessing = round_stage(round) == STAGE_GUESSING;
    if (guessing)
        offer_row(scene, ui, layout, row, guess->code);
    if (is_faulted(scene, index)) {
        draw_round(ui->draw, rect_inset(row, 0, 1), CONTROL_RADIUS, ui->theme->bad_tint);
        draw_outline(ui->draw, rect_inset(row, 0, 1), CONTROL_RADIUS, 2, ui->theme->bad);
    }
    for (int frame = 0; frame < guess->code.length; frame++) {
        const Rect rect = mastermind_frame_rect(layout, row, frame);
        const int color = guess->code.pegs[frame];
        mastermind_draw_peg(ui, rect, color,
                            guessing && round->crossed >> color & 1 ? FADED_LOOK : 1);
    }
    draw_hints(ui, layout, row, guess->hints, shown);
    const bool on_black = explain_hint(ui, layout, row, HINT_BLACK, guess->hints.black);
    const bool on_grey = explain_hint(ui, layout, row, HINT_GREY, guess->hints.grey);
    if (guessing && (on_black || on_grey)) {
        mastermind_before_move(scene);
        mastermind_fill(scene, guess->code);
    }
}

static void draw_empty_frame(Ui *ui, Rect rect, bool next) {
    draw_round(ui->draw, rect, rect.w * PEG_ROUNDNESS, ui->theme->panel);
    draw_outline(ui->draw, rect, rect.w * PEG_ROUNDNESS, next ? 2 : 1,
                 next ? ui->theme->accent : ui->theme->muted);
}

/* Returns whether its peg is being dragged. */
static bool offer_frame(MastermindScene *scene, Ui *ui, const MastermindLayout *layout, Rect rect,
                        int frame) {
    const Round *round = &scene->state.round;
    const Touch touch = ui_area(ui, "frame", rect, 0);
    const Gesture gesture =
        mastermind_follow_peg(scene, ui, layout, &touch, round->frames[frame], frame);
    if (gesture == GESTURE_CLICK)
        mastermind_select(scene, round->selected == frame ? NO_FRAME : frame);
    if (gesture == GESTURE_RIGHT_CLICK)
        mastermind_hold(scene, frame);
    return gesture == GESTURE_DRAGGING;
}

static void draw_frame(MastermindScene *scene, Ui *ui, const MastermindLayout *layout, Rect rect,
                       int frame) {
    const Round *round = &scene->state.round;
    const bool open = round_takes_pegs(round);
    const bool lifted = open && offer_frame(scene, ui, layout, rect, frame);
    const int color = round->frames[frame];
    const float shown = ui_motion(ui, scene->passing.motions.placed[frame], MOTION_QUICK_MS);
    if (color == FRAME_EMPTY)
        draw_empty_frame(ui, rect, open && frame == round_target(round));
    else if (lifted)
        mastermind_draw_peg(ui, rect, color, FADED_LOOK);
    else
        mastermind_draw_arriving_peg(ui, rect, color, shown);
    if (color != FRAME_EMPTY && frame == round->selected)
        ui_focus_ring(ui, rect, rect.w * PEG_ROUNDNESS);
}

static void draw_current(MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    const Round *round = &scene->state.round;
    const float shaken = ui_motion(ui, scene->passing.motions.refused, MOTION_SLOW_MS);
    Rect row = mastermind_current_rect(layout, round);
    if (shaken < 1)
        row.x += sinf(shaken * SHAKE_SWINGS * PI) * SHAKE_REACH * layout->pitch;
    for (int frame = 0; frame < round->variant.pegs; frame++)
        draw_frame(scene, ui, layout, mastermind_frame_rect(layout, row, frame), frame);
    for (int frame = 0; frame < round->variant.pegs; frame++)
        if (round->held >> frame & 1)
            mastermind_draw_padlock(ui, mastermind_frame_rect(layout, row, frame));
    if (round_stage(round) != STAGE_HINTING)
        return;
    draw_hints(ui, layout, row, scene->state.answer, 1);
    const Rect entered =
        mastermind_hint_rect(layout, row, scene->state.answer_grey ? HINT_GREY : HINT_BLACK);
    ui_focus_ring(ui, entered, entered.w / 2);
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
    if (state == ROUND_LOST)
        return;
    const bool won = state == ROUND_WON;
    const Rect row =
        mastermind_submit_action(round) == MASTERMIND_SET_CODE
            ? layout->secret_row
            : mastermind_row_rect(layout, (float)(round->guess_count - 1) + (won ? 0 : moved));
    draw_round(ui->draw, rect_inset(row, 0, 1), CONTROL_RADIUS,
               won ? color_mix(ui->theme->panel, ui->theme->good, WON_TINT) : ui->theme->tint);
}

static void draw_rows(MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    const Round *round = &scene->state.round;
    const RoundStage stage = round_stage(round);
    const float moved = ui_motion(ui, scene->passing.motions.guessed, MOTION_MS);
    draw_band(round, ui, layout, moved);
    for (int i = 0; i < layout->variant.guesses; i++) {
        const Rect row = mastermind_row_rect(layout, (float)i);
        if (i < round->guess_count)
            draw_guess(scene, ui, layout, i, i + 1 == round->guess_count ? moved : 1);
        else if (i > round->guess_count || (stage != STAGE_GUESSING && stage != STAGE_HINTING))
            draw_unused(ui, layout, row);
        draw_number(ui, layout, row, i);
    }
    if (stage != STAGE_OVER)
        draw_current(scene, ui, layout);
}

static void draw_secret(const MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    const Round *round = &scene->state.round;
    const Rect row = layout->secret_row;
    const float shown = ui_motion(ui, scene->passing.motions.ended, MOTION_SLOW_MS);
    draw_rect(ui->draw,
              (Rect){row.x + SPACE, row.y - layout->pitch * DIVIDER_RISE, row.w - 2 * SPACE, 1},
              ui->theme->border);
    if (mastermind_submit_action(round) == MASTERMIND_SET_CODE)
        return;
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
static void draw_pause(const MastermindScene *scene, Ui *ui, Rect inside) {
    draw_round(ui->draw, inside, CONTROL_RADIUS, ui->theme->sunken);
    host_pause_banner(scene->base.host, inside, MASTERMIND_PAUSE, "");
}

/* Behind the pegs and hints and clear of the rows' numbers, so that it hides nothing. */
static void draw_confetti(Particles *confetti, Ui *ui, const MastermindLayout *layout) {
    Rect room = layout->board;
    cut_left(&room, mastermind_number_rect(layout, layout->rows).w, 0);
    draw_clip_push(ui->draw, rect_inset(room, SPACE_HALF, SPACE_HALF));
    particles_draw(confetti, ui, layout->board);
    draw_clip_pop(ui->draw);
}

void mastermind_draw_board(MastermindScene *scene, Ui *ui, const MastermindLayout *layout) {
    ui_panel(ui, layout->board, NULL);
    if (scene->state.paused) {
        draw_pause(scene, ui, rect_inset(layout->board, SPACE, SPACE));
        return;
    }
    draw_confetti(&scene->passing.motions.confetti, ui, layout);
    draw_secret(scene, ui, layout);
    draw_rows(scene, ui, layout);
}
