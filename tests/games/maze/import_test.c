#include "games/maze/formats/read.h"
#include "mazes.h"

#define SMALL_DRAWING "+--+--+--+\n|S    |F |\n+--+  +  +\n|        |\n+--+--+--+\n"
#define SMALL_BLOCKS "#####\n#S#F#\n#...#\n#####\n"

/* `warning` is a part of one of the warnings, or NULL if there must be none. */
static void assert_reads_as(const char *content, const char *same, const char *warning) {
    MazeReading reading;
    Error error;
    Buffer warnings = {0};
    Maze expected = maze_of(same);
    assert_ok(try_reading(content, ORDER_UNSTATED, &reading, &error), &error);
    if (!maze_equal(&reading.maze, &expected))
        fail_msg("misread:\n%s", content);
    for (int i = 0; i < reading.warning_count; i++)
        buffer_add(&warnings, reading.warnings[i].message);
    if (warning)
        assert_contains(buffer_text(&warnings), warning);
    else
        assert_string_equal(buffer_text(&warnings), "");
    buffer_free(&warnings);
    maze_free(&reading.maze);
    maze_free(&expected);
}

static void top_and_right_letters_are_read_in_the_order_that_the_rows_tell(void **state) {
    assert_reads_as("3 2  0 0  2 0  _77 _*|", SMALL_MAZE, NULL);
    assert_reads_as("2 3  0 0  0 2  _77 _*|", SMALL_MAZE, NULL);
    assert_reads_as("2 1  0 0  1 0  77", SHUT_MAZE, NULL);
    assert_reads_as("2 2  0 0  1 1  _7 *|", "2 2  0 0  1 1  |- L_", NULL);
    assert_reads_as("2 2  0 1  1 1  _7 *|", "2 2  0 1  1 1  |- L_", "--order");
}

static void drawings_of_any_square_size_and_style_give_the_same_maze(void **state) {
    const char *const drawings[] = {
        SMALL_DRAWING,
        "+-+-+-+\n|S  |E|\n+-+ + +\n|     |\n+-+-+-+",
        "o---o---o---o\r\n| S     | G |\r\no---o   o   o\r\n|           |\r\no---o---o---o\r\n",
        "\n   +--+--+--+  \n   |S ..*|F |\n   +--+* +* +\n   |   *** o|\n   +--+--+--+\n\n",
        "+--+--+--+\n\n|S    |F |\n\n+--+  +  +\n\n|        |\n\n+--+--+--+\n",
        "+-----+--+\n|S    |F |\n+---  |  |\n|        |\n+--------+\n",
        "┌─────┬──┐\n│S    │F │\n├──╴  ╵  │\n│        │\n└────────┘\n",
        "+ - + - + - +\n| S     | F |\n+ - +   +   +\n|           |\n+ - + - + - +\n",
        ("+------+------+------+\n|START        |FINISH|\n+------+      +      +\n"
         "|\t\t     |\n+------+------+------+\n"),
        "+  +--+  +\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+\n",
        "+--+--+--+\n      |\n+--+  +  +\n|        |\n+--+--+--+\n",
        "+--+--+--+\nS     |  F\n+--+  +  +\n|        |\n+--+--+--+\n",
    };
    for (int i = 0; i < COUNT_OF(drawings); i++)
        assert_reads_as(drawings[i], SMALL_MAZE, NULL);
    assert_reads_as("+--+--+--+\n|S    |F |\n+--+  +  +\n|\n+--+--+--+\n", SMALL_MAZE, "1 gap");
    assert_reads_as("Maze 7, from the 2019 finals\n" SMALL_DRAWING "solved in 4\n", SMALL_MAZE,
                    "passed over");
    assert_reads_as(" Exit  Start\n+  +--+  +\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+\n",
                    "3 2 2 0 0 0 L-| L__", NULL);
}

static void unmarked_drawings_have_their_usual_ends(void **state) {
    assert_reads_as("+--+--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+\n",
                    "3 2 0 0 2 1 L-| L__", NULL);
    assert_reads_as("+--+--+  +\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+\n",
                    "3 2 0 0 2 1 L-| L__", "1 gap");
    /* Of the centre squares, the upper is the nearer by path. */
    assert_reads_as("o-o-o-o\n|     |\no o-o o\n| |   |\no-o-o-o\n", "3 2 0 1 1 0 |_- LL_", NULL);
}

