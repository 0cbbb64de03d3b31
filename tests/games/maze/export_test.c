#include "games/maze/formats/export.h"
#include "games/maze/rules/search.h"
#include "mazes.h"
#include "support/command.h"

#include <zlib.h>

static Buffer exported(const Maze *maze, MazeExportKind kind, bool solved) {
    Buffer bytes = {0};
    MazeSearch search;
    assert_true(maze_search_start(&search, maze, SOLVER_BFS, false, NULL));
    solved = solved && maze_search_run(&search, UINT64_MAX, NULL) == SEARCH_FOUND;
    assert_true(maze_export(maze, solved ? &search.way : NULL, kind,
                            &(MazeSink){.write = maze_sink_to_buffer, .context = &bytes}, NULL));
    maze_search_free(&search);
    keep_until_exit(bytes.chars);
    return bytes;
}

static void assert_round_trips(const Maze *maze, MazeExportKind kind, bool solved) {
    const char *text = exported(maze, kind, solved).chars;
    Maze back = maze_of(text);
    if (!maze_equal(maze, &back))
        fail_msg("this came back changed:\n%s", text);
    maze_free(&back);
}

static void each_text_form_round_trips(void **state) {
    for (uint64_t seed = 0; seed < 600; seed++) {
        Random random = random_seeded(seed);
        const MazeRecipe recipe = {random_between(&random, 1, 8), random_between(&random, 1, 8),
                                   seed, (MazeGenerator)(seed % GENERATOR_COUNT),
                                   (int)(seed % 4) * 30};
        Maze maze = seed % 3 == 0 ? maze_from(recipe) : maze_with_shape(recipe);
        if (seed % 3 == 0)
            maze.start = random_below(&random, maze_squares(&maze));
        if (seed % 3 == 0)
            maze.finish = random_below(&random, maze_squares(&maze));
        if (seed % 3 == 1)
            maze_open_all(&maze);
        assert_round_trips(&maze, EXPORT_MAZE, false);
        assert_round_trips(&maze, EXPORT_TEXT, false);
        assert_round_trips(&maze, EXPORT_TEXT, true);
        maze_free(&maze);
    }
}

static void a_maze_file_is_in_the_plainest_form_that_holds_it(void **state) {
    const char *const files[] = {LOOPS_MAZE, "S#F\n...\n"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Maze maze = maze_of(files[i]);
        assert_string_equal(exported(&maze, EXPORT_MAZE, false).chars, files[i]);
        maze_free(&maze);
    }
}

static void karel_can_walk_the_way_to_the_beeper_and_not_through_a_wall(void **state) {
    Maze maze = maze_of(SMALL_MAZE);
    const char *world = scratch_file("small.w", exported(&maze, EXPORT_KAREL, false).chars);
    assert_string_equal(
        file_text(world),
        "Dimension: (3, 2)\nWall: (1, 2) south\nWall: (3, 2) west\nBeeper: (3, 2) 1\n"
        "Karel: (1, 2) east\nBeeperBag: INFINITE\n");
#define PROGRAM(body) "public class M extends SuperKarel { public void run() { " body " } }"
    const char *good = scratch_file(
        "Good.java",
        PROGRAM(
            "move(); turnRight(); move(); turnLeft(); move(); turnLeft(); move(); pickBeeper();"));
    assert_int_equal(quadrille("karel", "run", good, world).status, 0);
    assert_int_equal(
        quadrille("karel", "run", scratch_file("Bad.java", PROGRAM("move(); move();")), world)
            .status,
        1);
    maze_free(&maze);
}

static void an_svg_has_each_run_of_wall_and_the_way_only_if_asked(void **state) {
    Maze maze = maze_of(SMALL_MAZE);
    const char *plain = exported(&maze, EXPORT_SVG, false).chars;
    assert_contains(plain, "d=\"M0 0H3M0 1H1M0 2H3M0 0V2M2 0V1M3 0V2\"");
    assert_contains(plain, "width=\"100.00mm\" height=\"75.00mm\"");
    assert_null(strstr(plain, "solution"));
    assert_contains(exported(&maze, EXPORT_SVG, true).chars, "d=\"M0.5 0.5H1.5V1.5H2.5V0.5\"");
    maze_free(&maze);
}

