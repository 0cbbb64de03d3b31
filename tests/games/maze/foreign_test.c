#include "base/file.h"
#include "base/str.h"
#include "games/maze/formats/export.h"
#include "games/maze/formats/pictures/picture_maze.h"
#include "games/maze/formats/read.h"
#include "scenes.h"
#include "support/command.h"

#define BLOCKS "#######\n#S#...#\n#.#.#.#\n#...#F#\n#######\n"
#define GAPS "#S###\n#...#\n###F#\n"
#define OPEN_RIM "S#...\n.#.#.\n...#F\n"
#define BITS "0,1,0,0,0\n0,1,0,1,0\n0,0,0,1,0\n"
#define PACMAN "%%%%%%%\n%    P%\n% %%% %\n%.  % %\n%%%%%%%\n"
#define MAP "type octile\nheight 3\nwidth 5\nmap\n.@.S.\nG@.T.\n...W.\n"

static void assert_same(Maze maze, const char *expected, const char *what) {
    Maze same = maze_of(expected);
    if (!maze_equal(&maze, &same))
        fail_msg("misread:\n%s", what);
    maze_free(&same);
    maze_free(&maze);
}

static void other_programs_forms_give_the_maze_that_they_mean(void **state) {
    static const char *const CASES[][2] = {
        {"*******\n*S*   *\n* * * *\n*   *F*\n*******\n", BLOCKS},
        {"Level one\n=========\n5 7\n  XXXXXXX\n  XSXoooX\n  XoXoXoX\n  XoooXEX\n  XXXXXXX\n",
         BLOCKS},
        {"+++++++\n+S+   +\n+ + + +\n+   +G+\n+++++++\n", BLOCKS},
        {"X X X X X X X\nX S X       X\nX   X   X   X\nX       X F X\nX X X X X X X\n", BLOCKS},
        {"#\t#\t#\t#\t#\t#\t#\n#\tS\t#\t.\t.\t.\t#\n#\t.\t#\t.\t#\t.\t#\n#\t.\t.\t.\t#\tF\t#\n"
         "#\t#\t#\t#\t#\t#\t#",
         BLOCKS},
        {"sep=;\nMy maze;;;;;;;\n;;;;;;;\n;x;x;x;x;x;x;x\n;x;S;x;;;;x\n;x;;x;;x;;x\n;x;;;;x;F;x\n"
         ";x;x;x;x;x;x;x\n",
         BLOCKS},
        {"1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n", GAPS},
        {"\"0\",\"1\",\"0\",\"0\",\"0\"\r\n\"0\",\"1\",\"1\",\"1\",\"0\"\r\n\"0\",\"0\",\"0\","
         "\"1\",\"0\"",
         GAPS},
        {",0,1,2,3,4\n0,1.0,0.0,1.0,1.0,1.0\n1,1.0,0.0,0.0,0.0,1.0\n2,1.0,1.0,1.0,0.0,1.0\n", GAPS},
        {"3 5\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n", GAPS},
        {"1.00e+00 0.00e+00 1.00e+00\n1.00e+00 0.00e+00 1.00e+00\n1.00e+00 0.00e+00 1.00e+00\n",
         "#S#\n#.#\n#F#\n"},
        {"3\n5\n1S111\n10001\n111E1\n", GAPS},
        {"10111\n10001\n11101\n", GAPS},
        {"[[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1]]", GAPS},
        {"{\"maze\": [\"# ###\", \"#   #\", \"### #\"]}", GAPS},
        {"maze = [\n  [1, 0, 1, 1, 1],\n  [1, 0, 0, 0, 1],\n  [1, 1, 1, 0, 1],\n]\n", GAPS},
        {"🟥⬜🟥🟥🟥\n🟥⬜⬜⬜🟥\n🟥🟥🟥⬜🟥\n", GAPS},
        {"-@---\n-@-@-\n---@-\n", OPEN_RIM},
        {MAP, OPEN_RIM},
        {"From a game\n" MAP, OPEN_RIM},
        {PACMAN, "#######\n#....S#\n#.###.#\n#F..#.#\n#######\n"},
        {"%%%%%\n%.Po%\n%G%.%\n%%%%%\n", "#####\n#.S.#\n#.#F#\n#####\n"},
        {"My maze, 2 of 3\n\n" LOOPS_MAZE, LOOPS_MAZE},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Maze maze;
        Error error;
        if (!try_maze(CASES[i][0], &maze, &error))
            fail_msg("%s:\n%s", error.message, CASES[i][0]);
        assert_same(maze, CASES[i][1], CASES[i][0]);
    }
}

