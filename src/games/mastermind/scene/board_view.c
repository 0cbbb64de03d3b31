#include "games/mastermind/scene/board_view.h"

#include "games/mastermind/scene/actions.h"

/* Shares of the pitch. */
static const float DOT_RADIUS = 0.06F;
static const float SHAKE_REACH = 0.14F;
static const float NUMBER_SIZE = 0.25F;
static const float DIVIDER_RISE = 0.1F;

static const float SHAKE_SWINGS = 3;
static const float WON_TINT = 0.11F;
static const float FADED_STRENGTH = 0.3F;

static void draw_number(Ui *ui, const MastermindLayout *layout, Rect row, int index) {
    const float size = fmaxf(ui_font(STYLE_SMALL).size, roundf(layout->pitch * NUMBER_SIZE));
    const Font font = {.face = FACE_REGULAR, .size = size, .tabular = true};
    ui_label_font(ui, mastermind_number_rect(layout, row), font, ALIGN_RIGHT, ui->theme->muted,
                  format_label("%d", index + 1).text);
}

static void draw_hints(Ui *ui, const MastermindLayout *layout, Rect row, Hints hints, float shown) {
    const Rect black = mastermind_hint_rect(layout, row, HINT_BLACK);
    const Rect grey = mastermind_hint_rect(layout, row, HINT_GREY);
    mastermind_draw_hint(ui, black, HINT_BLACK, hints.black, shown);
    mastermind_draw_hint(ui, grey, HINT_GREY, hints.grey, shown);
}

static Label meaning_of(Variant variant, HintKind kind, int count) {
    const bool right = kind == HINT_BLACK;
    const char *place = right ? "right" : "wrong";
    if (!variant.digits) {
        const Label pegs = format_counted(count, "peg", "pegs");
        return format_label("%s of the right color in the %s place", pegs.text, place);
    }
    const Label name = format_counted(count, right ? "bull" : "cow", right ? "bulls" : "cows");
    return format_label("%s: in the code, and in the %s place", name.text, place);
}

/* Says in a tooltip what the number means. Returns whether it was clicked. */
static bool explain_hint(Ui *ui, const MastermindLayout *layout, Rect row, HintKind kind,
                         int count) {
    const Touch touch = ui_area(ui, "given hint", mastermind_hint_rect(layout, row, kind), 0);
    const Label meaning = meaning_of(layout->variant, kind, count);
    ui_tooltip(ui, meaning.text);
    return touch.clicked;
}

/* A click anywhere on an earlier row copies it, and its pegs can be dragged one by one. */
static Move touch_earlier_row(const BoardView *view, Ui *ui, Rect row, Code code) {
    Touch touch = ui_area(ui, "earlier row", row, 0);
    /* The tip lies over the next row, so it makes way for the pegs there. */
    if (!touch.held && round_last_filled(&view->state->round) == NO_FRAME)
        ui_tooltip(ui, "Click to copy this row, or drag a peg from it.");
    if (touch.hovered)
        draw_round(ui->draw, rect_inset(row, 0, 1), CONTROL_RADIUS, ui->theme->sunken);
    PegSource source = {
        .color = FRAME_EMPTY,
        .frame = NO_FRAME,
        .on_click = {.kind = MOVE_FILL, .code = code},
        .on_right_click = {.kind = MOVE_DISMISS},
    };
    for (int frame = 0; frame < code.length; frame++)
        if (rect_contains(mastermind_frame_rect(view->layout, row, frame), touch.origin))
            source.color = code.pegs[frame];

    /* A peg that was dragged along its own row has not been clicked. */
    if (fabsf(touch.pointer.x - touch.origin.x) >= view->layout->peg / 2)
        touch.clicked = false;
    return mastermind_follow_peg(view->drag, ui, &touch, &source);
}

/* The row that the coach warns of, or one to which the maker gave wrong hints. */
static bool is_flagged(const BoardView *view, int index) {
    const Round *round = &view->state->round;
    if (round->mode != ROUND_MAKER)
        return index == view->warned_row;
    return round_stage(round) == STAGE_OVER && !clue_fits(round->guesses[index], round->secret);
}

