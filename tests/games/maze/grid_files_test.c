/* Other grids and outlines as text, JSON and pictures, and on the command line. */
#include "base/file.h"
#include "games/maze/formats/export.h"
#include "games/maze/formats/painting.h"
#include "games/maze/stencils.h"
#include "mazes.h"
#include "platform/picture.h"
#include "support/command.h"

#define HEX "grid hex 3 2\nstart 0 0\nfinish 2 1\n142\n110\n"
#define BRIDGE "grid weave 3 3\nstart 1 0\nfinish 0 1\n#20\n1-0\n#10\n"

static void the_text_form_round_trips(void **state) {
    for (int i = 0; i < 400; i++) {
        const GridKind kind = (GridKind)(i % GRID_KINDS);
        const bool shaped = kind == GRID_SQUARE || i % 3 == 0;
        const int cols = shaped ? 9 : 1 + (kind == GRID_TRIANGLE) + i % 7;
        Maze maze = maze_from((MazeRecipe){cols, shaped ? 8 : 1 + i / 5 % 6, (uint64_t)i,
                                           (MazeGenerator)(i % 4), i % 2 * 40, kind,
                                           (MazeOutline)(shaped ? 1 + i % 12 : 0), i % 11 == 0});
        Buffer text = {0};
        assert_true(
            maze_export(&maze, NULL, EXPORT_MAZE, &(MazeSink){maze_sink_to_buffer, &text}, NULL));
        Maze again = maze_of(buffer_text(&text));
        assert_true(maze_equal(&maze, &again) && again.cut_out);
        assert_int_equal(maze_fingerprint(&maze), maze_fingerprint(&again));
        buffer_free(&text);
        maze_free(&again);
        maze_free(&maze);
    }
}

static void known_mazes_are_solved_and_exported(void **state) {
    assert_string_equal(
        quadrille_with_input(
            "My maze\r\n\r\n  GRID Hex 3 2\r\nStart 0 0\r\nfinish 2 1\r\n142 \r\n110", "maze",
            "print", "-")
            .out,
        HEX);
    assert_string_equal(quadrille_with_input(HEX, "maze", "solve", "-", "--json").out,
                        "{\"grid\":\"hex\",\"cells\":6,\"solvable\":true,\"moves\":4}\n");
    const char *solved = quadrille_with_input(HEX, "maze", "solve", "-").out;
    assert_string_equal(solved, HEX "way\n0,0 1,0 0,1 1,1 2,1\n");
    assert_string_equal(quadrille_with_input(solved, "maze", "print", "-").out, HEX);
    assert_string_equal(
        quadrille_with_input(BRIDGE, "maze", "export", "-", "-o", "-", "--format", "json").out,
        "{\"grid\":\"weave\",\"cells\":[[1.5,0.5],[2.5,0.5],[0.5,1.5],[1.5,1.5],[2.5,1.5],[1.5,2.5]"
        ",[2.5,2.5]],"
        "\"passages\":[[0,5],[2,3],[3,4],[5,6]],\"start\":0,\"finish\":2}\n");
    assert_int_equal(quadrille_with_input(BRIDGE, "maze", "solve", "-").status, 1);
    assert_contains(
        quadrille_with_input(HEX, "maze", "export", "-", "-o", "-", "--format", "w").err,
        "a Karel world has square cells");
    const char *circle = "grid circle 1\nstart 0 1\nfinish 0 0\n0\n222222\n";
    assert_contains(
        quadrille_with_input(circle, "maze", "export", "-", "-o", "-", "--format", "svg").out,
        "M2 0A2 2 0 0 1 3.732 1A2 2 0 0 1 3.732 3");
}

