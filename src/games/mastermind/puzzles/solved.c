#include "games/mastermind/puzzles/solved.h"

static bool read_marks(const cJSON *data, PuzzleMarks *marks, Error *error) {
    return json_get_ints(data, "marks", MARK_NEW, MARK_STARRED, marks->marks, PUZZLE_COUNT, error);
}

static bool check(const cJSON *data, Error *error) {
    PuzzleMarks marks;
    return read_marks(data, &marks, error);
}

static const ProfileFile FILE_OF_MARKS = {.name = "mastermind/puzzles", .check = check};

static PuzzleMarks marks_in(const cJSON *data) {
    PuzzleMarks marks;
    return read_marks(data, &marks, NULL) ? marks : (PuzzleMarks){.marks = {MARK_NEW}};
}

PuzzleMarks puzzle_marks_read(const Profile *profile) {
    cJSON *data = profile_read(profile, &FILE_OF_MARKS);
    const PuzzleMarks marks = marks_in(data);
    cJSON_Delete(data);
    return marks;
}

static PuzzleMark mark_after(PuzzleMark before, const Round *round) {
    if (before >= MARK_SOLVED)
        return before;
    if (round_state(round) == ROUND_WON)
        return before == MARK_NEW && !round->coached ? MARK_STARRED : MARK_SOLVED;
    return round->coached || round_state(round) == ROUND_LOST ? MARK_TRIED : before;
}

typedef struct {
    const Round *round;
    PuzzleMarks marks;
} Change;

static void raise_mark(cJSON *data, void *context) {
    Change *change = context;
    const int number = puzzle_number(change->round);
    change->marks = marks_in(data);
    change->marks.marks[number - 1] =
        (int)mark_after(puzzle_mark(&change->marks, number), change->round);
    cJSON_DeleteItemFromObjectCaseSensitive(data, "marks");
    json_add_ints(data, "marks", change->marks.marks, PUZZLE_COUNT);
}

bool puzzle_marks_are_behind(const PuzzleMarks *marks, const Round *round) {
    const int number = puzzle_number(round);
    return number != NO_PUZZLE &&
           mark_after(puzzle_mark(marks, number), round) != puzzle_mark(marks, number);
}

PuzzleMarks puzzle_marks_record(const Profile *profile, const Round *round) {
    Change change = {.round = round};
    cJSON *data = profile_read(profile, &FILE_OF_MARKS);
    raise_mark(data, &change); /* for the answer, even if the file cannot be written */
    cJSON_Delete(data);
    profile_update(profile, &FILE_OF_MARKS, raise_mark, &change);
    return change.marks;
}

int puzzle_marks_count(const PuzzleMarks *marks, PuzzleMark least) {
    int count = 0;
    for (int number = 1; number <= PUZZLE_COUNT; number++)
        count += puzzle_mark(marks, number) >= least;
    return count;
}

int puzzle_marks_next(const PuzzleMarks *marks, int after) {
    for (int number = PUZZLE_COUNT; number > 0 && after == NO_PUZZLE; number--)
        if (puzzle_mark(marks, number) >= MARK_SOLVED)
            after = number;
    for (int i = 0; i < PUZZLE_COUNT; i++) {
        const int number = (after + i) % PUZZLE_COUNT + 1;
        if (puzzle_mark(marks, number) < MARK_SOLVED)
            return number;
    }
    return NO_PUZZLE;
}
