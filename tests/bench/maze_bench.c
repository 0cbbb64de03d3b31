/* Prints the processor time, in ms, of one piece of Maze's work:
 *   generate NAME SIDE, solve NAME SIDE, print - SIDE, read FILE   of that work alone
 *   grid GRID SIDE GENERATOR SOLVER SEED   of making and solving about SIDE x SIDE cells
 *   blocks FILE SIDE                       nothing: writes a maze of blocks to read
 *   pan KEYS NOTCHES [GRID]                of the median and the 99th centile frame */
#include "app/shell.h"
#include "base/str.h"
#include "games/maze/formats/export.h"
#include "games/maze/formats/read.h"
#include "games/maze/mazes.h"
#include "games/maze/rules/search.h"
#include "platform/painter.h"
#include "support/player.h"

#include <time.h>

static double cpu_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static double generate(const char *name, int side) {
    const double start = cpu_ms();
    maze_from((MazeRecipe){
        side, side, 1, (MazeGenerator)string_index(name, MAZE_GENERATOR_NAMES, GENERATOR_COUNT)});
    return cpu_ms() - start;
}

/* F is walled in, so that every solver must cover the whole maze. */
static double solve(const char *name, int side) {
    Maze maze = maze_from((MazeRecipe){side, side, 1, GENERATOR_ELLER});
    maze_carve(&maze, maze.finish - 1, MAZE_NORTH);
    maze_carve(&maze, maze.finish - (Square)side, MAZE_WEST);
    maze_build_wall(&maze, maze.finish, MAZE_NORTH);
    maze_build_wall(&maze, maze.finish, MAZE_WEST);
    MazeSearch search;
    const double start = cpu_ms();
    assert_true(maze_search_start(&search, &maze,
                                  (MazeSolver)string_index(name, MAZE_SOLVER_NAMES, SOLVER_COUNT),
                                  false, NULL));
    maze_search_run(&search, UINT64_MAX, NULL);
    assert_true(search.trace.steps >= maze_squares(&maze) - 1);
    return cpu_ms() - start;
}

/* Squares go through their Grid here, as the others must. A dead end is walled in and made the
 * finish, so that every solver must cover the whole maze. */
static double make_and_solve(const char *grid, int side, char **names) {
    const GridKind kind = (GridKind)string_index(grid, GRID_NAMES, GRID_KINDS);
    const MazeRecipe recipe = {
        .seed = strtoull(names[2], NULL, 10),
        .generator = (MazeGenerator)string_index(names[0], MAZE_GENERATOR_NAMES, GENERATOR_COUNT)};
    int rows = kind == GRID_CIRCLE ? 1 : side;
    while (grid_count_cells(kind, side, rows) < (int64_t)side * side)
        rows++;
    Maze maze;
    MazeCarver carver;
    MazeSearch search;
    const double start = cpu_ms();
    assert_true(maze_create_on(&maze, kind, side, rows, NULL));
    maze.grid = maze_grid(&maze);
    assert_true(maze_carver_start(&carver, &maze, &recipe, false, NULL) &&
                maze_carver_finish(&carver, (Progress){0}, NULL));
    maze.finish = maze_squares(&maze) / 2;
    while (maze_count_directions(maze_links_at(&maze, maze.open, maze.finish)) != 1)
        maze.finish++;
    maze_build_wall(&maze, maze.finish,
                    maze_first_direction(maze_links_at(&maze, maze.open, maze.finish)));
    assert_true(maze_solve(&search, &maze,
                           (MazeSolver)string_index(names[1], MAZE_SOLVER_NAMES, SOLVER_COUNT),
                           (Progress){0}, NULL));
    assert_true(search.trace.steps >= maze_squares(&maze) - 2);
    return cpu_ms() - start;
}

static bool write_to(void *file, const char *bytes, size_t length) {
    return !file || fwrite(bytes, 1, length, file) == length;
}

