/* Other grids, outlines and difficulties, played through the shell. */
#include "base/str.h"
#include "games/maze/rules/difficulty.h"
#include "games/maze/rules/search.h"
#include "games/maze/share.h"
#include "scenes.h"

static const char *const ARROWS[] = {"Right", "Down", "Left", "Up"};

static const Maze *maze_in(Player *player) {
    return maze_session_maze(session_of(player));
}

static Player *start_on(GridKind kind) {
    if (kind == GRID_CIRCLE)
        return player_start("maze", "--rings", "2", "--seed", "5");
    return player_start("maze", "--grid", GRID_NAMES[kind], "--cols", "5", "--rows", "4", "--seed",
                        "5");
}

/* By the arrow or two that are nearest to the passage's direction. */
static void press_towards(Player *player, MazeDirection side) {
    const MazeWalk *walk = &session_of(player)->play.walk;
    const MazePoint heading = grid_heading(&walk->maze.grid, walk->player, (int)side);
    const int eighth = (int)lround(atan2(heading.y, heading.x) / GRID_TURN * 8 + 8);
    player_hold(player, ARROWS[eighth / 2 % 4]);
    if (eighth % 2)
        player_press(player, ARROWS[(eighth / 2 + 1) % 4]);
    player_release(player, ARROWS[eighth / 2 % 4]);
    player_wait(player, 100);
}

static void walk_the_way(Player *player, size_t first, size_t end) {
    MazeSearch search;
    assert_true(maze_solve(&search, maze_in(player), SOLVER_BFS, (Progress){0}, NULL));
    for (size_t i = first; i < MIN(end, search.way.count); i++)
        press_towards(player, maze_route_at(&search.way, i));
    maze_search_free(&search);
}

static void a_newcomer_gets_an_easy_maze_and_few_choices(void **state) {
    Player *player = player_start("maze");
    MazeMeasure measure;
    assert_true(maze_measure(maze_in(player), &measure, NULL));
    assert_int_equal(maze_difficulty_of(measure), DIFFICULTY_EASY);
    assert_false(player_sees(player, "Generator") || player_sees(player, "Loops") ||
                 player_sees(player, "Outline") || player_sees(player, "Best"));
    assert_sees(player, "Journey\nLevel 1 of 60");
    player_click_text(player, "Medium");
    player_menu(player, "Options/Grid/Hexagons");
    player_menu(player, "Options/Outline/Heart");
    player_click_text(player, "Shapes and more options…");
    assert_sees(player, "Loops");
    assert_contains(session_of(player)
                        ->host->scene->vtable
                        ->action_state(player_scene(player), MAZE_FIRST_GENERATOR + GENERATOR_ELLER)
                        .disabled,
                    "square cells only");
    player_restart(player);
    player_press(player, "Ctrl+1, N");
    assert_true(maze_measure(maze_in(player), &measure, NULL));
    assert_int_equal(maze_difficulty_of(measure), DIFFICULTY_MEDIUM);
    assert_contains(player_state(player), "\"grid\":\"hex\"");
    assert_contains(player_state(player), "\"outline\":\"heart\"");
    player_quit(player);
}

static void each_grid_is_played_saved_ranked_and_haunted(void **state) {
    for (GridKind kind = GRID_HEX; kind < GRID_KINDS; kind++) {
        Player *player = start_on(kind);
        player_press(player, "F");
        walk_the_way(player, 0, 2);
        assert_string_equal(player_show(player, "steps"), "2");
        player_save(player, "half");
        const char *saved = keep_until_exit(string_copy(player_show(player, "player")));
        player_press(player, "N");
        player_load(player, "half");
        assert_string_equal(player_show(player, "player"), saved);
        player_press(player, "Space");
        walk_the_way(player, 2, SIZE_MAX);
        assert_sees(player, "No way is shorter.");
        assert_sees(player, "A new best");
        player_click_text(player, "Try again");
        assert_true(maze_ghost_exists(&session_of(player)->play.ghost));
        walk_the_way(player, 0, 1);
        player_press(player, "H, U");
        assert_int_equal(session_of(player)->play.walk.player, maze_in(player)->start);
        player_quit(player);
    }
}

static void each_grid_is_walked_by_the_mouse_and_watched(void **state) {
    for (GridKind kind = GRID_HEX; kind < GRID_KINDS; kind++) {
        Player *player = start_on(kind);
        MazeSession *session = session_of(player);
        const Maze *maze = maze_in(player);
        MazeSearch search;
        assert_true(maze_solve(&search, maze, SOLVER_BFS, (Progress){0}, NULL));
        for (size_t i = 0; i < search.way.count; i++) {
            const MazeCell from = session->play.walk.player;
            player_drag(player, place_of(player, from),
                        place_of(player, maze_neighbor(maze, from, maze_route_at(&search.way, i))));
        }
        assert_true(maze_walk_is_won(&session->play.walk));
        player_click_text(player, "Watch");
        player_press(player, "G, End");
        assert_true(maze_equal(&session->watch.carved, maze));
        player_press(player, "S, End");
        assert_sees(player, format_label("Found a way of %d moves", (int)search.way.count).text);
        maze_search_free(&search);
        player_quit(player);
    }
}

