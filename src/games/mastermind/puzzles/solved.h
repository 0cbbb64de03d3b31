/* How far the player has come with each numbered puzzle, kept in the profile. A PuzzleMarks is a
 * plain value. */
#pragma once

#include "engine/profile.h"
#include "games/mastermind/rules/puzzles.h"

/* A puzzle's mark only rises. These numbers are stored. */
typedef enum {
    MARK_NEW,
    MARK_TRIED,   /* a hint, a wrong answer or the answer was had, and it is not solved */
    MARK_SOLVED,  /* after one of those */
    MARK_STARRED, /* solved without any */
} PuzzleMark;

typedef struct {
    int marks[PUZZLE_COUNT];
} PuzzleMarks;

PuzzleMarks puzzle_marks_read(const Profile *profile);

/* Whether the round is a numbered puzzle that has earned a higher mark. If so, the second stores
 * that, and returns all the marks. */
bool puzzle_marks_are_behind(const PuzzleMarks *marks, const Round *round);
PuzzleMarks puzzle_marks_record(const Profile *profile, const Round *round);

static inline PuzzleMark puzzle_mark(const PuzzleMarks *marks, int number) {
    return (PuzzleMark)marks->marks[number - 1];
}

int puzzle_marks_count(const PuzzleMarks *marks, PuzzleMark least);

/* The first unsolved puzzle after this one, going round from the last to the first; or NO_PUZZLE.
 * After NO_PUZZLE means after the furthest that is solved. */
int puzzle_marks_next(const PuzzleMarks *marks, int after);
