#include "platform/synth.h"

#include "base/memory.h"
#include "base/random.h"

#include <math.h>

enum { ATTACK_SAMPLES = SYNTH_RATE / 250 };

static size_t to_samples(int ms) {
    return (size_t)MAX(ms, 0) * SYNTH_RATE / MS_PER_SECOND;
}

/* `turn` is the share of a cycle. The square wave is its first two harmonics, which is softer than
 * the real one. */
static float wave_at(Wave wave, float turn) {
    const float angle = 2 * PI * turn;
    const float third = 3;
    if (wave == WAVE_TRIANGLE)
        return asinf(sinf(angle)) * 2 / PI;
    if (wave == WAVE_SQUARE)
        return sinf(angle) + sinf(third * angle) / third;
    return sinf(angle);
}

/* The phase is summed sample by sample, so the pitch can slide without a click. The envelope rises
 * in 4 ms and falls as a square. Noise is white noise through a one-pole low-pass filter whose
 * cut-off is the pitch. */
static void add_tone(float *mix, const Tone *tone) {
    const size_t length = to_samples(tone->length_ms);
    const float to_hz = tone->to_hz > 0 ? tone->to_hz : tone->from_hz;
    Random random = random_seeded(length);
    float turn = 0;
    float noise = 0;
    mix += to_samples(tone->start_ms);
    for (size_t i = 0; i < length; i++) {
        const float share = (float)i / (float)length;
        const float step = (tone->from_hz + (to_hz - tone->from_hz) * share) / SYNTH_RATE;
        const float envelope = fminf(1, (float)i / ATTACK_SAMPLES) * (1 - share) * (1 - share);
        turn += step;
        turn -= floorf(turn);
        noise += ((float)random_unit(&random) * 2 - 1 - noise) * fminf(1, 2 * PI * step);
        const float sample = tone->wave == WAVE_NOISE ? 2 * noise : wave_at(tone->wave, turn);
        mix[i] += sample * envelope * tone->volume;
    }
}

int16_t *synth_render(const Sound *sound, size_t *count) {
    *count = 1;
    for (int i = 0; i < SOUND_MAX_TONES; i++) {
        const Tone *tone = &sound->tones[i];
        const size_t end = to_samples(tone->start_ms) + to_samples(tone->length_ms);
        *count = MAX(*count, end);
    }
    float *mix = memory_new(*count, sizeof(float));
    int16_t *samples = memory_new(*count, sizeof(int16_t));
    for (int i = 0; i < SOUND_MAX_TONES; i++)
        add_tone(mix, &sound->tones[i]);
    for (size_t i = 0; i < *count; i++)
        samples[i] = (int16_t)(CLAMP(mix[i], -1.0F, 1.0F) * INT16_MAX);
    free(mix);
    return samples;
}
