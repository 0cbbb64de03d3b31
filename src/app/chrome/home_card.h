/* A game's card on the home screen: its picture, where the player stands, and the way in. */
#pragma once

#include "engine/game.h"

enum { HOME_CARD_SCORES = 20 };

typedef struct {
    bool waiting; /* a game is in progress */
    Label progress;

    /* These come from the disk. `known` is cleared whenever the screen comes back to the front. */
    bool known;
    Standing standing;
    int64_t scores[HOME_CARD_SCORES]; /* of Standing.graph */
    int score_count;
} HomeCard;

typedef enum { CARD_UNTOUCHED, CARD_PLAY, CARD_NEXT_STEP } CardTouch;

/* With a picture of the best shape. It can do with less. */
float home_card_height(float width);

/* Whether it offers Standing.next: not to a newcomer, and not in place of a game in progress. */
bool home_card_has_next_step(const HomeCard *card);

CardTouch home_card_draw(const HomeCard *card, const Game *game, Ui *ui, Rect rect, bool chosen);
