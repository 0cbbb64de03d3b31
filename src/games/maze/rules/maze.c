#include "games/maze/rules/maze.h"

#include "base/format.h"
#include "base/random.h"

bool maze_check_size(int64_t cols, int64_t rows, int limit, Error *error) {
    if (cols < 1 || rows < 1) return error_set(error, "a maze needs at least one column and one row");
    if (cols <= limit / rows) return true;
    return error_set(error, "a maze of %s x %s is too large: the limit%s is %s squares", format_count(cols).text,
                     format_count(rows).text, limit == MAZE_MAX_PLAYED_SQUARES ? " in the window" : "",
                     format_count(limit).text);
}

bool maze_create(Maze *maze, int cols, int rows, Error *error) {
    *maze = (Maze){0};
    if (!maze_check_size(cols, rows, MAZE_MAX_SQUARES, error)) return false;
    *maze = (Maze){.cols = cols, .rows = rows, .finish = (Square)(cols * rows - 1)};
    maze->open.pairs = pairs_new(maze_squares(maze), error);
    return maze->open.pairs != NULL;
}

void maze_free(Maze *maze) {
    free(maze->open.pairs);
    free(maze->solid);
    *maze = (Maze){0};
}

static bool check_border(const Maze *maze, Error *error) {
    for (int row = 0; row < maze->rows; row++) {
        if (!maze_is_open(maze, maze_square(maze, maze->cols - 1, row), MAZE_EAST)) continue;
        return error_set(error, "the outer wall has a gap at the end of row %d", row);
    }
    for (int col = 0; col < maze->cols; col++) {
        if (!maze_is_open(maze, maze_square(maze, col, maze->rows - 1), MAZE_SOUTH)) continue;
        return error_set(error, "the outer wall has a gap at the foot of column %d", col);
    }
    return true;
}

bool maze_check(const Maze *maze, Error *error) {
    if (!check_border(maze, error)) return false;
    if (maze_is_solid(maze, maze->start)) return error_set(error, "the start is inside a solid square");
    if (maze_is_solid(maze, maze->finish)) return error_set(error, "the finish is inside a solid square");
    for (Square square = 0; maze->solid && square < maze_squares(maze); square++) {
        if (!maze_is_solid(maze, square) || maze_links_at(maze, maze->open, square) == 0) continue;
        return error_set(error, "the solid square in column %d, row %d has an opening", maze_col(maze, square),
                         maze_row(maze, square));
    }
    return true;
}

static uint64_t fold(uint64_t print, uint64_t value) {
    Random mixer = random_seeded(print ^ value);
    return random_next(&mixer);
}

uint64_t maze_fingerprint(const Maze *maze) {
    uint64_t print = fold(fold(fold(fold(0, (uint64_t)maze->cols), (uint64_t)maze->rows), maze->start), maze->finish);
    for (size_t i = 0; i < pairs_size(maze_squares(maze)); i++) print = fold(print, maze->open.pairs[i]);
    return print;
}
