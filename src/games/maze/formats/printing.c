#include "games/maze/formats/printing.h"

/* A square's piece of a line is its five characters and the wall or corner on its right. */
enum {
    PIECE = PRINTED_WIDTH,
    PIECE_MIDDLE = 2,
};

typedef struct {
    const Maze *maze;
    const uint8_t *starred;
    Square player;
    MazeSink *sink;
} Printer;

static char mark_of(const Printer *printer, Square square) {
    if (square == printer->player)
        return '@';
    if (square == printer->maze->start)
        return 'S';
    if (square == printer->maze->finish)
        return 'F';
    return printer->starred && bits_get(printer->starred, square) ? '*' : ' ';
}

/* The walls above a row, which may be one past the last. */
static void print_wall_line(const Printer *printer, int row) {
    static const char PIECES[][PIECE + 1] = {"-----+", "     +"};
    const Maze *maze = printer->maze;
    maze_sink_put(printer->sink, "+", 1);
    for (int col = 0; col < maze->cols; col++) {
        const bool open =
            row > 0 && maze_is_open(maze, maze_square(maze, col, row - 1), MAZE_SOUTH);
        maze_sink_put(printer->sink, PIECES[open], PIECE);
    }
    maze_sink_put(printer->sink, "\n", 1);
}

static void print_inner_line(const Printer *printer, int row, bool marked) {
    static const char PIECES[][PIECE + 1] = {"     |", "      ", "#####|"};
    const Maze *maze = printer->maze;
    maze_sink_put(printer->sink, "|", 1);
    for (int col = 0; col < maze->cols; col++) {
        const Square square = maze_square(maze, col, row);
        const bool solid = maze_is_solid(maze, square);
        char *piece = maze_sink_put(
            printer->sink, PIECES[solid ? 2 : maze_is_open(maze, square, MAZE_EAST)], PIECE);
        if (marked && !solid)
            piece[PIECE_MIDDLE] = mark_of(printer, square);
    }
    maze_sink_put(printer->sink, "\n", 1);
}

void maze_print(const Maze *maze, const uint8_t *starred, Square player, MazeSink *sink) {
    const Printer printer = {.maze = maze, .starred = starred, .player = player, .sink = sink};
    for (int row = 0; maze_sink_row(sink, row, maze->rows); row++) {
        print_wall_line(&printer, row);
        print_inner_line(&printer, row, false);
        print_inner_line(&printer, row, true);
        print_inner_line(&printer, row, false);
    }
    print_wall_line(&printer, maze->rows);
    maze_sink_flush(sink);
}

char maze_printed_at(const Maze *maze, int line, int column) {
    const int col = column / PRINTED_WIDTH;
    const int row = line / PRINTED_HEIGHT;
    const bool level = line % PRINTED_HEIGHT == 0;
    const bool upright = column % PRINTED_WIDTH == 0;
    if (level && upright)
        return '+';
    if (col == maze->cols || row == maze->rows)
        return level ? '-' : '|';
    const Square square = maze_square(maze, col, row);
    if (level)
        return maze_is_open(maze, square, MAZE_NORTH) ? ' ' : '-';
    if (upright)
        return maze_is_open(maze, square, MAZE_WEST) ? ' ' : '|';
    if (maze_is_solid(maze, square))
        return '#';
    if (line % PRINTED_HEIGHT != PRINTED_HEIGHT / 2 || column % PRINTED_WIDTH != PRINTED_WIDTH / 2)
        return ' ';
    return mark_of(&(Printer){.maze = maze, .player = NO_SQUARE}, square);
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
