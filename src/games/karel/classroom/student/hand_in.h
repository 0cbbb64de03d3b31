/* What a student hands in: a program for each problem of a course, with how it fares, and the zip
 * of them. A HandIn owns its programs and borrows the lessons: release it with karel_hand_in_free.
 */
#pragma once

#include "engine/profile.h"
#include "games/karel/classroom/set/trial.h"

typedef struct {
    const Lesson *problem;
    LessonProgram programs[LANGUAGE_COUNT]; /* what the student has changed from the starter */
    /* The review sets these. */
    bool is_starter;   /* nothing has been changed, so nothing is handed in */
    Language language; /* of the program that does best, which is the one handed in */
    Trial trial;
} HandInItem;

typedef ARRAY(HandInItem) HandIn;

/* Reads the code that the profile keeps for each of the course's lessons. Store the editor's code
 * first, or put it in place afterwards. */
HandIn karel_hand_in_gather(const Profile *profile, const Course *course);
void karel_hand_in_put(HandInItem *item, Language language, const char *text);

/* Runs each program in its problem's worlds. It suits a worker thread. False if cancelled. */
bool karel_hand_in_review(HandIn *hand_in, Progress progress);

/* Adds the zip to `out`, after a review. `student` is a name for the teacher, or NULL. */
bool karel_hand_in_pack(const HandIn *hand_in, const char *student, Buffer *out, Error *error);
void karel_hand_in_free(HandIn *hand_in);

/* The same for work that is no course: the programs in a folder. */
bool karel_hand_in_pack_folder(const char *folder, const char *student, Buffer *out, Error *error);