static void what_is_in_doubt_is_refused_by_its_cause(void **state) {
    static const char *const CASES[][2] = {
        {BITS, "give the solid one with --walls"},
        {"[[0,1,0],[0,0,0]]", "--walls"},
        {"0100\n0001\n1100\n", "whether \"0\" or \"1\" is solid"},
        {"S.X\n..X\nX.F\n", "--walls"},
        {"1,1,1,1\n1,2,0,1\n1,0,0,1\n1,1,0,1\n", "whether \"2\" is solid or open"},
        {"-@---\n-@-\n---@-\n", "row 2 has 3 squares"},
        {"type octile\nheight 3\nwidth 2\nmap\n..\n.@\n", "the map has 2 rows"},
        {"type octile\nheight 1\nwidth 2\nmap\n...\n", "this row has 3 squares"},
        {"[[1,[0]]]", "an array of rows"},
        {"six 5\n0 0\n5 4\nL_\n", "must be a whole number"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Outcome outcome = quadrille_with_input(CASES[i][0], "maze", "print", "-");
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, CASES[i][1]);
    }
    assert_contains(quadrille_with_input("S.*\n.**\n..F\n", "maze", "print", "-").err,
                    "nothing in this maze is solid");
}

#define solved(input, ...) quadrille_with_input(input, "maze", "solve", "-", "--json", __VA_ARGS__)

static void options_settle_the_walls_and_the_ends(void **state) {
    assert_string_equal(json_text_at(solved(BITS, "--walls", "1").out, "moves"), "10");
    assert_string_equal(json_text_at(solved("S*.\n.*.\n..F", "--walls", "*").out, "moves"), "4");
    assert_string_equal(
        json_text_at(solved(MAP, "--start", "2,2", "--finish", "4, 0").out, "moves"), "4");
    assert_string_equal(json_text_at(solved(SMALL_MAZE, "--finish", "1,0").out, "moves"), "1");
    assert_string_equal(
        json_text_at(solved("####\n#..#\n####\n", "--start", "1,1", "--finish", "2,1").out,
                     "moves"),
        "1");
    assert_contains(solved(MAP, "--start", "1,0").err, "inside a solid square");
    assert_contains(solved(MAP, "--finish", "5,0").err, "outside the maze");
    assert_contains(solved(MAP, "--start", "3").err, "a column and a row");
}

/* Black on white with a margin, drawn here and not by the program. With `wall` equal to `passage`
 * that is a picture of blocks. The ends are gaps above S and below F. */
static Picture picture_of(const Maze *maze, int wall, int passage, int margin) {
    const int pitch = wall + passage;
    Picture picture = {maze->cols * pitch + wall + 2 * margin,
                       maze->rows * pitch + wall + 2 * margin};
    picture.greys =
        memset(malloc(picture.width * picture.height), 255, picture.width * picture.height);
    picture.hues = calloc(picture.width, picture.height);
    for (int y = 0; y < picture.height - 2 * margin; y++) {
        for (int x = 0; x < picture.width - 2 * margin; x++) {
            const int col = x / pitch;
            const int row = y / pitch;
            bool open = x % pitch >= wall && y % pitch >= wall;
            if (x % pitch >= wall && y % pitch < wall)
                open = row == 0 ? col == 0
                       : row == maze->rows
                           ? col == maze->cols - 1
                           : maze_is_open(maze, maze_square(maze, col, row), MAZE_NORTH);
            if (x % pitch < wall && y % pitch >= wall)
                open =
                    col < maze->cols && maze_is_open(maze, maze_square(maze, col, row), MAZE_WEST);
            picture.greys[(y + margin) * picture.width + x + margin] = open ? 255 : 0;
        }
    }
    return picture;
}

static int moves_of(const Maze *maze) {
    int *distances = distances_along(maze, maze->open, maze->start);
    const int moves = distances[maze->finish];
    free(distances);
    return moves;
}

