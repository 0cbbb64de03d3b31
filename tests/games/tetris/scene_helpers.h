/* Playing Tetris through the shell in tests. */
#pragma once

#include "games/tetris/rules_helpers.h"
#include "games/tetris/scene/scene.h"
#include "support/player.h"

#define assert_shows(player, path, value) \
    assert_string_equal(player_show((player), (path)), (value))
#define assert_falling(player, cells) \
    assert_string_equal(tetris_test_cells(&game_in(player)->falling), (cells))

static inline TetrisScene *scene_in(Player *player) {
    return (TetrisScene *)player_scene(player);
}

/* The first of those on the screen; in Versus the second follows it. */
static inline const TetrisGame *game_in(Player *player) {
    return tetris_scene_match(scene_in(player))->games;
}

/* Waits out the time in which a hard drop would be taken for a slip. */
static inline void drop(Player *player) {
    player_wait(player, 130);
    player_press(player, "Enter");
}

static inline void play_to_the_end(Player *player) {
    while (!game_in(player)->over)
        drop(player);
    player_wait(player, 3000);
}
