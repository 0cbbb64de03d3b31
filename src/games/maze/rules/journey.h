/* The journey: sixty fixed levels in twelve chapters, each of which brings in one idea. Levels are
 * numbered from 1. */
#pragma once

#include "games/maze/rules/walk.h"

enum {
    JOURNEY_CHAPTERS = 12,
    JOURNEY_CHAPTER_LEVELS = 5,
    JOURNEY_LEVELS = JOURNEY_CHAPTERS * JOURNEY_CHAPTER_LEVELS,
};

typedef struct {
    const char *title;
    const char *idea; /* a sentence, short enough for one line above the smallest board */
} JourneyChapter;

typedef struct {
    MazeRecipe recipe;
    bool fog;
    MazeLocks locks;
} JourneyLevel;

const JourneyLevel *journey_level(int level);
const JourneyChapter *journey_chapter_of(int level);

static inline bool journey_begins_chapter(int level) {
    return (level - 1) % JOURNEY_CHAPTER_LEVELS == 0;
}

MazeOrigin journey_origin(int level);

/* A walk at the start of a level, in fog if that has any. The caller frees it. */
bool journey_start(MazeWalk *walk, int level, Error *error);
