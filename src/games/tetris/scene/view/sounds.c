#include "games/tetris/scene/view/sounds.h"

/* One tone to a line: its wave, its start and length in milliseconds, its pitch, and its volume. */
#define GLIDE(shape, start, length, from, to, loudness)                                 \
    {                                                                                   \
        .wave = (shape), .start_ms = (start), .length_ms = (length), .from_hz = (from), \
        .to_hz = (to), .volume = (loudness)                                             \
    }
#define NOTE(shape, start, length, pitch, loudness) \
    GLIDE(shape, start, length, pitch, pitch, loudness)

static const Sound MOVE = {{GLIDE(WAVE_TRIANGLE, 0, 28, 440, 420, 0.14F)}};
static const Sound TURN = {{GLIDE(WAVE_TRIANGLE, 0, 55, 520, 780, 0.18F)}};
static const Sound DOWN = {{GLIDE(WAVE_SINE, 0, 28, 260, 220, 0.16F)}};
static const Sound SONIC_DROP = {{GLIDE(WAVE_SINE, 0, 110, 900, 240, 0.22F)}};
static const Sound FREEZE = {{
    GLIDE(WAVE_SINE, 0, 80, 170, 120, 0.34F),
    GLIDE(WAVE_NOISE, 0, 25, 900, 500, 0.08F),
}};
static const Sound HARD_DROP = {{
    GLIDE(WAVE_NOISE, 0, 70, 2200, 300, 0.16F),
    GLIDE(WAVE_SINE, 10, 130, 150, 65, 0.45F),
}};
static const Sound FASTER = {{
    GLIDE(WAVE_SQUARE, 0, 60, 440, 554, 0.08F),
    GLIDE(WAVE_SQUARE, 60, 100, 659, 880, 0.08F),
}};
static const Sound PAUSE = {{
    NOTE(WAVE_SINE, 0, 80, 659, 0.22F),
    NOTE(WAVE_SINE, 80, 130, 440, 0.22F),
}};
static const Sound RESUME = {{
    NOTE(WAVE_SINE, 0, 80, 440, 0.22F),
    NOTE(WAVE_SINE, 80, 130, 659, 0.22F),
}};
static const Sound GAME_OVER = {{
    NOTE(WAVE_TRIANGLE, 0, 200, 392, 0.3F),
    NOTE(WAVE_TRIANGLE, 170, 200, 311, 0.3F),
    NOTE(WAVE_TRIANGLE, 340, 200, 262, 0.3F),
    GLIDE(WAVE_TRIANGLE, 510, 420, 196, 185, 0.3F),
}};

static const Sound HOLD = {{
    GLIDE(WAVE_SINE, 0, 50, 700, 500, 0.18F),
    GLIDE(WAVE_SINE, 45, 60, 500, 700, 0.18F),
}};
static const Sound SPIN = {{
    GLIDE(WAVE_SQUARE, 0, 120, 600, 1500, 0.06F),
    NOTE(WAVE_SINE, 60, 200, 1568, 0.14F),
}};
static const Sound ATTACKED = {{
    GLIDE(WAVE_SQUARE, 0, 70, 233, 220, 0.08F),
    GLIDE(WAVE_SQUARE, 90, 70, 233, 220, 0.08F),
}};
static const Sound RAISED = {{
    GLIDE(WAVE_NOISE, 0, 160, 200, 700, 0.2F),
    GLIDE(WAVE_SINE, 0, 160, 70, 130, 0.4F),
}};
static const Sound TICK = {{NOTE(WAVE_SINE, 0, 70, 880, 0.18F)}};
static const Sound WON = {{
    NOTE(WAVE_TRIANGLE, 0, 150, 392, 0.3F),
    NOTE(WAVE_TRIANGLE, 120, 150, 523, 0.3F),
    NOTE(WAVE_TRIANGLE, 240, 150, 659, 0.3F),
    NOTE(WAVE_TRIANGLE, 360, 500, 784, 0.3F),
    NOTE(WAVE_SINE, 360, 500, 1047, 0.16F),
}};

static const Sound SLIP = {{
    NOTE(WAVE_TRIANGLE, 40, 70, 233, 0.3F),
    NOTE(WAVE_TRIANGLE, 120, 120, 175, 0.3F),
}};

/* A major chord, climbed one note further for each row. */
static const Sound CLEARS[BRICK_SEGMENTS] = {
    {{
        GLIDE(WAVE_NOISE, 0, 160, 3000, 900, 0.07F),
        NOTE(WAVE_TRIANGLE, 0, 200, 523, 0.28F),
    }},
    {{
        NOTE(WAVE_TRIANGLE, 0, 130, 523, 0.28F),
        NOTE(WAVE_TRIANGLE, 70, 230, 659, 0.28F),
    }},
    {{
        NOTE(WAVE_TRIANGLE, 0, 130, 523, 0.28F),
        NOTE(WAVE_TRIANGLE, 70, 130, 659, 0.28F),
        NOTE(WAVE_TRIANGLE, 140, 270, 784, 0.28F),
    }},
    {{
        NOTE(WAVE_TRIANGLE, 0, 130, 523, 0.28F),
        NOTE(WAVE_TRIANGLE, 70, 130, 659, 0.28F),
        NOTE(WAVE_TRIANGLE, 140, 130, 784, 0.28F),
        NOTE(WAVE_TRIANGLE, 210, 420, 1047, 0.28F),
        NOTE(WAVE_SINE, 210, 420, 1319, 0.12F),
    }},
};

/* When several things happen at once, only the first of these is heard. */
static const struct {
    unsigned event;
    const Sound *sound;
} MOVE_SOUNDS[] = {
    {.event = TETRIS_RAISED, .sound = &RAISED},
    {.event = TETRIS_HARD_DROPPED, .sound = &HARD_DROP},
    {.event = TETRIS_FROZE, .sound = &FREEZE},
    {.event = TETRIS_SPED_UP, .sound = &FASTER},
    {.event = TETRIS_HELD, .sound = &HOLD},
    {.event = TETRIS_SONIC_DROPPED, .sound = &SONIC_DROP},
    {.event = TETRIS_TURNED, .sound = &TURN},
    {.event = TETRIS_MOVED, .sound = &MOVE},
    {.event = TETRIS_LOWERED, .sound = &DOWN},
};

void tetris_sound_events(Host *host, const TetrisEvents *events, bool won) {
    for (int i = 0; i < COUNT_OF(MOVE_SOUNDS); i++) {
        if (!(events->happened & MOVE_SOUNDS[i].event))
            continue;
        host_play(host, MOVE_SOUNDS[i].sound);
        break;
    }
    if (events->happened & TETRIS_ATTACKED)
        host_play(host, &ATTACKED);
    if (events->placement.spin != TETRIS_NO_SPIN)
        host_play(host, &SPIN);
    if (events->happened & TETRIS_ENDED)
        host_play(host, won ? &WON : &GAME_OVER);
    else if (events->clear.count > 0)
        host_play(host, &CLEARS[events->clear.count - 1]);
}

void tetris_sound_pause(Host *host, bool paused) {
    host_play(host, paused ? &PAUSE : &RESUME);
}

void tetris_sound_slip(Host *host) {
    host_play(host, &SLIP);
}

void tetris_sound_tick(Host *host) {
    host_play(host, &TICK);
}
