/* How the programs of a folder fare, for a student who hands in work that is no course of lessons.
 */
#pragma once

#include "games/karel/classroom/student/hand_in.h"

/* A line of the review. */
typedef struct {
    Label title;
    bool is_starter;
    Trial trial; /* of no worlds if the program has no goal to meet */
} ReviewRow;

typedef ARRAY(ReviewRow) ReviewRows;

/* Runs each program in its own world. It suits a worker thread. */
bool karel_review_folder(const char *folder, ReviewRows *rows, Progress progress, Error *error);
