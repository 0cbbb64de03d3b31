#include "games/mastermind/scene/sounds.h"

/* A tone that starts `at` milliseconds in, and glides from one pitch to another or stays on one. */
#define GLIDE(shape, at, ms, from, to, level)                                                   \
    {                                                                                           \
        .wave = (shape), .start_ms = (at), .length_ms = (ms), .from_hz = (from), .to_hz = (to), \
        .volume = (level)                                                                       \
    }
#define NOTE(shape, at, ms, hz, level) GLIDE(shape, at, ms, hz, hz, level)

const Sound MASTERMIND_PLACE_SOUNDS[CODE_MAX_PEGS] = {
    {.tones = {NOTE(WAVE_SINE, 0, 70, 392, 0.3F)}}, {.tones = {NOTE(WAVE_SINE, 0, 70, 440, 0.3F)}},
    {.tones = {NOTE(WAVE_SINE, 0, 70, 494, 0.3F)}}, {.tones = {NOTE(WAVE_SINE, 0, 70, 523, 0.3F)}},
    {.tones = {NOTE(WAVE_SINE, 0, 70, 587, 0.3F)}}, {.tones = {NOTE(WAVE_SINE, 0, 70, 659, 0.3F)}},
};

const Sound MASTERMIND_CHOOSE_SOUND = {.tones = {NOTE(WAVE_TRIANGLE, 0, 25, 880, 0.1F)}};
const Sound MASTERMIND_NOTE_SOUND = {.tones = {GLIDE(WAVE_NOISE, 0, 45, 1800, 2600, 0.12F)}};
const Sound MASTERMIND_CLEAR_SOUND = {.tones = {GLIDE(WAVE_SINE, 0, 80, 392, 262, 0.25F)}};

const Sound MASTERMIND_GUESS_SOUND = {
    .tones = {NOTE(WAVE_TRIANGLE, 0, 80, 523, 0.25F), NOTE(WAVE_TRIANGLE, 70, 130, 784, 0.25F)},
};

const Sound MASTERMIND_REFUSE_SOUND = {
    .tones = {GLIDE(WAVE_TRIANGLE, 0, 60, 196, 185, 0.3F),
              GLIDE(WAVE_TRIANGLE, 90, 80, 196, 175, 0.3F)},
};

const Sound MASTERMIND_DEAL_SOUND = {
    .tones = {GLIDE(WAVE_NOISE, 0, 35, 2400, 1600, 0.12F),
              GLIDE(WAVE_NOISE, 50, 35, 2800, 1800, 0.12F),
              GLIDE(WAVE_NOISE, 100, 50, 3200, 2000, 0.12F)},
};

const Sound MASTERMIND_WIN_SOUND = {
    .tones = {NOTE(WAVE_TRIANGLE, 0, 140, 523, 0.28F), NOTE(WAVE_TRIANGLE, 100, 140, 659, 0.28F),
              NOTE(WAVE_TRIANGLE, 200, 140, 784, 0.28F), NOTE(WAVE_TRIANGLE, 300, 420, 1047, 0.28F),
              NOTE(WAVE_SINE, 300, 420, 659, 0.15F)},
};

const Sound MASTERMIND_LOSS_SOUND = {
    .tones = {NOTE(WAVE_TRIANGLE, 0, 180, 392, 0.25F), NOTE(WAVE_TRIANGLE, 160, 180, 311, 0.25F),
              GLIDE(WAVE_TRIANGLE, 320, 380, 262, 247, 0.25F)},
};
