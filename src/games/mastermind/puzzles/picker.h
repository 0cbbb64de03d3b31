/* The dialog in which a numbered puzzle is chosen. A PuzzlePicker is a plain value. */
#pragma once

#include "engine/host.h"
#include "games/mastermind/puzzles/solved.h"

typedef struct {
    PuzzleMarks marks;
    int selected; /* a puzzle's number */
} PuzzlePicker;

typedef enum { PICKER_STAYS, PICKER_CANCELLED, PICKER_PLAY, PICKER_PRINT } PickerReply;

/* Selects the puzzle that is being played, or else the next to solve. */
PuzzlePicker puzzle_picker_start(const Profile *profile, const Round *round);

/* All but its function and context. */
DialogRequest puzzle_picker_request(void);
PickerReply puzzle_picker_draw(PuzzlePicker *picker, Ui *ui, Rect body);
