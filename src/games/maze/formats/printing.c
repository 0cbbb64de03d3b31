#include "games/maze/formats/printing.h"

#include <string.h>

/* A square's piece of a line is its five characters and the wall or corner on its right. */
enum { PIECE = 6, PIECE_MIDDLE = 2, CHUNK_SIZE = 32 * KIB };

typedef struct {
    const Maze *maze;
    const MazePrinting *printing;
    int row;
    bool stopped;
    size_t length;
    char chunk[CHUNK_SIZE];
} Printer;

static void flush(Printer *printer) {
    const MazePrinting *printing = printer->printing;
    const double done = (double)printer->row / printer->maze->rows;
    printer->stopped = printer->stopped || !printing->write(printing->context, printer->chunk, printer->length, done);
    printer->length = 0;
}

static inline char *put(Printer *printer, const char *text, size_t length) {
    if (printer->length + length > CHUNK_SIZE) flush(printer);
    char *place = memcpy(printer->chunk + printer->length, text, length);
    printer->length += length;
    return place;
}

static char mark_of(const Printer *printer, Square square) {
    const MazePrinting *printing = printer->printing;
    if (square == printing->player) return '@';
    if (square == printer->maze->start) return 'S';
    if (square == printer->maze->finish) return 'F';
    return printing->starred && bits_get(printing->starred, square) ? '*' : ' ';
}

/* The walls above the current row, which may be one past the last. */
static void print_wall_line(Printer *printer) {
    static const char PIECES[][PIECE + 1] = {"-----+", "     +"};
    const Maze *maze = printer->maze;
    put(printer, "+", 1);
    for (int col = 0; col < maze->cols; col++) {
        const bool open = printer->row > 0 && maze_is_open(maze, maze_square(maze, col, printer->row - 1), MAZE_SOUTH);
        put(printer, PIECES[open], PIECE);
    }
    put(printer, "\n", 1);
}

static void print_inner_line(Printer *printer, bool marked) {
    static const char PIECES[][PIECE + 1] = {"     |", "      "};
    const Maze *maze = printer->maze;
    put(printer, "|", 1);
    for (int col = 0; col < maze->cols; col++) {
        const Square square = maze_square(maze, col, printer->row);
        char *piece = put(printer, PIECES[maze_is_open(maze, square, MAZE_EAST)], PIECE);
        if (marked) piece[PIECE_MIDDLE] = mark_of(printer, square);
    }
    put(printer, "\n", 1);
}

void maze_print(const Maze *maze, const MazePrinting *printing) {
    Printer printer = {.maze = maze, .printing = printing};
    for (; printer.row < maze->rows && !printer.stopped; printer.row++) {
        print_wall_line(&printer);
        print_inner_line(&printer, false);
        print_inner_line(&printer, true);
        print_inner_line(&printer, false);
    }
    print_wall_line(&printer);
    flush(&printer);
}

uint8_t *maze_route_squares(const Maze *maze, const MazeRoute *route, Error *error) {
    uint8_t *squares = bits_new(maze_squares(maze), error);
    Square square = maze->start;
    for (size_t i = 0; squares && i < route->count; i++) {
        square = maze_neighbor(maze, square, maze_route_at(route, i));
        bits_set(squares, square);
    }
    return squares;
}
