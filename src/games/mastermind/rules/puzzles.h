/* The numbered puzzles, from 1, in the order of the reasoning that they need. Each is an ordinary
 * deal of ROUND_PUZZLE, so it is saved and shared as any other. */
#pragma once

#include "games/mastermind/rules/reasoning/step.h"
#include "games/mastermind/rules/round.h"

enum {
    NO_PUZZLE = 0,
    PUZZLE_CHAPTER_COUNT = 4,
    PUZZLES_IN_CHAPTER = 15,
    PUZZLE_COUNT = PUZZLE_CHAPTER_COUNT * PUZZLES_IN_CHAPTER,
};

typedef struct {
    const char *title;
    const char *advice;
    Technique technique; /* the hardest that each of its puzzles needs */
} PuzzleChapter;

extern const PuzzleChapter PUZZLE_CHAPTERS[PUZZLE_CHAPTER_COUNT];

Round puzzle_round(int number);
Variant puzzle_variant(int number);
const PuzzleChapter *puzzle_chapter(int number);

int puzzle_number(const Round *round); /* or NO_PUZZLE */
