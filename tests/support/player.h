/* Plays the whole program without a window: the real shell, input path and scenes, on a clock that
 * the test moves. Each step is followed by a frame. Saves go to a folder of the Player's own. */
#pragma once

#include "engine/host.h"
#include "support/test.h"

typedef struct Player Player;

/* With the arguments of a command line, such as player_start("tetris", "--seed", "1"), or NULL for
 * the home screen. */
#define player_start(...) player_start_with((const char *const[]){__VA_ARGS__, NULL})
Player *player_start_with(const char *const *arguments);
Player *player_start_in(const char *saves_folder, const char *const *arguments);

/* Quits, and starts again at the home screen with the same saves folder. */
void player_restart(Player *player);
void player_quit(Player *player);

/* Keys as key_parse reads them, with ", " between: player_press(player, "Left, Left, Ctrl+S"). */
void player_press(Player *player, const char *keys);
void player_hold(Player *player, const char *key);
void player_release(Player *player, const char *key);
void player_type(Player *player, const char *text);
void player_send(Player *player, Event event);

void player_click(Player *player, Vec at);
void player_drag(Player *player, Vec from, Vec to);

/* On the topmost label that is exactly this. */
void player_click_text(Player *player, const char *text);
void player_menu(Player *player, const char *path); /* "Options/Difficulty/Hard" */
void player_drop(Player *player, const char *path);
void player_resize(Player *player, int width, int height);

/* Lets time pass, with a frame whenever the program asks for one. */
void player_wait(Player *player, int ms);
void player_stall(Player *player, int ms); /* with no frame until the end */

/* Lets workers finish and time pass until the text shows. The test's clock does not move while a
 * worker runs, so runs are repeatable. Fails the test after a minute of real time. */
void player_wait_for_text(Player *player, const char *part);

/* The labels of the last frame, one on each line. */
const char *player_screen(Player *player);
bool player_sees(Player *player, const char *part);
Vec player_find_text(Player *player, const char *text);
#define assert_sees(player, part) assert_contains(player_screen(player), (part))

bool player_is_at_rest(const Player *player); /* no frame is asked for */
int player_sounds(const Player *player);      /* how many have been played */
const Sound *player_last_sound(const Player *player);

struct App *player_app(Player *player);
Scene *player_scene(Player *player);      /* the one in front; NULL at home */
const char *player_state(Player *player); /* what it would save, as JSON */
const char *player_saves_folder(const Player *player);

/* json_at on what `show --json` would print for the game in front. */
const char *player_show(Player *player, const char *path);

/* Through the dialogs. */
void player_save(Player *player, const char *name);
void player_load(Player *player, const char *name);