static double print(int side) {
    const Maze maze = maze_from((MazeRecipe){side, side, 1});
    const double start = cpu_ms();
    assert_true(maze_export(&maze, NULL, EXPORT_TEXT, &(MazeSink){write_to}, NULL));
    return cpu_ms() - start;
}

static double write_blocks(const char *path, int side) {
    Maze maze = maze_with_shape((MazeRecipe){side, side, 1, GENERATOR_BINARY_TREE});
    FILE *file = fopen(path, "wb");
    maze_open_all(&maze);
    assert_true(file && maze_export(&maze, NULL, EXPORT_MAZE, &(MazeSink){write_to, file}, NULL));
    return fclose(file);
}

static double read_file(const char *path) {
    Text text;
    MazeReading reading = {MAZE_MAX_SQUARES, ORDER_UNSTATED};
    const double start = cpu_ms();
    assert_true(text_read_file(path, 320 * MIB, &text, NULL) && maze_read(&text, &reading, NULL));
    return cpu_ms() - start;
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Each frame is the event, the draw list and the software painter's work, with the view dragged
 * round a circle. */
static void pan(const char *keys, int notches, const char *grid) {
    enum {
        WIDTH = 1920,
        HEIGHT = 1080,
        FRAMES = 300,
    };
    static uint32_t pixels[WIDTH * HEIGHT];
    double costs[FRAMES];
    Painter painter = {0};
    int still = 0;
    const char *side = grid ? "1000" : "2000";
    Player *player = grid && string_equal(grid, "circle")
                         ? player_start("maze", "--rings", "530", "--seed", "1")
                         : player_start("maze", "--cols", side, "--rows", side, "--seed", "1",
                                        "--grid", grid ? grid : "square");
    player_wait_for_text(player, "Undo"); /* in the hint bar, once the maze is made */
    player_resize(player, WIDTH, HEIGHT);
    player_press(player, keys);
    player_send(player, (Event){EVENT_POINTER_MOVE, .position = {1300, 800}});
    player_send(player,
                (Event){EVENT_WHEEL, .position = {1300, 800}, .wheel = {0, (float)notches}});
    player_send(player,
                (Event){EVENT_POINTER_DOWN, .position = {1300, 800}, .button = POINTER_RIGHT});
    for (int frame = -10; frame < FRAMES; frame++) {
        const Vec at = {700 + 300 * cosf((float)frame / 20), 400 + 300 * sinf((float)frame / 20)};
        const double start = cpu_ms();
        player_send(player, (Event){EVENT_POINTER_MOVE, .position = at, .button = POINTER_RIGHT});
        if (!painter_compare(&painter, player_app(player)->draw) && frame >= 0)
            still++;
        painter_paint(&painter, player_app(player)->draw, (Canvas){pixels, WIDTH});
        if (frame >= 0)
            costs[frame] = cpu_ms() - start;
    }
    assert_true(still < FRAMES / 4);
    qsort(costs, FRAMES, sizeof *costs, by_size);
    printf("%f %f\n", costs[FRAMES / 2], costs[FRAMES * 99 / 100]);
    player_quit(player);
}

int main(int argc, char **argv) {
    if (argc < 3)
        return 2;
    const char *work = argv[1];
    const char *name = argv[2];
    const int number = argc > 3 ? (int)strtol(argv[3], NULL, 10) : 0;
    if (string_equal(work, "pan"))
        pan(name, number, argc > 4 ? argv[4] : NULL);
    else if (string_equal(work, "grid") && argc == 7)
        printf("%f\n", make_and_solve(name, number, argv + 4));
    else if (string_equal(work, "generate"))
        printf("%f\n", generate(name, number));
    else if (string_equal(work, "solve"))
        printf("%f\n", solve(name, number));
    else if (string_equal(work, "print"))
        printf("%f\n", print(number));
    else if (string_equal(work, "blocks"))
        printf("%f\n", write_blocks(name, number));
    else
        printf("%f\n", read_file(name));
    return 0;
}
