#include "games/mastermind/rules/row.h"

static bool is_frame(const Round *round, int frame) {
    return frame >= 0 && frame < round->variant.pegs;
}

int round_next_empty(const Round *round) {
    for (int frame = 0; frame < round->variant.pegs; frame++)
        if (round->frames[frame] == FRAME_EMPTY)
            return frame;
    return NO_FRAME;
}

static int last_filled_except(const Round *round, unsigned skipped) {
    for (int frame = round->variant.pegs - 1; frame >= 0; frame--)
        if (round->frames[frame] != FRAME_EMPTY && !(skipped >> frame & 1))
            return frame;
    return NO_FRAME;
}

int round_last_filled(const Round *round) {
    return last_filled_except(round, 0);
}

int round_target(const Round *round) {
    return round->selected != NO_FRAME ? round->selected : round_next_empty(round);
}

int round_frame_to_hold(const Round *round) {
    if (round->selected == NO_FRAME)
        return round_last_filled(round);
    return round->frames[round->selected] == FRAME_EMPTY ? NO_FRAME : round->selected;
}

bool round_is_held(const Round *round, int frame) {
    return round->held >> frame & 1;
}

bool round_is_crossed(const Round *round, int color) {
    return round->crossed >> color & 1;
}

bool round_row_code(const Round *round, Code *code) {
    if (round_next_empty(round) != NO_FRAME)
        return false;
    *code = (Code){.length = (uint8_t)round->variant.pegs};
    for (int frame = 0; frame < code->length; frame++)
        code->pegs[frame] = (uint8_t)round->frames[frame];
    return true;
}

bool round_set_frame(Round *round, int frame, int color) {
    if (round_stage(round) == STAGE_OVER || !is_frame(round, frame))
        return false;
    if (color < FRAME_EMPTY || color >= round->variant.colors)
        return false;
    round->frames[frame] = color;
    round->selected = NO_FRAME;
    if (color == FRAME_EMPTY)
        round->held &= ~(1U << frame);
    return true;
}

bool round_fill(Round *round, Code code) {
    for (int frame = 0; frame < code.length; frame++) {
        if (round->frames[frame] != code.pegs[frame])
            round->held &= ~(1U << frame);
        if (!round_set_frame(round, frame, code.pegs[frame]))
            return false;
    }
    return true;
}

int round_place(Round *round, int color) {
    const int frame = round_target(round);
    if (!round_takes_pegs(round) || color == FRAME_EMPTY)
        return NO_FRAME;
    return round_set_frame(round, frame, color) ? frame : NO_FRAME;
}

int round_clear(Round *round) {
    int frame = round->selected;
    if (frame == NO_FRAME || round->frames[frame] == FRAME_EMPTY)
        frame = last_filled_except(round, round->held);
    if (frame == NO_FRAME)
        frame = round_last_filled(round);
    if (!round_takes_pegs(round))
        return NO_FRAME;
    return round_set_frame(round, frame, FRAME_EMPTY) ? frame : NO_FRAME;
}

bool round_select(Round *round, int frame) {
    if (frame != NO_FRAME && (!round_takes_pegs(round) || !is_frame(round, frame)))
        return false;
    round->selected = frame;
    return true;
}

bool round_swap(Round *round, int a, int b) {
    if (!round_takes_pegs(round) || !is_frame(round, a) || !is_frame(round, b))
        return false;
    const int color = round->frames[a];
    round->frames[a] = round->frames[b];
    round->frames[b] = color;

    /* Two bits that differ are swapped by flipping both. */
    if (round_is_held(round, a) != round_is_held(round, b))
        round->held ^= 1U << a | 1U << b;
    round->selected = NO_FRAME;
    return true;
}

bool round_toggle_hold(Round *round, int frame) {
    if (round_stage(round) != STAGE_GUESSING || !is_frame(round, frame) ||
        round->frames[frame] == FRAME_EMPTY)
        return false;
    round->held ^= 1U << frame;
    return true;
}

bool round_toggle_cross(Round *round, int color) {
    if (round_stage(round) != STAGE_GUESSING || color < 0 || color >= round->variant.colors)
        return false;
    round->crossed ^= 1U << color;
    return true;
}
