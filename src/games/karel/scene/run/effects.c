#include "games/karel/scene/run/effects.h"

enum {
    QUICKEST_SOUND_MS = 100,
    CONFETTI_PIECES = 70,
};

static const Sound ACTION_SOUNDS[] = {
    [ACTION_MOVE] = {.tones = {{.wave = WAVE_TRIANGLE,
                                .length_ms = 45,
                                .from_hz = 220,
                                .to_hz = 260,
                                .volume = 0.14F}}},
    [ACTION_TURN] = {.tones = {{.wave = WAVE_SINE,
                                .length_ms = 40,
                                .from_hz = 330,
                                .to_hz = 300,
                                .volume = 0.08F}}},
    [ACTION_PICK] = {.tones = {{.wave = WAVE_SINE,
                                .length_ms = 90,
                                .from_hz = 620,
                                .to_hz = 930,
                                .volume = 0.2F}}},
    [ACTION_PUT] = {.tones = {{.wave = WAVE_SINE,
                               .length_ms = 90,
                               .from_hz = 780,
                               .to_hz = 520,
                               .volume = 0.2F}}},
    [ACTION_PAINT] = {.tones = {{.wave = WAVE_NOISE,
                                 .length_ms = 80,
                                 .from_hz = 3000,
                                 .to_hz = 1800,
                                 .volume = 0.08F}}},
    [ACTION_BUILD] = {.tones = {{.wave = WAVE_TRIANGLE,
                                 .length_ms = 80,
                                 .from_hz = 160,
                                 .to_hz = 200,
                                 .volume = 0.2F}}},
};
static const Sound BUMP = {
    .tones = {
        {.wave = WAVE_TRIANGLE, .length_ms = 70, .from_hz = 130, .to_hz = 90, .volume = 0.25F}}};
static const Sound CRASH = {
    .tones = {
        {.wave = WAVE_NOISE, .length_ms = 140, .from_hz = 900, .to_hz = 300, .volume = 0.2F},
        {.wave = WAVE_TRIANGLE, .length_ms = 260, .from_hz = 180, .to_hz = 70, .volume = 0.3F}}};
static const Sound FINISH = {
    .tones = {{.wave = WAVE_SINE, .length_ms = 110, .from_hz = 523, .to_hz = 523, .volume = 0.2F},
              {.wave = WAVE_SINE,
               .start_ms = 100,
               .length_ms = 180,
               .from_hz = 659,
               .to_hz = 659,
               .volume = 0.2F}}};
static const Sound MISS = {
    .tones = {{.wave = WAVE_SINE, .length_ms = 130, .from_hz = 392, .to_hz = 392, .volume = 0.2F},
              {.wave = WAVE_SINE,
               .start_ms = 130,
               .length_ms = 220,
               .from_hz = 311,
               .to_hz = 311,
               .volume = 0.2F}}};
static const Sound GOAL = {
    .tones = {
        {.wave = WAVE_TRIANGLE, .length_ms = 120, .from_hz = 523, .to_hz = 523, .volume = 0.22F},
        {.wave = WAVE_TRIANGLE,
         .start_ms = 90,
         .length_ms = 120,
         .from_hz = 659,
         .to_hz = 659,
         .volume = 0.22F},
        {.wave = WAVE_TRIANGLE,
         .start_ms = 180,
         .length_ms = 120,
         .from_hz = 784,
         .to_hz = 784,
         .volume = 0.22F},
        {.wave = WAVE_TRIANGLE,
         .start_ms = 270,
         .length_ms = 300,
         .from_hz = 1047,
         .to_hz = 1047,
         .volume = 0.22F}}};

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
