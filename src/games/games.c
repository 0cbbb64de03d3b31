#include "games/games.h"

#include "base/str.h"
#include "games/karel/game.h"
#include "games/mastermind/game.h"
#include "games/maze/game.h"
#include "games/tetris/game.h"

static const Game *const GAMES[] = {
    &MAZE_GAME,
    &TETRIS_GAME,
    &MASTERMIND_GAME,
    &KAREL_GAME,
};

int games_count(void) {
    return COUNT_OF(GAMES);
}
const Game *games_get(int index) {
    return GAMES[index];
}

int games_find(const char *id) {
    for (int i = 0; i < games_count(); i++) {
        if (string_equal(GAMES[i]->id, id))
            return i;
    }
    return -1;
}

int games_find_for_save(const char *id, Error *error) {
    const int index = games_find(id);
    if (index < 0)
        error_set(error, "this is a save of \"%s\", which is no game of this Quadrille", id);
    return index;
}
