/* Every screen and dialog, with the way to it. */
#pragma once

#include "support/player.h"

enum { STOP_STEPS = 12 };

/* A step is a word and the rest: "key Left, Up", "type TEXT", "compose TEXT", "menu Game/Mode/Dig",
 * "click LABEL", "point LABEL", "drop SAMPLE", "save NAME", "wait MS", "board" (fills Marathon's),
 * "days" (plays the last days' games, and two of today's), "zip NAME" (drops a zip of one program),
 * "pack SAMPLE" (drops the students' zip of it),
 * "see TEXT" (waits for it) or "until KEYS|TEXT" (presses them till it shows).
 */
typedef struct {
    const char *name;
    const char *command; /* the program's arguments */
    const char *steps[STOP_STEPS];
    bool has_long_text; /* a user's own, which may be shortened or run out of view */
} Stop;

typedef struct {
    const char *name;
    const char *text;
} Sample;

extern const Stop STOPS[];
extern const int STOP_COUNT;
extern const Sample SAMPLES[];
extern const int SAMPLE_COUNT;