static void a_faulty_file_is_refused_with_its_cause(void **state) {
    static const char *const FAULTS[][2] = {
        {"grid octagon 3 2\nstart 0 0\n", "1:6: expected square, hex"},
        {"grid hex 3\nstart 0 0\n", "expected the number of rows"},
        {"grid hex 90000 90000\n", "too large"},
        {"grid circle 0\n", "at least one ring"},
        {"grid hex 3 2\nstart 3 0\n", "2:9: the start is outside"},
        {"grid hex 3 2\nstart 0 0\nfinish 2 1\n142\n", "ends where row 1 should be"},
        {"grid hex 3 2\nstart 0 0\nfinish 2 1\n14\n110\n",
         "4:3: row 0 has 2 cells, but should have 3"},
        {"grid hex 3 2\nstart 0 0\nfinish 2 1\n182\n110\n",
         "4:2: a cell of a hex maze is a digit from 0 to 7"},
        {"grid hex 3 2\nstart 0 0\nfinish 2 1\n143\n110\n",
         "column 2, row 0 is open where it has no"},
        {"grid hex 3 2\nstart 0 0\nfinish 2 1\n1#2\n110\n", "column 1, row 0 has an opening"},
        {HEX "110\n", "6:1: expected no more rows"},
        {"grid weave 3 3\nstart 1 0\nfinish 0 1\n|20\n100\n#10\n",
         "needs a plain cell on each side"},
        {"grid weave 3 3\nstart 1 0\nfinish 0 1\n#00\n1-0\n#10\n", "one under it"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        const Outcome outcome = quadrille_with_input(FAULTS[i][0], "maze", "print", "-");
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, FAULTS[i][1]);
    }
}

/* Share codes that people keep depend on these. */
static void seeds_keep_their_mazes(void **state) {
    assert_string_equal(
        quadrille("maze", "generate", "--grid", "hex", "--cols", "3", "--rows", "2", "--seed", "1")
            .out,
        HEX);
    assert_string_equal(quadrille("maze", "generate", "--rings", "2", "--seed", "1").out,
                        "grid circle 2\nstart 0 2\nfinish 0 0\n0\n020211\n112123131230\n");
    assert_contains(quadrille("maze", "generate", "--grid", "weave", "--cols", "6", "--rows", "4",
                              "--seed", "3")
                        .out,
                    "223112\n1|0222\n323222\n010110\n");
}