static void pictures_are_read_at_any_scale_in_blocks_or_thin_walls(void **state) {
    static const int SIZES[][2] = {{1, 1}, {2, 2}, {3, 3},  {7, 7}, {1, 2},  {1, 3},
                                   {2, 3}, {1, 9}, {2, 14}, {4, 6}, {5, 10}, {3, 8}};
    for (int seed = 0; seed < 10 * COUNT_OF(SIZES); seed++) {
        const int *size = SIZES[seed % COUNT_OF(SIZES)];
        Maze maze =
            maze_from((MazeRecipe){.cols = 4 + seed % 7, .rows = 3 + seed % 5, .seed = seed});
        Picture picture = picture_of(&maze, size[0], size[1], seed % 11 % 4 * 3);
        MazeReading reading = {.limit = 10000};
        Error error;
        if (!maze_picture_read(&picture, &reading, &error))
            fail_msg("seed %d: %s", seed, error.message);
        if (size[0] == size[1] ? moves_of(&reading.maze) != 2 * moves_of(&maze) + 2
                               : !maze_equal(&reading.maze, &maze))
            fail_msg("seed %d was misread as %d x %d", seed, reading.maze.cols, reading.maze.rows);
        assert_int_equal(reading.warning_count, 0);
        maze_free(&reading.maze);
        maze_free(&maze);
        picture_free(&picture);
    }
}

static Maze read_file(const char *path) {
    MazeReading reading = {.limit = 10000};
    Error error;
    size_t length;
    char *bytes = file_read(path, MIB, &length, &error);
    assert_ok(bytes && maze_read_bytes(bytes, length, &reading, &error), &error);
    return reading.maze;
}

static void our_own_picture_reads_back_as_the_same_maze(void **state) {
    const char *png = scratch_path("own.png");
    const char *const mazes[] = {
        BLOCKS, "3 2 1 1 1 1 L-| L__",
        quadrille("maze", "generate", "--grid", "hex", "--cols", "3", "--rows", "2").out};
    for (int i = 0; i < COUNT_OF(mazes); i++) {
        assert_int_equal(quadrille_with_input(mazes[i], "maze", "export", "-", "-o", png).status,
                         0);
        assert_same(read_file(png), mazes[i], mazes[i]);
        if (i > 0)
            continue;
        /* By its pixels alone, as after an editor has saved it. */
        Picture picture;
        MazeReading reading = {.limit = 10000};
        Error error;
        assert_ok(picture_read_file(png, &picture, &error) &&
                      maze_picture_read(&picture, &reading, &error),
                  &error);
        assert_same(reading.maze, BLOCKS, "its pixels");
        picture_free(&picture);
    }
    assert_same(read_file(FIXTURES "/pictures/solved-maze.jpg"), LOOPS_MAZE, "a small JPEG");
    assert_contains(quadrille("maze", "solve", FIXTURES "/pictures/stripes.gif").err,
                    "this picture is not a maze");
}

static void the_window_opens_pictures_and_asks_what_is_in_doubt(void **state) {
    Player *player = player_start(NULL);
    player_drop(player, FIXTURES "/pictures/solved-maze.jpg");
    MazeSession *session = session_of(player);
    assert_int_equal(moves_of(&session->play.walk.maze), 13);
    assert_null(session->file.path);

    player_drop(player, scratch_file("bits.csv", BITS));
    player_click_text(player, "“1” is solid");
    assert_int_equal(moves_of(&session->play.walk.maze), 10);

    player_drop(player, scratch_file("shut.txt", "#####\n#...#\n#####\n"));
    player_click_text(player, "Move them");
    assert_int_equal(session->mode, MODE_EDIT);
    assert_int_equal(moves_of(&session->play.walk.maze), 2);
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_programs_forms_give_the_maze_that_they_mean),
        cmocka_unit_test(what_is_in_doubt_is_refused_by_its_cause),
        cmocka_unit_test(options_settle_the_walls_and_the_ends),
        cmocka_unit_test(pictures_are_read_at_any_scale_in_blocks_or_thin_walls),
        cmocka_unit_test(our_own_picture_reads_back_as_the_same_maze),
        cmocka_unit_test(the_window_opens_pictures_and_asks_what_is_in_doubt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
