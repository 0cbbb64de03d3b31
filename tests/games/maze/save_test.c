#include "games/maze/save.h"
#include "mazes.h"

static cJSON *state_of(const MazeWalk *walk) {
    cJSON *json = cJSON_CreateObject();
    maze_save(walk, json);
    return json;
}

static const char *text_of(const MazeWalk *walk) {
    cJSON *json = state_of(walk);
    char *text = json_print(json, false);
    cJSON_Delete(json);
    return keep_until_exit(text);
}

static void reload(MazeWalk *walk) {
    Error error;
    cJSON *json = state_of(walk);
    maze_walk_free(walk);
    assert_ok(maze_load(json, walk, &error), &error);
    cJSON_Delete(json);
}

static void play(MazeWalk *walk, uint32_t choice) {
    maze_walk_advance(walk, 37);
    if (choice < 40)
        maze_walk_step(walk, (MazeDirection)(choice % MAZE_DIRECTIONS));
    else if (choice < 44)
        maze_walk_undo(walk);
    else if (choice == 44)
        maze_walk_hint(walk, NULL);
    else if (choice == 46)
        maze_walk_set_fog(walk, !walk->seen, NULL);
    else
        maze_walk_show_way(walk, !walk->guide.way_shown, NULL);
}

static void a_walk_saved_and_loaded_at_every_turn_ends_like_one_never_interrupted(void **state) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        MazeWalk whole;
        MazeWalk broken;
        Random random = random_seeded(seed);
        assert_true(maze_walk_generate(&whole, &(MazeRecipe){2 + (int)seed, 5, seed}, NULL));
        assert_true(maze_walk_generate(&broken, &(MazeRecipe){2 + (int)seed, 5, seed}, NULL));
        for (int turn = 0; turn < 300; turn++) {
            const uint32_t choice = random_below(&random, 47);
            play(&whole, choice);
            play(&broken, choice);
            reload(&broken);
        }
        assert_string_equal(text_of(&broken), text_of(&whole));
        assert_memory_equal(broken.trail.pairs, whole.trail.pairs,
                            pairs_size(maze_squares(&whole.maze)));
        maze_walk_free(&whole);
        maze_walk_free(&broken);
    }
}

static void the_largest_maze_takes_a_third_of_a_byte_a_square(void **state) {
    MazeWalk walk;
    assert_true(maze_walk_generate(&walk, &(MazeRecipe){2000, 2000, 1}, NULL));
    const uint64_t fingerprint = maze_fingerprint(&walk.maze);
    assert_in_range(strlen(text_of(&walk)), 1333334, 1334000);
    reload(&walk);
    assert_int_equal(maze_fingerprint(&walk.maze), fingerprint);
    maze_walk_free(&walk);
}

static void solid_squares_and_the_name_are_kept(void **state) {
    MazeWalk walk = walk_of("2 2 0 0 1 0 L_ LL");
    walk.maze.solid = bits_new(4, NULL);
    bits_set(walk.maze.solid, 3);
    reload(&walk);
    assert_true(maze_is_solid(&walk.maze, 3) && !maze_is_solid(&walk.maze, 2));
    assert_string_equal(walk.origin.name.text, "test.maze");
    maze_walk_free(&walk);
}

static void a_value_out_of_range_or_at_odds_with_the_rest_is_refused(void **state) {
    static const char *const CASES[][3] = {
        {"cols", "0", "cols"},
        {"cols", "4000000", "too large"},
        {"rows", "3", "\"openings\" has 2 characters, but should have 3"},
        {"start", "[3,0]", "\"start\" is outside the maze"},
        {"finish", "[1,0]", "step 2 of \"moves\" goes on past the finish"},
        {"player", "[0,0]", "\"player\" is not where \"moves\" lead"},
        {"steps", "100000000", "\"moves\" has 1 character"},
        {"moves", "\"A\"", "step 2 of \"moves\" goes through a wall"},
        {"moves", "\"/\"", "\"moves\" is damaged"},
        {"openings", "\"p!\"", "\"openings\" is damaged"},
        {"openings", "\"5F\"", "gap at the end of row 0"},
        {"openings", "\"pH\"", "gap at the foot of column 0"},
        {"solid", "\"B\"", "the start is inside a solid square"},
        {"solid", "\"C\"", "column 1, row 0 has an opening"},
        {"seed", "\"1\"", "from the top left to the bottom right"},
        {"started", "false", "\"started\" is false"},
        {"clock_ms", "-1", "clock_ms"},
        {"times", "\"AAAAAAAAAAI\"", "\"times\" goes past"},
        {"times", "\"BAAAAAAAAAA\"", "\"times\" goes backwards"},
        {"seen", "\"B\"", "blind"},
        {"aid", "\"luck\"", "aid"},
        {"hint", "9", "hint"},
        {"way_shown", "true", "\"aid\" is \"none\""},
        {"offered", "true", "before the finish"},
    };
    MazeWalk walk = walk_of(SMALL_MAZE);
    MazeWalk loaded;
    walk_along(&walk, "ES");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        cJSON *json = state_of(&walk);
        json_put(json, CASES[i][0], cJSON_Parse(CASES[i][1]));
        assert_false(maze_load(json, &loaded, &error));
        assert_contains(error.message, CASES[i][2]);
        cJSON_Delete(json);
    }
    maze_walk_free(&walk);
}

static void every_key_is_needed(void **state) {
    MazeWalk walk = walk_of(SMALL_MAZE);
    MazeWalk loaded;
    cJSON *whole = state_of(&walk);
    for (const cJSON *item = whole->child; item; item = item->next) {
        Error error;
        cJSON *json = state_of(&walk);
        cJSON_DeleteItemFromObject(json, item->string);
        assert_false(maze_load(json, &loaded, &error));
        assert_contains(error.message, item->string);
        cJSON_Delete(json);
    }
    cJSON_Delete(whole);
    maze_walk_free(&walk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_saved_and_loaded_at_every_turn_ends_like_one_never_interrupted),
        cmocka_unit_test(the_largest_maze_takes_a_third_of_a_byte_a_square),
        cmocka_unit_test(solid_squares_and_the_name_are_kept),
        cmocka_unit_test(a_value_out_of_range_or_at_odds_with_the_rest_is_refused),
        cmocka_unit_test(every_key_is_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
