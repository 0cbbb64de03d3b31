/* Where sounds go: to the device, or in tests to a counter. A zeroed Speaker is silent. */
#pragma once

#include "platform/audio.h"

typedef void (*SoundPlayer)(void *context, const Sound *sound, int volume_percent);

typedef struct {
    SoundPlayer play;
    void *context;
    int volume; /* percent */
    bool muted;
} Speaker;

static inline void speaker_play(const Speaker *speaker, const Sound *sound) {
    if (speaker->play && !speaker->muted)
        speaker->play(speaker->context, sound, speaker->volume);
}
