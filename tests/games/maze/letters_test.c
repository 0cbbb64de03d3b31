#include "games/maze/formats/letters.h"
#include "mazes.h"

static void assert_same_maze(const char *letters, const char *plain) {
    Maze a = maze_of(letters);
    Maze b = maze_of(plain);
    assert_int_equal(maze_fingerprint(&a), maze_fingerprint(&b));
    maze_free(&a);
    maze_free(&b);
}

static void a_letter_gives_the_left_and_bottom_walls(void **state) {
    Maze maze = maze_of(SMALL_MAZE);
    const unsigned east = 1;
    const unsigned south = 2;
    const unsigned west = 4;
    const unsigned north = 8;
    const unsigned exits[] = {east, west | south, south, east, east | west | north, west | north};
    for (Square square = 0; square < 6; square++)
        assert_int_equal(maze_links_at(&maze, maze.open, square), exits[square]);
    assert_int_equal(maze.finish, 2);
    maze_free(&maze);
}

static void any_white_space_parts_the_words(void **state) {
    assert_same_maze("3 2 0 0 2 0 L-| L__", SMALL_MAZE);
    assert_same_maze("\xEF\xBB\xBF\r\n 3\t2\r\n\r\n0\xC2\xA0"
                     "0\r2 0 \r\nL-|  \r\nL__\r\n\r\n",
                     SMALL_MAZE);
}

static void what_a_word_processor_did_is_read_as_meant(void **state) {
    const char *plain = "5 2 0 0 4 1 L---| L____";
    assert_same_maze("5 2 0 0 4 1 l...| l____", plain);
    assert_same_maze("5 2 0 0 4 1 L…| L____", plain);
    assert_same_maze("5 2 0 0 4 1 L–—−| L____", plain);
    assert_same_maze("5 2 0 0 4 1 L—-| L____", plain);
    assert_same_maze("5 2 0 0 4 1 L–-| L____", plain);
    assert_same_maze("5 2 0 0 4 1 L—| L____", plain);
}

static void each_mistake_has_its_own_message_line_and_column(void **state) {
    static const struct {
        const char *letters;
        int line;
        int column;
        const char *message;
    } CASES[] = {
        {"", 1, 1, "the number of columns is missing"},
        {"3\n\n", 1, 2, "the number of rows is missing"},
        {"three 2", 1, 1, "the number of columns must be a whole number, not \"three\""},
        {"3 2.5", 1, 3, "the number of rows must be a whole number"},
        {"0 2", 1, 1, "the number of columns must be at least 1, not 0"},
        {"3 -2", 1, 3, "the number of rows must be at least 1, not -2"},
        {"99999999999999999999 2", 1, 1, "is too large"},
        {" 10001 10000", 1, 2, "the limit is 100,000,000 squares"},
        {"4294967297 1", 1, 1, "the limit is 100,000,000 squares"},
        {"3 2\n3 0\n", 2, 1,
         "the start is outside the maze: its column is 3, but columns run from 0 to 2"},
        {"3 2\n0 -1\n", 2, 3, "the start is outside the maze: its row is -1"},
        {"3 2\n0 0\n2 2\n", 3, 3, "the finish is outside the maze: its row is 2"},
        {"3 2\n0 0\nL-|\nL__\n", 3, 1, "the column of the finish must be a whole number"},
        {"3 2\n0 0\n2 0\nL-|\n", 4, 4,
         "too few rows: the header says 2 rows, but the file ends after 1"},
        {"3 2\n0 0\n2 0\nL-|\nL__\nL__\n", 6, 1, "too many rows"},
        {"3 2\n0 0\n2 0\nL-|\n|-|\nL__\n", 6, 1, "too many rows"},
        {"3 2\n0 0\n2 0\nL-|\nL__ end\n", 5, 5, "\"end\" follows"},
        {"3 2\n0 0\n2 0\nL-\nL__\n", 4, 3, "this row has 2 squares, but the header says 3 columns"},
        {"3 2\n0 0\n2 0\nL-|\nL____\n", 5, 4, "this row has 5 squares"},
        {"3 2\n0 0\n2 0\nL–é\nL__\n", 4, 3, "\"é\" is not a wall letter"},
        {"3 2\n0 0\n2 0\n_-|\nL__\n", 4, 1, "a row must begin with L or |"},
        {"3 2\n0 0\n2 0\nL-|\nL_|\n", 5, 3, "the last row must have only L and _"},
        {"3 2 0 0 2 0 L-| L-_", 1, 18, "the last row must have only L and _"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Maze maze;
        Error error;
        assert_false(try_maze(CASES[i].letters, &maze, &error));
        assert_contains(error.message, CASES[i].message);
        assert_int_equal(error.line, CASES[i].line);
        assert_int_equal(error.column, CASES[i].column);
    }
}

static void a_damaged_file_is_refused_or_gives_a_closed_maze(void **state) {
    Random random = random_seeded(1);
    for (int i = 0; i < 5000; i++) {
        char letters[] = LOOPS_MAZE;
        letters[random_below(&random, sizeof letters - 1)] =
            "L|_- \n019x\x96\x85"[random_below(&random, 12)];
        Maze maze;
        Error error;
        if (try_maze(letters, &maze, &error))
            assert_true(maze_check(&maze, NULL));
        else
            assert_true(error.line > 0 && error.column > 0);
        maze_free(&maze);
    }
}

static MazeLikeness likeness(const char *content) {
    Text text;
    assert_true(text_decode(content, strlen(content), &text, NULL));
    const MazeLikeness result = maze_letters_likeness(&text);
    text_free(&text);
    return result;
}

static void a_maze_is_told_from_other_files_even_with_mistakes(void **state) {
    assert_int_equal(likeness(SMALL_MAZE), LIKENESS_CLEAR);
    assert_int_equal(likeness("3 2\nL-|\nLx_\n"), LIKENESS_CLEAR);
    assert_int_equal(likeness("L-|\nL__\n"), LIKENESS_SOME);
    assert_int_equal(likeness("Dimension: (5, 5)\nKarel: (1, 1) east\n"), LIKENESS_NONE);
    assert_int_equal(likeness(""), LIKENESS_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_letter_gives_the_left_and_bottom_walls),
        cmocka_unit_test(any_white_space_parts_the_words),
        cmocka_unit_test(what_a_word_processor_did_is_read_as_meant),
        cmocka_unit_test(each_mistake_has_its_own_message_line_and_column),
        cmocka_unit_test(a_damaged_file_is_refused_or_gives_a_closed_maze),
        cmocka_unit_test(a_maze_is_told_from_other_files_even_with_mistakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