static Move draw_guess(const BoardView *view, Ui *ui, int index, float shown) {
    const MastermindLayout *layout = view->layout;
    const Round *round = &view->state->round;
    const Guess *guess = &round->guesses[index];
    const Rect row = mastermind_row_rect(layout, (float)index);
    const bool guessing = round_stage(round) == STAGE_GUESSING;
    const Move move = guessing ? touch_earlier_row(view, ui, row, guess->code) : (Move){0};
    if (is_flagged(view, index)) {
        draw_round(ui->draw, rect_inset(row, 0, 1), CONTROL_RADIUS, ui->theme->bad_tint);
        draw_outline(ui->draw, rect_inset(row, 0, 1), CONTROL_RADIUS, 2, ui->theme->bad);
    } else if (view->cited_rows >> index & 1) {
        draw_outline(ui->draw, rect_inset(row, 0, 1), CONTROL_RADIUS, 2, ui->theme->accent);
    }
    for (int frame = 0; frame < guess->code.length; frame++) {
        const Rect rect = mastermind_frame_rect(layout, row, frame);
        const int color = guess->code.pegs[frame];
        const bool faded = guessing && round_is_crossed(round, color);
        mastermind_draw_peg(ui, round->variant.digits, rect, color, faded ? FADED_STRENGTH : 1);
    }
    draw_hints(ui, layout, row, guess->hints, shown);
    const bool black_clicked = explain_hint(ui, layout, row, HINT_BLACK, guess->hints.black);
    const bool grey_clicked = explain_hint(ui, layout, row, HINT_GREY, guess->hints.grey);
    if (guessing && (black_clicked || grey_clicked))
        return (Move){.kind = MOVE_FILL, .code = guess->code};
    return move;
}

static void draw_empty_frame(Ui *ui, Rect rect, bool next) {
    draw_round(ui->draw, rect, rect.w * PEG_ROUNDNESS, ui->theme->panel);
    draw_outline(ui->draw, rect, rect.w * PEG_ROUNDNESS, next ? 2 : 1,
                 next ? ui->theme->accent : ui->theme->muted);
}

static Move touch_frame(const BoardView *view, Ui *ui, Rect rect, int frame) {
    const Round *round = &view->state->round;
    const Touch touch = ui_area(ui, "frame", rect, 0);
    const PegSource source = {
        .color = round->frames[frame],
        .frame = frame,
        .on_click = {.kind = MOVE_SELECT, .frame = round->selected == frame ? NO_FRAME : frame},
        .on_right_click = {.kind = MOVE_HOLD, .frame = frame},
    };
    return mastermind_follow_peg(view->drag, ui, &touch, &source);
}

static Move draw_frame(const BoardView *view, Ui *ui, Rect rect, int frame) {
    const Round *round = &view->state->round;
    const bool open = round_takes_pegs(round);
    const Move move = open ? touch_frame(view, ui, rect, frame) : (Move){0};
    const bool lifted = view->drag->active && view->drag->from == frame;
    const int color = round->frames[frame];
    const float shown = ui_motion(ui, view->motions->placed[frame], MOTION_QUICK_MS);
    if (color == FRAME_EMPTY)
        draw_empty_frame(ui, rect, open && frame == round_target(round));
    else if (lifted)
        mastermind_draw_peg(ui, round->variant.digits, rect, color, FADED_STRENGTH);
    else
        mastermind_draw_arriving_peg(ui, round->variant.digits, rect, color, shown);
    if (color != FRAME_EMPTY && frame == round->selected)
        ui_focus_ring(ui, rect, rect.w * PEG_ROUNDNESS);
    return move;
}

/* The maker's hints as far as they are entered, with a ring round the one that the keys change. */
static void draw_answer(const BoardView *view, Ui *ui, Rect row) {
    const HintKind kind = view->state->answer_grey ? HINT_GREY : HINT_BLACK;
    const Rect entered = mastermind_hint_rect(view->layout, row, kind);
    draw_hints(ui, view->layout, row, view->state->answer, 1);
    ui_focus_ring(ui, entered, entered.w / 2);
}

static Move draw_current_row(const BoardView *view, Ui *ui) {
    const MastermindLayout *layout = view->layout;
    const Round *round = &view->state->round;
    const float shaken = ui_motion(ui, view->motions->refused, MOTION_SLOW_MS);
    Rect row = mastermind_current_rect(layout, round);
    if (shaken < 1)
        row.x += sinf(shaken * SHAKE_SWINGS * PI) * SHAKE_REACH * layout->pitch;
    Move move = {0};
    for (int frame = 0; frame < round->variant.pegs; frame++) {
        const Rect rect = mastermind_frame_rect(layout, row, frame);
        move = move_either(move, draw_frame(view, ui, rect, frame));
    }
    for (int frame = 0; frame < round->variant.pegs; frame++)
        if (round_is_held(round, frame))
            mastermind_draw_padlock(ui, mastermind_frame_rect(layout, row, frame));
    if (round_stage(round) == STAGE_HINTING)
        draw_answer(view, ui, row);
    return move;
}