static void of_several_finishes_the_nearest_by_path_counts(void **state) {
    assert_reads_as("+-+-+-+\n|S|G G|\n+ +-+ +\n|     |\n+-+-+-+\n", "3 2 0 0 2 0 |L- L__", NULL);
    assert_reads_as("S#F\n.#.\n..E\n", "S#.\n.#.\n..F\n", NULL);
}

static void blocks_are_solid_squares_with_no_other_walls(void **state) {
    Maze maze = maze_of(SMALL_BLOCKS);
    int *distances = distances_along(&maze, maze.open, maze.start);
    assert_true(maze.cols == 5 && maze.rows == 4 && maze.start == 6 && maze.finish == 8 &&
                maze_check(&maze, NULL));
    assert_true(maze_is_solid(&maze, 7) && !maze_is_solid(&maze, 12));
    assert_int_equal(distances[maze.finish], 4);
    free(distances);
    maze_free(&maze);

    assert_reads_as("#####\r\n#A#B#  \r\n#   #\r\n#####", SMALL_BLOCKS, NULL);
    assert_reads_as("  █████\n  █S█E█\n  █   █\n  █████\n", SMALL_BLOCKS, NULL);
    assert_reads_as("# My first maze\n4 5\n" SMALL_BLOCKS, SMALL_BLOCKS, "passed over");
    assert_reads_as("# # # # #\n# S # F #\n# . . . #\n# # # # #\n", SMALL_BLOCKS,
                    "every other column");
    assert_reads_as("#####\n\n#S#F#\n\n#...#\n\n#####\n", SMALL_BLOCKS, "every other line");
    assert_reads_as("#####\n#S#G#\n#...#\n#####\n", SMALL_BLOCKS, NULL);
    assert_reads_as("# see\n#####\n#s#e#\n#...#\n#####\n", SMALL_BLOCKS, "passed over");
    assert_reads_as("s  \n## \ng  \n", "S..\n##.\nF..\n", NULL);
    assert_reads_as("     \nA###B\n     \n     \n\n", ".....\nS###F\n.....\n.....\n", NULL);
    assert_reads_as("  \n" SMALL_BLOCKS "   \n", SMALL_BLOCKS, NULL);
    assert_reads_as("     \n# ###\n#   #\n### #\n     \n", "#S###\n#...#\n###F#\n", NULL);
    assert_reads_as("S\n###\n#  F\n", "S...\n###.\n#..F\n", NULL);
    assert_reads_as("S  \n## \nF  \n", "S..\n##.\nF..\n", NULL);
    assert_reads_as("# ###\n#   #\n### #\n", "#S###\n#...#\n###F#\n", NULL);
    assert_reads_as("..#\n#..\n", "S.#\n#.F\n", NULL);
}

