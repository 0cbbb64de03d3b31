#include "games/karel/scene/effects.h"

enum {
    QUICKEST_SOUND_MS = 100,
    CONFETTI_PIECES = 70,
};

static const Sound ACTION_SOUNDS[] = {
    [ACTION_MOVE] = {{{WAVE_TRIANGLE, 0, 45, 220, 260, 0.14F}}},
    [ACTION_TURN] = {{{WAVE_SINE, 0, 40, 330, 300, 0.08F}}},
    [ACTION_PICK] = {{{WAVE_SINE, 0, 90, 620, 930, 0.2F}}},
    [ACTION_PUT] = {{{WAVE_SINE, 0, 90, 780, 520, 0.2F}}},
    [ACTION_PAINT] = {{{WAVE_NOISE, 0, 80, 3000, 1800, 0.08F}}},
};
static const Sound BUMP = {{{WAVE_TRIANGLE, 0, 70, 130, 90, 0.25F}}};
static const Sound CRASH = {
    {{WAVE_NOISE, 0, 140, 900, 300, 0.2F}, {WAVE_TRIANGLE, 0, 260, 180, 70, 0.3F}}};
static const Sound FINISH = {
    {{WAVE_SINE, 0, 110, 523, 523, 0.2F}, {WAVE_SINE, 100, 180, 659, 659, 0.2F}}};
static const Sound MISS = {
    {{WAVE_SINE, 0, 130, 392, 392, 0.2F}, {WAVE_SINE, 130, 220, 311, 311, 0.2F}}};
static const Sound GOAL = {{{WAVE_TRIANGLE, 0, 120, 523, 523, 0.22F},
                            {WAVE_TRIANGLE, 90, 120, 659, 659, 0.22F},
                            {WAVE_TRIANGLE, 180, 120, 784, 784, 0.22F},
                            {WAVE_TRIANGLE, 270, 300, 1047, 1047, 0.22F}}};

void karel_effect_action(KarelEffects *effects, Host *host, MachineAction action, int from, int to,
                         int ms) {
    if (action == ACTION_MOVE) {
        effects->from = from;
        effects->to = to;
        effects->moved_at = ms > 0 ? host->ui->now : 0;
        effects->move_ms = CLAMP(ms, 1, MOTION_SLOW_MS);
    }
    if (action != ACTION_NONE && ms >= QUICKEST_SOUND_MS)
        host_play(host, &ACTION_SOUNDS[action]);
}

void karel_effect_bump(KarelEffects *effects, Host *host) {
    effects->bumped_at = host->ui->now;
    host_play(host, &BUMP);
}

void karel_effect_crash(KarelEffects *effects, Host *host) {
    effects->bumped_at = host->ui->now;
    host_play(host, &CRASH);
}

void karel_effect_finish(Host *host, bool missed_goal) {
    host_play(host, missed_goal ? &MISS : &FINISH);
}

void karel_effect_goal(KarelEffects *effects, Host *host) {
    particles_burst(&effects->confetti, BURST_CONFETTI, (Rect){0, 0, 1, 0.5F}, CONFETTI_PIECES);
    host_play(host, &GOAL);
}