static void a_code_gives_the_same_maze(void **state) {
    Player *player = player_start("maze", "--grid", "triangle", "--outline", "moon", "--ends",
                                  "hardest", "--difficulty", "easy");
    Scene *scene = player_scene(player);
    const uint64_t fingerprint = session_of(player)->play.walk.fingerprint;
    const Share share = scene->vtable->share(scene);
    assert_sees(player, maze_share_code(&session_of(player)->play.walk.origin.recipe).text);
    player_menu(player, "Options/Grid/Circle");
    assert_true(scene->vtable->start_shared(scene, &share, NULL));
    assert_int_equal(session_of(player)->play.walk.fingerprint, fingerprint);
    player_quit(player);
}

static void a_word_outlasts_a_restart(void **state) {
    Player *player = player_start("maze");
    player_menu(player, "Options/Outline/A word");
    player_type(player, "Hi");
    player_press(player, "Enter, Right, Down");
    assert_non_null(maze_in(player)->solid);
    assert_false(player_sees(player, "ME-"));
    player_restart(player);
    player_press(player, "Ctrl+1, N");
    assert_contains(player_state(player), "\"outline\":\"word\",\"name\":\"Hi\"");
    player_quit(player);
}

static Vec place_of_side(Player *player, MazeCell cell, int side) {
    const MazeSegment path = grid_path(&maze_in(player)->grid, cell, side);
    const MazePoint at = segment_point(&path, 0.9);
    return place_at(player, (float)at.x, (float)at.y);
}

static void hexagons_are_edited_by_pointer_and_keys(void **state) {
    Player *player = start_on(GRID_HEX);
    player_press(player, "3, C");
    const Maze *maze = maze_in(player);
    player_click(player, place_of_side(player, 6, 2));
    assert_int_equal(maze_links_at(maze, maze->open, 6), 077 ^ 1 << 2);
    player_press(player, "Shift+Up");
    assert_int_equal(maze_links_at(maze, maze->open, 6), 077 ^ 1 << 2 ^ 1 << 5);
    player_press(player, "D");
    player_drag(player, place_of(player, 6), place_of(player, 11));
    assert_true(maze_is_open(maze, 6, 2));
    player_drag(player, place_of(player, 0), place_of(player, 13));
    assert_int_equal(maze->start, 13);
    player_press(player, "P");
    player_drag(player, place_of(player, 1), place_of(player, 3));
    assert_int_equal(maze_count_cells(maze), 17);
    player_press(player, "G");
    assert_sees(player, "Solvable in");
    assert_true(maze_check(maze, NULL));
    player_quit(player);
}

static void bridges_are_built_turned_and_taken_down(void **state) {
    Player *player = start_on(GRID_WEAVE);
    player_press(player, "3, C");
    const Maze *maze = maze_in(player);
    player_click(player, place_of(player, 7));
    assert_int_equal(maze_neighbor(maze, 6, MAZE_EAST), 8);
    player_press(player, "B");
    assert_int_equal(maze_neighbor(maze, 2, MAZE_SOUTH), 12);
    assert_true(maze_check(maze, NULL));
    player_press(player, "Up, Shift+Down");
    assert_int_equal(maze_links_at(maze, maze->open, 7), ALL_DIRECTIONS ^ 1 << MAZE_NORTH);
    player_press(player, "U, X");
    assert_int_equal(maze_under(maze, 7), UNDER_NONE);
    assert_true(maze_check(maze, NULL));
    player_quit(player);
}

static void every_wall_is_under_an_arrow_in_the_editor(void **state) {
    for (GridKind kind = GRID_HEX; kind <= GRID_CIRCLE; kind++) {
        Maze maze;
        assert_true(maze_create_on(&maze, kind, 6, 7, NULL));
        maze_open_all(&maze);
        for (MazeCell i = 0; i < maze_squares(&maze) * MAZE_DIRECTIONS; i++) {
            const int side = maze.grid.vtable->side_for_arrow(&maze.grid, i / 4, (int)(i % 4));
            if (side != NO_SIDE && maze_can_open(&maze, i / 4, (MazeDirection)side))
                maze_build_wall(&maze, i / 4, (MazeDirection)side);
        }
        for (MazeCell cell = 0; cell < maze_squares(&maze); cell++)
            assert_int_equal(maze_links_at(&maze, maze.open, cell), 0);
        maze_free(&maze);
    }
}

static void a_stored_weave_still_opens(void **state) {
    Player *player = player_start("maze");
    player_drop(player, FIXTURES "/maze/version-1-weave.quadrille");
    const MazeWalk *walk = &session_of(player)->play.walk;
    Maze again = maze_from(walk->origin.recipe);
    assert_true(walk->origin.recipe.outline == OUTLINE_HEART && walk->maze.grid.kind == GRID_WEAVE);
    assert_true(maze_equal(&walk->maze, &again) && walk->steps.count > 0 && walk->seen);
    maze_free(&again);
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_gets_an_easy_maze_and_few_choices),
        cmocka_unit_test(each_grid_is_played_saved_ranked_and_haunted),
        cmocka_unit_test(each_grid_is_walked_by_the_mouse_and_watched),
        cmocka_unit_test(a_code_gives_the_same_maze),
        cmocka_unit_test(a_word_outlasts_a_restart),
        cmocka_unit_test(hexagons_are_edited_by_pointer_and_keys),
        cmocka_unit_test(bridges_are_built_turned_and_taken_down),
        cmocka_unit_test(every_wall_is_under_an_arrow_in_the_editor),
        cmocka_unit_test(a_stored_weave_still_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