static uint32_t word_at(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* The image data of all chunks, each of whose checksums is right. */
static Buffer png_data(const Buffer *file) {
    const uint8_t *bytes = (const uint8_t *)file->chars;
    Buffer data = {0};
    size_t at = 8;
    assert_memory_equal(bytes, "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR", 16);
    while (at < file->length) {
        const uint32_t length = word_at(bytes + at);
        assert_true(at + 12 + length <= file->length);
        assert_int_equal(word_at(bytes + at + 8 + length), crc32(0, bytes + at + 4, 4 + length));
        if (memcmp(bytes + at + 4, "IDAT", 4) == 0)
            buffer_add_bytes(&data, file->chars + at + 8, length);
        at += 12 + length;
    }
    assert_memory_equal(bytes + at - 12, "\0\0\0\0IEND\xAE\x42\x60\x82", 12);
    return data;
}

/* An RGB picture whose rows all have the filter "up". */
static uint8_t *png_pixels(const Buffer *file, int *width, int *height) {
    const uint8_t *bytes = (const uint8_t *)file->chars;
    *width = (int)word_at(bytes + 16);
    *height = (int)word_at(bytes + 20);
    assert_memory_equal(bytes + 24, "\x08\x02\0\0\0", 5);
    const size_t row = 3 * (size_t)*width;
    const size_t rows = (size_t)*height;
    uLongf size = (1 + row) * rows;
    uint8_t *filtered = memory_new(size, 1);
    uint8_t *pixels = memory_new(row, rows);
    Buffer data = png_data(file);
    assert_int_equal(uncompress(filtered, &size, (const Bytef *)data.chars, data.length), Z_OK);
    assert_int_equal(size, (1 + row) * rows);
    for (size_t y = 0; y < rows; y++) {
        const uint8_t *line = filtered + y * (1 + row);
        assert_int_equal(line[0], 2);
        for (size_t x = 0; x < row; x++)
            pixels[y * row + x] = (uint8_t)(line[1 + x] + (y > 0 ? pixels[(y - 1) * row + x] : 0));
    }
    buffer_free(&data);
    free(filtered);
    return pixels;
}

static void a_png_is_black_on_walls_colored_on_the_way_and_white_elsewhere(void **state) {
    Maze maze = maze_of(SMALL_MAZE);
    const Buffer file = exported(&maze, EXPORT_PNG, true);
    int width;
    int height;
    uint8_t *pixels = png_pixels(&file, &width, &height);
    assert_true(pixels && width == 820 && height == 620);
    for (Square square = 0; square < 6; square++) {
        for (MazeDirection side = MAZE_EAST; side < MAZE_DIRECTIONS; side++) {
            const int x = 210 + 200 * maze_col(&maze, square) + 100 * maze_dx(side);
            const int y = 210 + 200 * maze_row(&maze, square) + 100 * maze_dy(side);
            const bool off_way = square == 3 || (square == 4 && side == MAZE_WEST);
            assert_int_equal(pixels[(y * width + x) * 3], !maze_is_open(&maze, square, side) ? 0
                                                          : off_way                          ? 0xFF
                                                                    : 0x7C);
        }
    }
    free(pixels);
    maze_free(&maze);
    assert_false(maze_export_check(&(Maze){.cols = 3000, .rows = 3000}, EXPORT_PNG, NULL));
    assert_true(maze_export_check(&(Maze){.cols = 2000, .rows = 2000}, EXPORT_PNG, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_text_form_round_trips),
        cmocka_unit_test(a_maze_file_is_in_the_plainest_form_that_holds_it),
        cmocka_unit_test(karel_can_walk_the_way_to_the_beeper_and_not_through_a_wall),
        cmocka_unit_test(an_svg_has_each_run_of_wall_and_the_way_only_if_asked),
        cmocka_unit_test(a_png_is_black_on_walls_colored_on_the_way_and_white_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
