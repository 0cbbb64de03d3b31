/* Keeps the records in step with the game on the board: what the profile has seen, the lifetime
 * figures, the leader board and the shell's reports. A GameRecord is a plain value. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/save.h"

typedef struct {
    uint64_t position; /* as the profile last heard of it */
    bool began;        /* the shell has been told so */
    bool ended;
} GameRecord;

/* For a round that has been dealt or loaded. */
GameRecord mastermind_record_open(Host *host, Round *round);

/* Call after anything that may have told the player something, or ended the game. */
void mastermind_record_update(GameRecord *record, Host *host, MastermindState *state);

/* Call before another game takes this one's place. */
void mastermind_record_leave(const GameRecord *record, Host *host, const MastermindState *state,
                             const Round *next);