static void options_that_do_not_go_together_say_so(void **state) {
    static const char *const CASES[][5] = {
        {"--grid", "circle", "--cols", "4", "takes --rings"},
        {"--grid", "hex", "--rings", "4", "is for a circle"},
        {"--grid", "circle", "--seed", "4", "--rings N is needed"},
        {"--cols", "4", "--seed", "4", "--rows N is needed"},
        {"--rings", "4", "--generator", "eller", "eller is for square cells only"},
        {"--rings", "4", "--difficulty", "easy", "one or the other"},
        {"--outline", "star", "--text", "A", "only one of"},
        {"--text", " ", "--seed", "4", "no letters"},
        {"--text", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "--seed", "4", "at most 24"},
        {"--mask", "no-such.png", "--seed", "4", "no-such.png"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Outcome outcome =
            quadrille("maze", "generate", CASES[i][0], CASES[i][1], CASES[i][2], CASES[i][3]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, CASES[i][4]);
    }
}

static void a_word_is_one_maze_in_the_shape_of_its_letters(void **state) {
    Maze maze = maze_of(
        quadrille("maze", "generate", "--text", "TT", "--cols", "40", "--rows", "22", "--seed", "1")
            .out);
    assert_false(maze_is_solid(&maze, maze_square(&maze, 2, 2)));
    assert_false(maze_is_solid(&maze, maze_square(&maze, 9, 18)));
    assert_false(maze_is_solid(&maze, maze_square(&maze, 30, 18)));
    assert_true(maze_is_solid(&maze, maze_square(&maze, 20, 15)));
    assert_int_equal(count_links(&maze, maze.open), maze_count_cells(&maze) - 1);
    maze_free(&maze);
}

static void a_silhouette_is_found_on_either_ground_without_its_specks(void **state) {
    static uint8_t greys[900 * 700];
    for (int light = 0; light < 2; light++) {
        for (int i = 0; i < COUNT_OF(greys); i++) {
            const int x = i % 900, y = i / 900;
            const bool shape =
                (x >= 100 && x < 500 && y >= 200 && y < 400) || (x / 4 == 200 && y / 4 == 20);
            greys[i] = (uint8_t)((shape == light ? 230 : 40) + i % 9);
        }
        MazeStencil stencil;
        assert_true(maze_stencil_of_greys(greys, 900, 700, &stencil, NULL));
        assert_true(stencil.width == 200 && stencil.height == 100);
        free(stencil.bits);
    }
    MazeStencil pale;
    memset(greys, 255, sizeof greys);
    memset(greys + 900 * 100, 190, 900 * 200);
    memset(greys + 900 * 150, 0, 900 * 10);
    assert_true(maze_stencil_of_greys(greys, 900, 700, &pale, NULL));
    assert_int_equal(pale.height, 100);
    free(pale.bits);
    Error error;
    memset(greys, 200, sizeof greys);
    assert_false(maze_stencil_of_greys(greys, 900, 700, &(MazeStencil){0}, &error));
    assert_contains(error.message, "no shape");
}

static void a_picture_gives_a_maze_its_outline(void **state) {
    /* A BMP of 4 x 4 pixels, from the bottom up: a black L on white. */
    uint8_t file[54 + 48] = {
        'B', 'M', sizeof file, [10] = 54, [14] = 40, [18] = 4, [22] = 4, [26] = 1, [28] = 24};
    memset(file + 54, 255, 48);
    memset(file + 54 + 12 + 3, 0, 6);
    memset(file + 54 + 24 + 3, 0, 3);
    assert_true(file_write(scratch_path("l.bmp"), file, sizeof file, NULL));
    Maze maze = maze_of(
        quadrille("maze", "generate", "--mask", scratch_path("l.bmp"), "--cols", "6", "--rows", "6")
            .out);
    for (MazeCell cell = 0; cell < 36; cell++)
        assert_int_equal(maze_is_solid(&maze, cell), cell % 6 >= 3 && cell / 6 < 3);
    maze_free(&maze);
}

static void a_png_has_ink_on_each_wall_and_none_in_a_passage(void **state) {
    Picture picture;
    Maze maze = maze_of(HEX);
    assert_int_equal(
        quadrille_with_input(HEX, "maze", "export", "-", "-o", scratch_path("hex.png")).status, 0);
    assert_true(picture_read_file(scratch_path("hex.png"), &picture, NULL));
    for (MazeCell cell = 0; cell < 6; cell++) {
        for (int side = 0; side < 6; side++) {
            const MazePoint at = grid_path(&maze.grid, cell, side).to;
            const uint8_t grey =
                picture.greys[(int)(110 + 200 * at.y) * picture.width + (int)(110 + 200 * at.x)];
            assert_int_equal(grey, maze_is_open(&maze, cell, (MazeDirection)side) ? 255 : 0);
        }
    }
    picture_free(&picture);
    maze_free(&maze);
}

/* The window paints only the strips that panning brings into view. */
static void a_picture_painted_in_strips_is_the_same(void **state) {
    enum { SIDE = 260 };
    static uint32_t whole[SIDE * SIDE], strips[SIDE * SIDE];
    for (GridKind kind = GRID_HEX; kind < GRID_KINDS; kind++) {
        Maze maze = maze_from((MazeRecipe){20, 9, 1, .grid = kind});
        const MazePainting painting = {&maze, 13, 1, 2, 0xFFFFFF, 0, 0xEEEEEE};
        int soft = 0;
        maze_paint(&painting, (MazePixels){whole, SIDE, 0, 0, SIDE, SIDE});
        for (int x = 0; x < SIDE; x += 10)
            maze_paint(&painting, (MazePixels){strips + x, SIDE, x, 0, 10, SIDE});
        for (int i = 0; i < SIDE * SIDE; i++) {
            assert_true(abs((int)(whole[i] & 0xFF) - (int)(strips[i] & 0xFF)) <= 2);
            soft += (whole[i] & 0xFF) > 40 && (whole[i] & 0xFF) < 215;
        }
        assert_true(kind == GRID_WEAVE ? soft == 0 : soft > 500);
        maze_free(&maze);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_text_form_round_trips),
        cmocka_unit_test(known_mazes_are_solved_and_exported),
        cmocka_unit_test(a_faulty_file_is_refused_with_its_cause),
        cmocka_unit_test(seeds_keep_their_mazes),
        cmocka_unit_test(options_that_do_not_go_together_say_so),
        cmocka_unit_test(a_word_is_one_maze_in_the_shape_of_its_letters),
        cmocka_unit_test(a_silhouette_is_found_on_either_ground_without_its_specks),
        cmocka_unit_test(a_picture_gives_a_maze_its_outline),
        cmocka_unit_test(a_png_has_ink_on_each_wall_and_none_in_a_passage),
        cmocka_unit_test(a_picture_painted_in_strips_is_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
