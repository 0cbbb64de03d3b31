/* A game's place in the shell: its scene, keys, resume file and the games that Ctrl+Z can bring
 * back. The Seat owns them. The home screen has one too. */
#pragma once

#include "app/resume.h"
#include "engine/host.h"
#include "engine/keymap.h"

typedef struct App App;

struct Seat {
    Host host; /* first, so that a Host is its Seat */
    App *app;
    Keymap keys;
    Resume resume;
    bool suspended;
    ARRAY(cJSON *) earlier; /* states of games that were thrown away, the latest last */
    cJSON *saved;           /* the state that Save last wrote */
    int64_t replaced_at;
    bool just_replaced; /* and nothing has been done in the new game */
};

void seat_init(Seat *seat, App *app, const Game *game);
void seat_free(Seat *seat);

/* Made on first use, with the game of its resume file if there is one. */
Scene *seat_scene(Seat *seat);

uint32_t seat_context(const Seat *seat);
ActionState seat_action_state(const Seat *seat, int action);

/* Brings it to the front. */
void seat_show(Seat *seat);

/* False, and no release may follow, if the action is disabled. */
bool seat_press(Seat *seat, int action);
void seat_release(Seat *seat, int action);
void seat_perform(Seat *seat, int action); /* both */

/* The caller releases these: the scene's state, and that state as a save. */
cJSON *seat_state(Seat *seat);
cJSON *seat_save(Seat *seat);

/* Takes over the state of a game that has been, or is about to be, thrown away. */
void seat_keep(Seat *seat, cJSON *state);
void seat_bring_back(Seat *seat);

/* For a change of game that may fail: pass the state from before it. On success that is kept, and
 * the seat shown. */
bool seat_finish_change(Seat *seat, cJSON *before, bool succeeded);

bool seat_load(Seat *seat, const cJSON *state, Error *error);
