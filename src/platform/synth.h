/* Turns a Sound's tones into samples. */
#pragma once

#include "platform/audio.h"

enum { SYNTH_RATE = 44100 };

/* Mono samples at SYNTH_RATE, which the caller frees. */
int16_t *synth_render(const Sound *sound, size_t *count);
