/* A worksheet's pages, in black on white: a peg is its letter, and a hint a solid or hollow dot. */
#pragma once

#include "games/mastermind/worksheets/worksheet.h"

int mastermind_worksheet_puzzle_pages(const PuzzleSheet *sheet); /* those before the answers */

/* It borrows the worksheet, whose puzzles are needed only to draw. */
Printout mastermind_worksheet_printout(const PuzzleSheet *sheet);
