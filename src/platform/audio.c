#include "base/table.h"
#include "platform/clock.h"
#include "platform/synth.h"
#include "platform/task.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum {
    BUFFER_SAMPLES = 1024,
    VOICES = 16,
    REST_AFTER_MS = 5000,
    TOO_LATE_MS = 150,
};

typedef enum { AUDIO_CLOSED, AUDIO_OPENING, AUDIO_OPEN, AUDIO_ABSENT } AudioState;

struct Audio {
    AudioState state;
    Task *opening; /* a sound server can take long to answer, so the device is opened on a worker */
    bool started;
    bool opened;
    Table chunks; /* by the Sound's address */
    int64_t last_used;
    const Sound *waiting;
    int waiting_volume;
    int64_t waiting_since;
};

Audio *audio_create(void) {
    return NEW(Audio);
}

static void open_device(void *context) {
    Audio *audio = context;
    audio->started = audio->started || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    audio->opened = audio->started &&
                    Mix_OpenAudioDevice(SYNTH_RATE, AUDIO_S16SYS, 1, BUFFER_SAMPLES, NULL, 0) == 0;
    if (audio->opened)
        Mix_AllocateChannels(VOICES);
}

static void free_chunk(void *value) {
    Mix_Chunk *chunk = value;
    free(chunk->abuf);
    free(chunk);
}

void audio_destroy(Audio *audio) {
    if (!audio)
        return;
    task_finish(audio->opening);
    if (audio->opened)
        Mix_CloseAudio();
    if (audio->started)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    table_free(&audio->chunks, free_chunk);
    free(audio);
}

static void start_sound(Audio *audio, const Sound *sound, int volume_percent) {
    Mix_Chunk *chunk = table_find(&audio->chunks, (uintptr_t)sound);
    if (!chunk) {
        size_t count = 0;
        chunk = NEW(Mix_Chunk);
        chunk->abuf = (Uint8 *)synth_render(sound, &count);
        chunk->alen = (Uint32)(count * sizeof(int16_t));
        table_add(&audio->chunks, (uintptr_t)sound, chunk);
    }
    Mix_VolumeChunk(chunk, volume_percent * MIX_MAX_VOLUME / PERCENT);
    Mix_PlayChannel(-1, chunk, 0);
}

static void collect_device(Audio *audio) {
    if (audio->state != AUDIO_OPENING || !task_is_done(audio->opening))
        return;
    task_finish(audio->opening);
    audio->opening = NULL;
    audio->state = audio->opened ? AUDIO_OPEN : AUDIO_ABSENT;
    if (audio->opened && audio->waiting && clock_ms() - audio->waiting_since < TOO_LATE_MS) {
        start_sound(audio, audio->waiting, audio->waiting_volume);
    }
    audio->waiting = NULL;
}

void audio_warm_up(Audio *audio) {
    audio->last_used = clock_ms();
    if (audio->state == AUDIO_CLOSED) {
        audio->state = AUDIO_OPENING;
        audio->opening = task_start(open_device, audio);
    }
    collect_device(audio);
}

void audio_play(Audio *audio, const Sound *sound, int volume_percent) {
    audio_warm_up(audio);
    if (audio->state == AUDIO_OPEN)
        start_sound(audio, sound, volume_percent);
    if (audio->state != AUDIO_OPENING)
        return;
    audio->waiting = sound;
    audio->waiting_volume = volume_percent;
    audio->waiting_since = audio->last_used;
}

int audio_rest(Audio *audio) {
    collect_device(audio);
    if (audio->state != AUDIO_OPEN)
        return -1;
    const int64_t left = audio->last_used + REST_AFTER_MS - clock_ms();
    if (left > 0)
        return (int)left;
    Mix_CloseAudio();
    audio->opened = false;
    audio->state = AUDIO_CLOSED;
    return -1;
}
