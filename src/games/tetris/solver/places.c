#include "games/tetris/solver/places.h"

static Field shifted(Field field, int shift) {
    return shift >= 0 ? field << shift : field >> -shift;
}

/* As in reach.c, a turn moves the corner of the bounds by the difference of the shapes' shifts. */
static PlaceTurn make_turn(const BitBrick *brick, int from, TetrisTurn turn) {
    const TetrisKicks tries = brick->kind->kicks(from, turn);
    PlaceTurn made = {.to = (from + (int)turn) % BRICK_FACINGS, .count = tries.count};
    const BitShape *before = &brick->shapes[from];
    const BitShape *after = &brick->shapes[made.to];
    for (int i = 0; i < tries.count; i++) {
        const int right = after->shift_x - before->shift_x + tries.kicks[i].right;
        const int up = after->shift_y - before->shift_y + tries.kicks[i].up;
        made.kicks[i] = (PlaceKick){
            .shift = up * FIELD_COLS + right,
            .inside = field_columns(-right, FIELD_COLS - after->width - right),
            .beyond = ~field_rows(FIELD_ROWS - MAX(up, 0)),
        };
    }
    return made;
}

void places_init(Places *places, const TetrisBrickVtable *kind, int height) {
    *places =
        (Places){.brick = bit_brick_make(kind, TETRIS_TURNING_SRS), .sky = ~field_rows(height)};
    for (int i = 0; i < BRICK_FACINGS; i++) {
        const BitShape *shape = &places->brick.shapes[i];
        PlaceFacing *facing = &places->facings[i];
        facing->cells = field_of_shape(shape);
        facing->inside = field_columns(0, FIELD_COLS - shape->width);
        facing->low = field_rows(MAX(height - shape->height + 1, 0));
        for (int up = 0; up < height; up++)
            facing->shadow |= facing->cells << (up * FIELD_COLS);
        int count = 0;
        for (Field rest = facing->cells; rest; rest &= rest - 1)
            facing->offsets[count++] = field_lowest(rest);
        facing->turns[0] = make_turn(&places->brick, i, TETRIS_CLOCKWISE);
        facing->turns[1] = make_turn(&places->brick, i, TETRIS_ANTICLOCKWISE);
    }
}

/* Left, right and down, until nothing is added. The masks stop a step from going round the end of
 * one row into the next. */
static Field slide(Field reached, Field free) {
    const Field to_left = free & field_columns(0, FIELD_COLS - 2);
    const Field to_right = free & field_columns(1, FIELD_COLS - 1);
    for (Field before = 0; reached != before;) {
        before = reached;
        reached |= (reached >> FIELD_COLS) & free;
        reached |= ((reached >> 1) & to_left) | ((reached << 1) & to_right);
    }
    return reached;
}

/* A place takes the first kick that fits, so each kick gets only the places that are left over. */
static Field turn_from(const PlaceTurn *turn, Field from, Field free) {
    Field turned = 0;
    for (int i = 0; i < turn->count && from; i++) {
        const PlaceKick *kick = &turn->kicks[i];
        const Field taking = from & kick->inside & (shifted(free, -kick->shift) | kick->beyond);
        turned |= shifted(taking, kick->shift);
        from &= ~taking;
    }
    return turned & free;
}

/* A flood fill over sets of places: each facing's places slide, and those that are new turn into
 * the facings beside it. */
void places_reach(const Places *places, Field field, Field reached[BRICK_FACINGS]) {
    Field free[BRICK_FACINGS];
    Field turned[BRICK_FACINGS] = {0};
    for (int i = 0; i < BRICK_FACINGS; i++) {
        free[i] = places_free(&places->facings[i], field);
        reached[i] = free[i] & places->sky;
    }
    for (int i = 0, quiet = 0; quiet < BRICK_FACINGS; i = (i + 1) % BRICK_FACINGS, quiet++) {
        if (reached[i] == turned[i])
            continue;
        quiet = 0;
        reached[i] = slide(reached[i], free[i]);
        for (int way = 0; way < 2; way++) {
            const PlaceTurn *turn = &places->facings[i].turns[way];
            reached[turn->to] |= turn_from(turn, reached[i] & ~turned[i], free[turn->to]);
        }
        turned[i] = reached[i];
    }
    for (int i = 0; i < BRICK_FACINGS; i++)
        reached[places->brick.shapes[i].canonical] |= reached[i];
}
