/* The home screen, with a card for each game. It is a scene like a game's, with nothing to save. */
#pragma once

#include "engine/game.h"

extern const Game HOME_SCREEN;

/* Where a game stands, for its owner to fill in. */
typedef struct {
    bool waiting; /* a game is in progress */
    Label progress;
    bool record_known; /* cleared whenever the screen comes back to the front */
    Standing standing;
} HomeCard;

/* `game` is a position in the table of games. */
HomeCard *home_card(Scene *scene, int game);
void home_select(Scene *scene, int game);

/* The game that the player has chosen to play, once; else -1. */
int home_take_choice(Scene *scene);
