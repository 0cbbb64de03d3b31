/* Writes a maze as a file for others: pictures to print, text, a Karel world, or a maze file. */
#pragma once

#include "games/maze/formats/reading.h"
#include "games/maze/formats/sink.h"
#include "games/maze/rules/route.h"

typedef enum {
    EXPORT_SVG,
    EXPORT_PNG,
    EXPORT_TEXT,
    EXPORT_KAREL,
    EXPORT_JSON,
    EXPORT_PDF,
    EXPORT_MAZE,
    EXPORT_KINDS
} MazeExportKind;

extern const char *const MAZE_EXPORT_FORMATS[EXPORT_KINDS]; /* the extensions, without the dot */

/* By the path's extension. */
bool maze_export_kind(const char *path, MazeExportKind *kind, Error *error);

/* Whether the maze is small enough for that kind of file; if not, says why. */
bool maze_export_check(const Maze *maze, MazeExportKind kind, Error *error);

/* Whether that kind of file would hold this maze in that notation. */
bool maze_export_is_in(const Maze *maze, MazeExportKind kind, MazeNotation notation);

/* `way` is NULL, or the solution to show. A maze file never shows it. */
bool maze_export(const Maze *maze, const MazeRoute *way, MazeExportKind kind, MazeSink *sink,
                 Error *error);
