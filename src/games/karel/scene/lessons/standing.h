/* How far the student has come, for the home card and the Progress screen. Both read the disk, and
 * need no scene. */
#pragma once

#include "engine/host.h"

/* The setting that holds the folder of the teacher's course that was open last. */
static const char KAREL_COURSE_SETTING[] = "karel.course";

/* "7 of 24 lessons solved" in the course at hand, and its next lesson. */
Standing karel_standing(Host *host);

/* The lessons that are solved in each course. */
int karel_feats(Host *host, Feat feats[MAX_FEATS]);
