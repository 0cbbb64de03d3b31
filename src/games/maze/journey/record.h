/* How far the player has come in the journey, kept in the profile. */
#pragma once

#include "engine/host.h"
#include "games/maze/rules/journey.h"

typedef struct {
    int stars[JOURNEY_LEVELS]; /* the most earned on each; 0 until it is solved */
} JourneyRecord;

/* It reads the disk. Each level won in the first release's run of ever larger mazes counts as the
 * level of the same number, with one star. */
JourneyRecord journey_record_read(const Host *host);

/* Keeps the stars of a win, unless the level has had more. */
void journey_record_add(const Host *host, int level, int stars);

/* A level of that older run has been won without a hint or the way. */
void journey_record_add_older(Host *host, int level);

static inline int journey_stars_at(const JourneyRecord *record, int level) {
    return record->stars[level - 1];
}

int journey_count_solved(const JourneyRecord *record);
int journey_count_stars(const JourneyRecord *record);

/* Whether it or the level before it is solved. */
bool journey_is_open(const JourneyRecord *record, int level);

/* The first level that is unsolved; once all are, the first that lacks a star; else the last. */
int journey_next_level(const JourneyRecord *record);

/* "Level 23 of 60 · 51 stars" */
Label journey_summary(const JourneyRecord *record);
