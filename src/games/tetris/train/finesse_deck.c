#include "games/tetris/train/finesse_deck.h"

#include "games/tetris/train/spin_search.h"

#include <string.h>

/* How many targets on a missed one comes back. */
enum {
    SOON = 3,
    LATER = 12,
};

TetrisBrick finesse_target(int number) {
    for (int kind = 0;; kind++) {
        const BitBrick brick = spin_brick(TETRIS_BRICKS[kind]);
        for (int facing = 0; facing < BRICK_FACINGS; facing++) {
            const BitShape *shape = &brick.shapes[facing];
            const int columns = shape->canonical == facing ? TRAIN_COLS - shape->width + 1 : 0;
            const BitPlace place = {.x = (uint8_t)number, .facing = (uint8_t)facing};
            if (number < columns)
                return bit_place_brick(&brick, place, TRAIN_ROWS);
            number -= columns;
        }
    }
}

void finesse_deck_fill(FinesseDeck *deck, Random *random) {
    if (deck->count > LATER)
        return;
    int *added = deck->targets + deck->count;
    for (int i = 0; i < FINESSE_TARGETS; i++)
        added[i] = i;
    random_shuffle(random, added, FINESSE_TARGETS, sizeof added[0]);
    deck->count += FINESSE_TARGETS;
}

void finesse_deck_pass(FinesseDeck *deck) {
    deck->count--;
    memmove(deck->targets, deck->targets + 1, (size_t)deck->count * sizeof deck->targets[0]);
}

/* A full deck loses its last target. */
static void put_back(FinesseDeck *deck, int at) {
    deck->count = MIN(deck->count + 1, FINESSE_DECK_SIZE);
    int *place = deck->targets + at;
    memmove(place + 1, place, (size_t)(deck->count - 1 - at) * sizeof *place);
    *place = deck->targets[0];
}

void finesse_deck_miss(FinesseDeck *deck) {
    put_back(deck, SOON);
    put_back(deck, LATER);
}

TrainPosition finesse_deck_position(const FinesseDeck *deck) {
    TrainPosition position = train_position_empty();
    for (int i = 0; i <= TETRIS_QUEUE_LENGTH; i++)
        position.bricks[i] = finesse_target(deck->targets[i]).vtable->letter;
    return position;
}
