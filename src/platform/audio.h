/* Sounds synthesised from short tables of tones and played through SDL2_mixer. Without a device all
 * is silent. */
#pragma once

#include "base/common.h"

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SQUARE, WAVE_NOISE } Wave;

/* One note: a quick attack, then a decay to silence, gliding from one pitch to the other. For noise
 * the pitch is how bright it is. */
typedef struct {
    Wave wave;
    int start_ms;
    int length_ms;
    float from_hz;
    float to_hz;
    float volume; /* 0 to 1; 0.3 is an ordinary sound */
} Tone;

enum { SOUND_MAX_TONES = 8 };

/* Define each as a static constant: its samples are kept under its address. Unused tones stay zero.
 */
typedef struct {
    Tone tones[SOUND_MAX_TONES];
} Sound;

typedef struct Audio Audio;

/* Touches no device until audio_warm_up or the first sound. */
Audio *audio_create(void);
void audio_destroy(Audio *audio);
void audio_warm_up(Audio *audio);
void audio_play(Audio *audio, const Sound *sound, int volume_percent);

/* Lets the device go after a long silence, since an open one keeps waking the processor. Returns
 * the milliseconds until it should be called again, or -1. */
int audio_rest(Audio *audio);
