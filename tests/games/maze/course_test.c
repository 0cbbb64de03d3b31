#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "games/maze/course/marked_way.h"
#include "games/maze/scene/watch/code_view.h"
#include "platform/text_layout.h"
#include "scenes.h"
#include "support/command.h"

#define TOP "+-----+-----+-----+\n|           |     |\n"
#define MIDDLE "|           |     |\n+-----+     +     +\n|                 |\n"
#define BOTTOM "|                 |\n+-----+-----+-----+\n"
#define PRINTING(upper, lower) TOP upper "\n" MIDDLE lower "\n" BOTTOM
#define PLAIN PRINTING("|  S        |  F  |", "|                 |")
#define SOLVED PRINTING("|  S     *  |  F  |", "|        *     *  |")
#define ROOM "3 3\n0 0\n2 2\n|--\n|--\nL__\n"

static Outcome check(const char *maze, const char *output) {
    return quadrille_with_input(output, "maze", "check", scratch_file("a.maze", maze), "-",
                                "--json");
}

static void right_printings_pass_and_the_first_fault_is_placed(void **state) {
    static const struct {
        const char *output;
        int status;
        const char *findings;
        const char *fault;
    } CASES[] = {
        {PLAIN, 0, "true null null", ""},
        {SOLVED, 0, "true true true", ""},
        {"File name: " PLAIN "\nSolved:\n" SOLVED "\n", 0, "true true true", ""},
        {PRINTING("|  S     *  |  F  |  \r", "|        *     *  |"), 0, "true true true", ""},
        {PRINTING("|  S     *  |  F  |", "|                 |"), 1, "true false null",
         "Line 3, column 13: the way goes through the wall between square 1,0 and F"},
        {PRINTING("|  S        |  F  |", "|        *     *  |"), 1, "true false null",
         "Line 3, column 4: the way breaks off at S"},
        {PRINTING("|  S     *  |  F  |", "|  *     *     *  |"), 1, "true false null",
         "Line 7, column 4: square 0,1 is marked, but is a dead end"},
        {PRINTING("|  S           F  |", "|                 |"), 1, "false null null",
         "Line 3, column 13: expected \\\"|\\\" for the wall left of square 2,0"},
        {PRINTING("|  *     *  |  F  |", "|                 |"), 1, "false null null",
         "for the start"},
        {PRINTING("|  S    *   |  F  |", "|                 |"), 1, "false null null",
         "Line 3, column 9"},
        {PRINTING("|  S        |  F  ||", "|                 |"), 1, "false null null",
         "should end here"},
        {TOP, 1, "false null null", "Line 3, column 1: the output ends after 2 lines"},
        {PLAIN "|                 |\n", 1, "false null null", "Line 10"},
        {"", 1, "false null null", "no printing"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Outcome outcome = check(SMALL_MAZE, CASES[i].output);
        assert_contains(json_text_at(outcome.out, "fault"), CASES[i].fault);
        assert_string_equal(format_label("%s %s %s", json_text_at(outcome.out, "maze_matches"),
                                         json_text_at(outcome.out, "way_legal"),
                                         json_text_at(outcome.out, "shortest"))
                                .text,
                            CASES[i].findings);
        assert_int_equal(outcome.status, CASES[i].status);
    }
    const Outcome longer =
        check(ROOM, quadrille_with_input("3 3 0 0 2 2 L_- |__ L__", "maze", "solve", "-").out);
    assert_string_equal(json_text_at(longer.out, "maze_matches"), "false");
    assert_int_equal(check("3 2\n", PLAIN).status, 2);
}

static void every_solvers_printing_is_legal_and_only_a_shortest_is_called_so(void **state) {
    const char *room = "5 4\n4 0\n0 1\n|----\n|----\n|----\nL____\n";
    for (int solver = 0; solver < SOLVER_WALL_FOLLOWER; solver++) { /* which circles here */
        const char *name = MAZE_SOLVER_NAMES[solver];
        const Outcome outcome =
            check(room, quadrille_with_input(room, "maze", "solve", "-", "--solver", name).out);
        const char *moves = json_text_at(
            quadrille_with_input(room, "maze", "solve", "-", "--solver", name, "--json").out,
            "moves");
        assert_int_equal(outcome.status, 0);
        assert_string_equal(json_text_at(outcome.out, "shortest"),
                            string_equal(moves, "5") ? "true" : "false");
    }
}

/* Every walk from S to F that enters no square twice, as the set of squares between. */
static void list_ways(const Maze *maze, Square square, unsigned taken, bool *is_way) {
    if (square == maze->finish) {
        is_way[taken & ~(1U << maze->start)] = true;
        return;
    }
    for (MazeDirection side = 0; side < 4; side++) {
        if (maze_is_open(maze, square, side) && !(taken >> maze_neighbor(maze, square, side) & 1))
            list_ways(maze, maze_neighbor(maze, square, side), taken | 1U << square, is_way);
    }
}

static void a_set_of_marks_is_legal_just_when_some_walk_makes_it(void **state) {
    const char *const mazes[] = {"4 3 0 0 3 2 |--- |--- L___", "4 3 1 1 2 1 |--- |--- L___",
                                 "4 3 1 0 0 2 |-_- |-|- L___"};
    for (int i = 0; i < COUNT_OF(mazes); i++) {
        Maze maze = maze_of(mazes[i]);
        bool is_way[1 << 12] = {0};
        list_ways(&maze, maze.start, 0, is_way);
        for (unsigned set = 1; set < 1 << 12; set++) {
            WayJudgement judgement;
            if (set >> maze.start & 1 || set >> maze.finish & 1)
                continue;
            assert_true(maze_judge_way(&maze, (uint8_t[8]){set, set >> 8}, &judgement, NULL));
            assert_int_equal(judgement.verdict == WAY_LEGAL, is_way[set]);
        }
        maze_free(&maze);
    }
}

static void the_test_files_are_read_or_rejected_as_their_folders_say(void **state) {
    const char *folder = scratch_path("tests");
    assert_int_equal(quadrille("maze", "tests", "-o", folder).status, 0);
    assert_string_equal(file_text(scratch_path("tests/good/small.txt")), PLAIN);
    FileNames names = {0};
    assert_true(file_list(scratch_path("tests/good"), &names, NULL) && names.count == 28);
    for (size_t i = 0; i < names.count; i += 2) {
        const char *maze = scratch_path(format_label("tests/good/%s", names.items[i]).text);
        const char *printing = scratch_path(format_label("tests/good/%s", names.items[i + 1]).text);
        const Outcome outcome = quadrille("maze", "check", maze, printing);
        assert_true(outcome.status == 0 && !outcome.err[0]);
    }
    file_names_free(&names);
    assert_true(file_list(scratch_path("tests/bad"), &names, NULL) && names.count == 21);
    for (size_t i = 0; i < names.count; i++) {
        const Outcome outcome = quadrille(
            "maze", "print", scratch_path(format_label("tests/bad/%s", names.items[i]).text));
        assert_true(outcome.status == 2 && !strstr(outcome.err, "--walls"));
    }
    file_names_free(&names);
    assert_int_equal(quadrille("maze", "tests", "-o", folder).status, 0);
    const char *own = scratch_file("tests/good/small.maze", "mine");
    assert_contains(quadrille("maze", "tests", "-o", folder).err, "there already");
    assert_string_equal(file_text(own), "mine");
}

static void dropped_output_is_checked_and_the_maze_stays(void **state) {
    Player *player = player_start(scratch_file("small.maze", SMALL_MAZE));
    player_press(player, "Right");
    player_drop(player, scratch_file("out.txt", SOLVED));
    assert_sees(player, "It is a shortest way, of 4 moves.");
    player_press(player, "Enter");
    assert_string_equal(player_show(player, "steps"), "1");
    player_drop(player,
                scratch_file("other.txt", PRINTING("|  F        |  S  |", "|                 |")));
    assert_sees(player, "Line 3, column 4");
    player_click_text(player, "Open as a maze");
    assert_int_equal(session_of(player)->play.walk.maze.start, 2);
    player_menu(player, "Game/For a course/Write test files");
    player_click_text(player, "Write here");
    assert_sees(player, "14 good mazes and 21 bad files");
    player_quit(player);
}

static void assert_workings(MazeSolver solver, int steps, const char *line, const char *cells) {
    Maze maze = maze_of(SMALL_MAZE);
    MazeSearch search;
    Buffer listed = {0};
    assert_true(maze_search_start(&search, &maze, solver, true, NULL));
    maze_search_run(&search, steps, NULL);
    const MazeWorkings workings = maze_search_workings(&search);
    for (size_t i = 0; i < workings.count; i++)
        buffer_printf(&listed, "%u", workings.cells[i]);
    assert_contains(workings.code->lines[workings.line], line);
    assert_string_equal(buffer_text(&listed), cells);
    buffer_free(&listed);
    maze_search_free(&search);
    maze_free(&maze);
}

static void the_stack_and_the_queue_are_the_solvers_own(void **state) {
    assert_workings(SOLVER_BFS, 0, "put S", "0");
    assert_workings(SOLVER_BFS, 3, "at the back", "53");
    assert_workings(SOLVER_BFS, 5, "take the first", "2");
    assert_workings(SOLVER_BFS, 6, "if it is F", "");
    assert_workings(SOLVER_DFS, 2, "push a neighbor", "410");
    assert_workings(SOLVER_DFS, 4, "the stack is the way", "25410");
    assert_workings(SOLVER_A_STAR, 3, "add its", "53");
    assert_workings(SOLVER_WALL_FOLLOWER, 4, "pop back", "410");
}

static void assert_fits(Fonts *fonts, const MazeWorkings *workings) {
    const char *line = workings->code->lines[workings->line];
    assert_non_null(line);
    if (text_layout(fonts, (Font){FACE_REGULAR, 12}, TEXT_LABEL, line, strlen(line))->width * 12 >
        MAZE_CODE_WIDTH - 16)
        fail_msg("too long: %s", line);
}

static void every_step_of_every_algorithm_lights_a_line_that_fits(void **state) {
    Fonts *fonts = fonts_create(NULL);
    for (int generator = 0; generator < GENERATOR_COUNT; generator++) {
        const MazeRecipe recipe = {.cols = 6, .rows = 5, .generator = generator, .loops = 50};
        Maze maze;
        MazeCarver carver = {0};
        MazeSearch search = {0};
        assert_true(maze_lay_out(&maze, &recipe, NULL, NULL) &&
                    maze_carver_start(&carver, &maze, &recipe, true, NULL));
        for (bool going = true; going; maze_carver_run(&carver, 1, NULL)) {
            const MazeWorkings workings = maze_carver_workings(&carver);
            going = carver.status == CARVING;
            assert_fits(fonts, &workings);
            assert_true(!workings.code->store || workings.count == carver.trace.frontier ||
                        workings.count == 0);
        }
        assert_true(maze_search_start(&search, &maze, generator % SOLVER_COUNT, true, NULL));
        for (bool going = true; going; maze_search_run(&search, 1, NULL)) {
            const MazeWorkings workings = maze_search_workings(&search);
            going = search.outcome == SEARCH_GOING;
            assert_fits(fonts, &workings);
        }
        MazeWorkings stuck = maze_search_workings(&search);
        stuck.line++;
        assert_fits(fonts, &stuck);
        maze_search_free(&search);
        maze_carver_free(&carver);
        maze_free(&maze);
    }
    fonts_destroy(fonts);
}

static void watch_steps_back_to_just_where_it_was(void **state) {
    Player *player = player_start("maze", "--seed", "3", "--cols", "6", "--rows", "5");
    const char *const stages[] = {"2, G", "S", "V"};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        player_press(player, stages[i]);
        player_press(player, "R, Right, Right, Right");
        const char *before = keep_until_exit(string_copy(player_screen(player)));
        player_press(player, "Right, Right, Left, Left");
        assert_string_equal(player_screen(player), before);
        player_press(player, "End, Left");
        assert_false(maze_watch_is_over(&session_of(player)->watch));
    }
    player_press(player, "S");
    assert_sees(player, "QUEUE");
    player_press(player, "C");
    assert_false(player_sees(player, "QUEUE"));
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_printings_pass_and_the_first_fault_is_placed),
        cmocka_unit_test(every_solvers_printing_is_legal_and_only_a_shortest_is_called_so),
        cmocka_unit_test(a_set_of_marks_is_legal_just_when_some_walk_makes_it),
        cmocka_unit_test(the_test_files_are_read_or_rejected_as_their_folders_say),
        cmocka_unit_test(dropped_output_is_checked_and_the_maze_stays),
        cmocka_unit_test(the_stack_and_the_queue_are_the_solvers_own),
        cmocka_unit_test(every_step_of_every_algorithm_lights_a_line_that_fits),
        cmocka_unit_test(watch_steps_back_to_just_where_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
