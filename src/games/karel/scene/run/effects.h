/* How what Karel does is seen and heard, whether the program or the player does it. It holds no
 * memory, and none of it is saved. Zeroed, all is still. */
#pragma once

#include "engine/host.h"
#include "games/karel/machine/machine.h"
#include "ui/particles.h"

typedef struct {
    int from; /* the corner that the last move left */
    int to;   /* and the one that it reached */
    int64_t moved_at;
    int move_ms;
    int64_t bumped_at;
    Particles confetti;
} KarelEffects;

/* `from` is Karel's corner before the action, and `ms` the time until the next one: quick actions
 * are silent. */
void karel_effect_action(KarelEffects *effects, Host *host, MachineAction action, int from, int to,
                         int ms);
void karel_effect_bump(KarelEffects *effects, Host *host);
void karel_effect_crash(KarelEffects *effects, Host *host);
void karel_effect_finish(Host *host, bool missed_goal);
void karel_effect_goal(KarelEffects *effects, Host *host);
