#include "games/maze/formats/export.h"

#include "base/format.h"
#include "base/path.h"
#include "base/str.h"
#include "games/maze/formats/blocks.h"
#include "games/maze/formats/graph_json.h"
#include "games/maze/formats/grid_text.h"
#include "games/maze/formats/letters.h"
#include "games/maze/formats/pdf.h"
#include "games/maze/formats/png.h"
#include "games/maze/formats/printing.h"
#include "games/maze/formats/svg.h"

enum { LARGEST_KAREL_SIDE = 500 };

const char *const MAZE_EXPORT_FORMATS[EXPORT_KINDS] = {"svg",  "png", "txt", "w",
                                                       "json", "pdf", "maze"};

bool maze_export_kind(const char *path, MazeExportKind *kind, Error *error) {
    const char *extension = path_extension(path);
    const int index =
        extension[0] ? string_index(extension + 1, MAZE_EXPORT_FORMATS, EXPORT_KINDS) : -1;
    if (index < 0)
        return error_set(error, "the name must end in .pdf, .svg, .png, .txt, .w, .json or .maze, "
                                "to tell what to write");
    *kind = (MazeExportKind)index;
    return true;
}

bool maze_export_check(const Maze *maze, MazeExportKind kind, Error *error) {
    if (kind == EXPORT_PDF)
        return maze_pdf_check(maze, error);
    if (kind == EXPORT_PNG)
        return maze_png_check(maze, error);
    if (kind == EXPORT_KAREL && !maze_is_square(maze))
        return error_set(error, "a Karel world has square cells, and this is a %s maze",
                         GRID_NAMES[maze->grid.kind]);
    if (kind != EXPORT_KAREL || MAX(maze->cols, maze->rows) <= LARGEST_KAREL_SIDE)
        return true;
    return error_set(error, "a Karel world is at most %d x %d, and this maze is %s x %s",
                     LARGEST_KAREL_SIDE, LARGEST_KAREL_SIDE, format_count(maze->cols).text,
                     format_count(maze->rows).text);
}

static void put_corner(MazeSink *sink, const Maze *maze, const char *key, Square square,
                       const char *value) {
    maze_sink_printf(sink, "%s: (%d, %d) %s\n", key, maze_col(maze, square) + 1,
                     maze->rows - maze_row(maze, square), value);
}

/* The solution, if there is one to show, is painted on the corners. */
static void write_karel_world(const Maze *maze, const uint8_t *on_way, MazeSink *sink) {
    maze_sink_printf(sink, "Dimension: (%d, %d)\n", maze->cols, maze->rows);
    for (Square square = 0; square < maze_squares(maze); square++) {
        const unsigned exits = maze_links_at(maze, maze->open, square);
        if (maze_col(maze, square) > 0 && !(exits & 1U << MAZE_WEST))
            put_corner(sink, maze, "Wall", square, "west");
        if (maze_row(maze, square) < maze->rows - 1 && !(exits & 1U << MAZE_SOUTH))
            put_corner(sink, maze, "Wall", square, "south");
        if (maze_is_solid(maze, square))
            put_corner(sink, maze, "Color", square, "DARK_GRAY");
        else if (on_way && bits_get(on_way, square))
            put_corner(sink, maze, "Color", square, "YELLOW");
    }
    put_corner(sink, maze, "Beeper", maze->finish, "1");
    put_corner(sink, maze, "Karel", maze->start, "east");
    maze_sink_printf(sink, "BeeperBag: INFINITE\n");
    maze_sink_flush(sink);
}

static MazeNotation plainest_notation(const Maze *maze) {
    if (!maze_is_rectangle(maze))
        return NOTATION_GRID;
    if (!maze_has_solid(maze))
        return NOTATION_LETTERS;
    return maze_blocks_can_hold(maze) ? NOTATION_BLOCKS : NOTATION_DRAWING;
}

bool maze_export_is_in(const Maze *maze, MazeExportKind kind, MazeNotation notation) {
    if (kind == EXPORT_MAZE)
        return notation == plainest_notation(maze);
    return kind == EXPORT_TEXT &&
           notation == (maze_is_square(maze) ? NOTATION_DRAWING : NOTATION_GRID);
}

/* In the plainest form that loses nothing. */
static void write_maze_file(const Maze *maze, MazeSink *sink) {
    switch (plainest_notation(maze)) {
    case NOTATION_GRID: maze_grid_text_write(maze, NULL, sink); break;
    case NOTATION_LETTERS: maze_letters_write(maze, sink); break;
    case NOTATION_BLOCKS: maze_blocks_write(maze, sink); break;
    default: maze_print(maze, NULL, NO_SQUARE, sink); break;
    }
}

static bool write_marked(const Maze *maze, const MazeRoute *way, MazeExportKind kind,
                         MazeSink *sink, Error *error) {
    if (!maze_is_square(maze)) {
        maze_grid_text_write(maze, way, sink);
        return true;
    }
    uint8_t *on_way = way ? maze_route_squares(maze, way, error) : NULL;
    if (way && !on_way)
        return false;
    if (kind == EXPORT_KAREL)
        write_karel_world(maze, on_way, sink);
    else
        maze_print(maze, on_way, NO_SQUARE, sink);
    free(on_way);
    return true;
}

bool maze_export(const Maze *maze, const MazeRoute *way, MazeExportKind kind, MazeSink *sink,
                 Error *error) {
    if (!maze_export_check(maze, kind, error))
        return false;
    switch (kind) {
    case EXPORT_SVG: maze_svg_write(maze, way, sink); return true;
    case EXPORT_PNG: return maze_png_write(maze, way, sink, error);
    case EXPORT_PDF: return maze_pdf_write(maze, way, sink, error);
    case EXPORT_JSON: return maze_graph_json_write(maze, way, sink, error);
    case EXPORT_MAZE: write_maze_file(maze, sink); return true;
    default: return write_marked(maze, way, kind, sink, error);
    }
}
