#include "games/mastermind/scene/layout.h"

static const float PALETTE_WIDTH = 144;
static const float SIDE_WIDTH = 264;
static const float NARROWEST_BOARD = 280;

/* A shorter game leaves room over, rather than have giant pegs. */
static const float FEWEST_ROWS = 10;

/* Shares of the pitch. */
static const float PEG = 0.81F;
static const float PEG_STEP = 0.96F;
static const float HINT = 0.62F;
static const float HINT_STEP = 0.85F;
static const float NUMBER_ROOM = 0.92F;
static const float NUMBER_WIDTH = 0.54F;
static const float HINT_GAP = 0.31F;
static const float ROW_END = 0.17F;
static const float DIVIDER_ROOM = 0.23F;

static float row_width_in_pitches(Variant variant) {
    return NUMBER_ROOM + (float)variant.pegs * PEG_STEP + HINT_GAP + 2 * HINT_STEP + ROW_END;
}

static float largest_pitch(Rect room, Variant variant) {
    const float rows = fmaxf((float)variant.guesses, FEWEST_ROWS) + DIVIDER_ROOM + 1;
    const float width = room.w - PALETTE_WIDTH - SIDE_WIDTH - 2 * SPACE_GAP - 2 * SPACE;
    const float height = room.h - SPACE - SPACE_HALF;
    return fminf(height / rows, width / row_width_in_pitches(variant));
}

MastermindLayout mastermind_layout(const Ui *ui, Rect area, Variant variant) {
    const Rect room = rect_inset(area, SPACE_MARGIN, SPACE_MARGIN);
    MastermindLayout layout = {.variant = variant};
    layout.pitch = draw_floor(ui->draw, largest_pitch(room, variant));
    layout.peg = draw_snap(ui->draw, layout.pitch * PEG);
    layout.peg_step = draw_snap(ui->draw, layout.pitch * PEG_STEP);

    const float row_width = round_to_even(layout.pitch * row_width_in_pitches(variant));
    const float board_width = fmaxf(row_width + 2 * SPACE, NARROWEST_BOARD);
    const float width = PALETTE_WIDTH + board_width + SIDE_WIDTH + 2 * SPACE_GAP;
    Rect rest = layout_center(room, width, room.h);
    layout.palette = cut_left(&rest, PALETTE_WIDTH, SPACE_GAP);
    layout.board = cut_left(&rest, board_width, SPACE_GAP);
    layout.side = rest;

    const float rows_height = layout.pitch * (float)variant.guesses;
    const float spare = room.h - rows_height - layout.pitch * (1 + DIVIDER_ROOM);
    const float padding = fminf(floorf(spare / 2), SPACE_GAP);
    Rect inside = layout_center(layout.board, row_width, room.h - 2 * padding);
    layout.rows = cut_top(&inside, rows_height, 0);
    layout.secret_row = cut_bottom(&inside, layout.pitch, 0);
    return layout;
}

Rect mastermind_row_rect(const MastermindLayout *layout, float index) {
    const Rect rows = layout->rows;
    return (Rect){rows.x, rows.y + index * layout->pitch, rows.w, layout->pitch};
}

Rect mastermind_current_rect(const MastermindLayout *layout, const Round *round) {
    if (round_wants_code(round))
        return layout->secret_row;
    return mastermind_row_rect(layout, (float)round->guess_count);
}

Rect mastermind_number_rect(const MastermindLayout *layout, Rect row) {
    const float right = row.x + layout->pitch * NUMBER_WIDTH;
    return (Rect){layout->board.x, row.y, right - layout->board.x, row.h};
}

static Rect square_in_row(Rect row, float left, float side) {
    return (Rect){row.x + left, row.y + floorf((row.h - side) / 2), side, side};
}

static float frame_left(const MastermindLayout *layout, int frame) {
    return roundf(layout->pitch * NUMBER_ROOM) + (float)frame * layout->peg_step;
}

Rect mastermind_frame_rect(const MastermindLayout *layout, Rect row, int frame) {
    return square_in_row(row, frame_left(layout, frame), layout->peg);
}

Rect mastermind_hint_rect(const MastermindLayout *layout, Rect row, HintKind kind) {
    const float beyond = roundf(layout->pitch * (HINT_GAP + (float)kind * HINT_STEP));
    const float radius = ceilf(layout->pitch * HINT / 2 - 0.5F);
    return square_in_row(row, frame_left(layout, layout->variant.pegs) + beyond, 2 * radius);
}