static void draw_unused_row(Ui *ui, const MastermindLayout *layout, Rect row) {
    const float radius = fmaxf(2, layout->pitch * DOT_RADIUS);
    for (int frame = 0; frame < layout->variant.pegs; frame++) {
        const Vec center = rect_center(mastermind_frame_rect(layout, row, frame));
        draw_disc(ui->draw, center, radius, ui->theme->border);
    }
}

/* The band behind the current row, or behind the one that won. */
static void draw_band(const Round *round, Ui *ui, const MastermindLayout *layout, float moved) {
    if (round_state(round) == ROUND_LOST)
        return;
    const float last_guess = (float)(round->guess_count - 1);
    Rect row = mastermind_row_rect(layout, last_guess + moved);
    Color color = ui->theme->tint;
    if (round_state(round) == ROUND_WON) {
        row = mastermind_row_rect(layout, last_guess);
        color = color_mix(ui->theme->panel, ui->theme->good, WON_TINT);
    } else if (round_wants_code(round)) {
        row = layout->secret_row;
    }
    draw_round(ui->draw, rect_inset(row, 0, 1), CONTROL_RADIUS, color);
}

static Move draw_rows(const BoardView *view, Ui *ui) {
    const MastermindLayout *layout = view->layout;
    const Round *round = &view->state->round;
    const RoundStage stage = round_stage(round);
    const bool next_row_in_use = stage == STAGE_GUESSING || stage == STAGE_HINTING;
    const float moved = ui_motion(ui, view->motions->guessed, MOTION_MS);
    draw_band(round, ui, layout, moved);
    Move move = {0};
    for (int i = 0; i < layout->variant.guesses; i++) {
        const Rect row = mastermind_row_rect(layout, (float)i);
        const float shown = i == round->guess_count - 1 ? moved : 1;
        if (i < round->guess_count)
            move = move_either(move, draw_guess(view, ui, i, shown));
        else if (i > round->guess_count || !next_row_in_use)
            draw_unused_row(ui, layout, row);
        draw_number(ui, layout, row, i);
    }
    if (stage != STAGE_OVER)
        move = move_either(move, draw_current_row(view, ui));
    return move;
}

static void draw_secret(const BoardView *view, Ui *ui) {
    const MastermindLayout *layout = view->layout;
    const Round *round = &view->state->round;
    const Rect row = layout->secret_row;
    const Rect divider = {row.x + SPACE, row.y - layout->pitch * DIVIDER_RISE, row.w - 2 * SPACE,
                          1};
    const float shown = ui_motion(ui, view->motions->ended, MOTION_SLOW_MS);
    draw_rect(ui->draw, divider, ui->theme->border);
    if (round_wants_code(round))
        return;
    for (int frame = 0; frame < round->variant.pegs; frame++) {
        const Rect rect = mastermind_frame_rect(layout, row, frame);
        if (round_state(round) != ROUND_PLAYING) {
            mastermind_draw_arriving_peg(ui, round->variant.digits, rect, round->secret.pegs[frame],
                                         shown);
            continue;
        }
        draw_round(ui->draw, rect, rect.w * PEG_ROUNDNESS, ui->theme->sunken);
        ui_label_font(ui, rect, mastermind_piece_font(rect.w), ALIGN_CENTER, ui->theme->muted, "?");
    }
}

/* The rows are hidden, since the clock stands still. */
static void draw_pause(Host *host, Rect inside) {
    draw_round(host->ui->draw, inside, CONTROL_RADIUS, host->ui->theme->sunken);
    host_pause_banner(host, inside, MASTERMIND_PAUSE);
}

/* Behind the pegs and hints and clear of the rows' numbers, so that it hides nothing. */
static void draw_confetti(Particles *confetti, Ui *ui, const MastermindLayout *layout) {
    Rect room = layout->board;
    cut_left(&room, mastermind_number_rect(layout, layout->rows).w, 0);
    draw_clip_push(ui->draw, rect_inset(room, SPACE_HALF, SPACE_HALF));
    particles_draw(confetti, ui, layout->board);
    draw_clip_pop(ui->draw);
}

Move mastermind_draw_board(const BoardView *view, Host *host) {
    Ui *ui = host->ui;
    ui_panel(ui, view->layout->board, NULL);
    if (view->state->paused) {
        draw_pause(host, rect_inset(view->layout->board, SPACE, SPACE));
        return (Move){0};
    }
    draw_confetti(&view->motions->confetti, ui, view->layout);
    draw_secret(view, ui);
    return draw_rows(view, ui);
}
