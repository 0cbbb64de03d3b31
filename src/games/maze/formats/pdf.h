/* A maze of any grid in black on a page to print, and a PDF file of one such page. */
#pragma once

#include "engine/print/page.h"
#include "games/maze/formats/sink.h"
#include "games/maze/rules/route.h"

/* The width of a passage, in points, when the maze is as large as fits. */
float maze_pdf_passage(const Grid *grid, Rect room);

/* The entrance and the exit are gaps with arrows, and an end that is not on the rim is a letter.
 * `way` is NULL, or the solution to show. */
void maze_pdf_draw(Page *page, const Maze *maze, const MazeRoute *way, Rect room);

/* Whether its passages would still show on one page; if not, says why. */
bool maze_pdf_check(const Maze *maze, Error *error);

bool maze_pdf_write(const Maze *maze, const MazeRoute *way, MazeSink *sink, Error *error);
