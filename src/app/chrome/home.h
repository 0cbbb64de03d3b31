/* The home screen: a card for each game, and today's games below them. It is a scene like a
 * game's, with nothing to save. */
#pragma once

#include "app/chrome/home_card.h"

extern const Game HOME_SCREEN;

typedef enum {
    HOME_CHOSE_NOTHING,
    HOME_CHOSE_GAME,
    HOME_CHOSE_NEXT_STEP, /* of that game: see Standing.next */
    HOME_CHOSE_DAILY,     /* of that game */
    HOME_CHOSE_NEXT_DAILY,
    HOME_CHOSE_CALENDAR,
    HOME_CHOSE_COPY,
} HomeChoiceKind;

typedef struct {
    HomeChoiceKind kind;
    int game;
} HomeChoice;

/* `game` is a position in the table of games. The owner fills the cards in, and gives the date. */
HomeCard *home_card(Scene *scene, int game);
void home_set_today(Scene *scene, int day);

/* Moves the choice to that game's card, or to the next of today's games. */
void home_select(Scene *scene, int game);
void home_select_today(Scene *scene);

/* What the player has chosen, once. */
HomeChoice home_take_choice(Scene *scene);