static void what_cannot_be_read_for_sure_is_refused_with_its_place(void **state) {
    static const struct {
        const char *content;
        int line;
        int column;
        const char *message;
    } CASES[] = {
        {"3 2\n0 0\n2 0\n_*7\n_*|\n", 4, 2, "to close the top wall"},
        {"3 2\n0 0\n2 0\n_77\n_*_\n", 5, 3, "to close the right wall"},
        {"3 2\n0 0\n2 0\n_77\n_-|\n", 5, 2, "use 7, |, _ or *"},
        {"2 3\n0 0\n0 1\nL-|\nL__\n", 4, 3, "--order rows-first"},
        {"o---o---o\n|#\n|#\no   o   o\n\n o#####S# \n  o    o   o\n\n   ###o  --o#\nS", 6, 0,
         "no line of posts"},
        {"+--+--+--+\n|S   | F |\n+--+  +  +\n|        |\n+--+--+--+\n", 2, 6, "out of line"},
        {"+--+--+--+\n|S    |F  |\n+--+--+--+\n", 2, 11, "out of line"},
        {"+--+--+--+\n|S    |F |\n+--+- +  +\n|        |\n+--+--+--+\n", 3, 5,
         "only part of a wall"},
        {"+--+--+--+\n|S    |F |\n+--+\n|        |\n+--+--+--+\n", 3, 5, "ends too soon"},
        {"+--+--+--+\n|S    |F |\n|        |\n+--+--+--+\n", 3, 7, "only some lines"},
        {"+--+--+--+\n|S    |F |\n+--+  +  +\n|        |\n", 4, 0, "without a bottom wall"},
        {"|S    |F |\n+--+  +  +\n|        |\n+--+--+--+\n", 1, 0, "no top wall"},
        {"+--+--+--+\n|S    |F |\n+--+  +  +\n+--+--+--+\n", 4, 0, "no row of squares between"},
        {"+--+--+--+\n|S    !F |\n+--+--+--+\n", 2, 7, "where a wall (|) or an opening belongs"},
        {"+--+--+--+\n|S  S |F |\n+--+--+--+\n", 2, 5, "second start"},
        {"+-+\n|S|\n+-+\n\n+-+\n|F|\n+-+\n", 5, 0, "second drawing"},
        {"#####\n#S#F#\n#.x.#\n#####\n", 3, 3, "\"x\" is not a block"},
        {"#####\n#.#F#\n#...#\n#####\n", 0, 0,
         "the start, in column 0 of row 0, is inside a solid square"},
        {"#####\n#S#.#\n#...#\n#####\n", 0, 0,
         "the finish, in column 4 of row 3, is inside a solid square"},
        {"0 1 1 0\n0 0 0 1\n1 1 0 0\n", 0, 0, "whether \"0\" or \"1\" is solid"},
        {"Dear diary,\nnothing happened\n", 1, 1, "blocks with # for solid"},
        {"+--+--+\n|##|  |\n+--+--+\n", 0, 0, "inside a solid square"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Maze maze;
        Error error;
        if (try_maze(CASES[i].content, &maze, &error))
            fail_msg("accepted:\n%s", CASES[i].content);
        assert_contains(error.message, CASES[i].message);
        assert_int_equal(error.line, CASES[i].line);
        assert_int_equal(error.column, CASES[i].column);
    }
}

static void a_damaged_picture_is_refused_or_gives_a_sound_maze(void **state) {
    static const char NOISE[] = "+o-| \n\n\t#.SFG7*\x96";
    const char *const originals[] = {SMALL_DRAWING, SMALL_BLOCKS, "o-o-o\n|   |\no-o-o\n",
                                     "3 2 0 0 2 0 _77 _*|"};
    Random random = random_seeded(1);
    for (int i = 0; i < 40000; i++) {
        Buffer text = {0};
        buffer_add(&text, originals[i % COUNT_OF(originals)]);
        for (int changes = random_between(&random, 1, 5); changes > 0; changes--) {
            buffer_splice(&text, random_below(&random, (uint32_t)text.length),
                          random_below(&random, 2), &NOISE[random_below(&random, sizeof NOISE - 1)],
                          random_below(&random, 2));
        }
        Maze maze;
        Error error;
        if (try_maze(text.chars, &maze, &error))
            assert_ok(maze_check(&maze, &error), &error);
        assert_true(maze.cols == 0 ||
                    (maze.start < maze_squares(&maze) && maze.finish < maze_squares(&maze)));
        maze_free(&maze);
        buffer_free(&text);
    }
}

static void a_programs_banner_is_not_taken_for_a_maze(void **state) {
    char program[] = "#########\n# Karel #\n#########\ndef main():\n    move()\n# +--+--+\n";
    assert_true(maze_likeness(&(Text){program, strlen(program)}) < LIKENESS_CLEAR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(top_and_right_letters_are_read_in_the_order_that_the_rows_tell),
        cmocka_unit_test(drawings_of_any_square_size_and_style_give_the_same_maze),
        cmocka_unit_test(unmarked_drawings_have_their_usual_ends),
        cmocka_unit_test(of_several_finishes_the_nearest_by_path_counts),
        cmocka_unit_test(blocks_are_solid_squares_with_no_other_walls),
        cmocka_unit_test(what_cannot_be_read_for_sure_is_refused_with_its_place),
        cmocka_unit_test(a_damaged_picture_is_refused_or_gives_a_sound_maze),
        cmocka_unit_test(a_programs_banner_is_not_taken_for_a_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
