#include "engine/share.h"
#include "games/maze/rules/difficulty.h"
#include "games/maze/rules/journey.h"
#include "games/maze/rules/levels.h"
#include "games/maze/save.h"
#include "games/maze/share.h"
#include "mazes.h"

#include <inttypes.h>

static MazeWalk walk_at(int level) {
    MazeWalk walk;
    Error error;
    assert_ok(journey_start(&walk, level, &error), &error);
    return walk;
}

/* A state is keys * cells + cell. This search shares nothing with the game's but the walls. Gives
 * the state after a move, or -1. Keys outside `usable` cannot be picked up. */
static int state_after(const MazeWalk *walk, int state, int side, int usable) {
    const Maze *maze = &walk->maze;
    const int cells = (int)maze_squares(maze);
    const Square from = (Square)(state % cells);
    int keys = state / cells;
    if (from == maze->finish || !maze_is_open(maze, from, side))
        return -1;
    const Square to = maze_neighbor(maze, from, side);
    for (int i = 0; i < walk->origin.locks.count; i++) {
        if (walk->origin.locks.items[i].door == to && !(keys & 1 << i))
            return -1;
        if (walk->origin.locks.items[i].key == to)
            keys |= usable & 1 << i;
    }
    return keys * cells + (int)to;
}

enum { MOST_STATES = 16 * 1000, ALL_KEYS = 15 };

typedef struct {
    int moves[MOST_STATES]; /* from the start, or -1 */
    int order[MOST_STATES];
    int count;
    int shortest; /* or -1 */
} Reach;

static const Reach *explore(const MazeWalk *walk, int usable) {
    static Reach reach;
    const int cells = (int)maze_squares(&walk->maze);
    assert_true(cells << walk->origin.locks.count <= MOST_STATES);
    memset(reach.moves, -1, sizeof reach.moves);
    reach.order[0] = (int)walk->maze.start;
    reach.moves[walk->maze.start] = 0;
    reach.count = 1;
    reach.shortest = -1;
    for (int i = 0; i < reach.count; i++) {
        const int state = reach.order[i];
        if (reach.shortest < 0 && (Square)(state % cells) == walk->maze.finish)
            reach.shortest = reach.moves[state];
        for (int side = 0; side < GRID_MAX_SIDES; side++) {
            const int next = state_after(walk, state, side, usable);
            if (next >= 0 && reach.moves[next] < 0) {
                reach.moves[next] = reach.moves[state] + 1;
                reach.order[reach.count++] = next;
            }
        }
    }
    return &reach;
}

static int count_stuck(const MazeWalk *walk, const Reach *reach) {
    static bool can_finish[MOST_STATES];
    int stuck = reach->count;
    memset(can_finish, 0, sizeof can_finish);
    for (int before = -1; before != stuck;) {
        before = stuck;
        for (int turn = 0; turn < 2 * reach->count; turn++) {
            const int state =
                reach->order[turn < reach->count ? reach->count - 1 - turn : turn - reach->count];
            if (can_finish[state])
                continue;
            can_finish[state] = (Square)state % maze_squares(&walk->maze) == walk->maze.finish;
            for (int side = 0; side < GRID_MAX_SIDES; side++) {
                const int next = state_after(walk, state, side, ALL_KEYS);
                can_finish[state] |= next >= 0 && can_finish[next];
            }
            stuck -= can_finish[state];
        }
    }
    return stuck;
}

static void every_level_can_be_finished_from_wherever_one_can_get(void **state) {
    for (int level = 1; level <= JOURNEY_LEVELS; level++) {
        MazeWalk walk = walk_at(level);
        const Reach *reach = explore(&walk, ALL_KEYS);
        assert_true(reach->shortest > 0);
        assert_int_equal(count_stuck(&walk, reach), 0);
        assert_true(maze_guide_prepare(&walk.guide, &walk.maze, NULL));
        assert_int_equal(maze_guide_shortest(&walk.guide, &walk.maze), reach->shortest);
        for (int lock = 0; lock < walk.origin.locks.count; lock++) {
            const MazeLock *cells = &walk.origin.locks.items[lock];
            assert_int_equal(explore(&walk, ALL_KEYS & ~(1 << lock))->shortest, -1);
            assert_int_equal(maze_under(&walk.maze, cells->door), UNDER_NONE);
            /* A run stops in a dead end, so none passes over a key. */
            assert_int_equal(
                maze_count_directions(maze_links_at(&walk.maze, walk.maze.open, cells->key)), 1);
        }
        maze_walk_free(&walk);
    }
}

static void the_levels_never_change(void **state) {
    Buffer text = {0};
    for (int level = 1; level <= JOURNEY_LEVELS; level++) {
        MazeWalk walk = walk_at(level);
        const Share share = maze_share_write(&walk.origin, walk.seen != NULL);
        buffer_printf(&text, "%d %s %016" PRIx64 " %d moves%s", level,
                      share_write("maze", &share).text, walk.fingerprint,
                      explore(&walk, ALL_KEYS)->shortest, walk.seen ? " fog" : "");
        for (int i = 0; i < walk.origin.locks.count; i++)
            buffer_printf(&text, " %u>%u", walk.origin.locks.items[i].key,
                          walk.origin.locks.items[i].door);
        buffer_add(&text, "\n");
        maze_walk_free(&walk);
    }
    assert_string_equal(buffer_text(&text), file_text(FIXTURES "/maze/journey-levels.txt"));
    buffer_free(&text);
}

/* Effort is the moves, and three for each wrong turn; in fog, half as much again. */
static void effort_rises_smoothly(void **state) {
    double last = 12;
    for (int level = 1; level <= JOURNEY_LEVELS; level++) {
        MazeWalk walk = walk_at(level);
        MazeMeasure measure;
        assert_true(maze_measure(&walk.maze, &measure, NULL));
        measure.moves = (uint32_t)explore(&walk, ALL_KEYS)->shortest;
        const double effort = maze_effort(measure) * (walk.seen ? 1.5 : 1);
        assert_true(effort > last && effort <= last * 1.05 + 2.5);
        last = effort;
        maze_walk_free(&walk);
    }
}

static void ideas_come_one_at_a_time_and_open_a_chapter(void **state) {
    enum { OUTLINE = GRID_KINDS, LOOPS, FOG, KEY, KEYS, KEYS_IN_FOG, IDEAS };
    unsigned known = 0;
    for (int number = 1; number <= JOURNEY_LEVELS; number++) {
        const JourneyLevel *level = journey_level(number);
        const int keys = level->locks.count;
        const unsigned ideas = 1U << level->recipe.grid |
                               (unsigned)(level->recipe.outline != OUTLINE_PLAIN) << OUTLINE |
                               (unsigned)(level->recipe.loops > 0) << LOOPS |
                               (unsigned)level->fog << FOG | (unsigned)(keys > 0) << KEY |
                               (unsigned)(keys > 1) << KEYS |
                               (unsigned)(keys > 0 && level->fog) << KEYS_IN_FOG;
        const bool brings_one = journey_begins_chapter(number) && number < 56;
        assert_int_equal(__builtin_popcount(ideas & ~known), brings_one);
        known |= ideas;
    }
    assert_int_equal(known, (1U << IDEAS) - 1);
}

static void step_onward(MazeWalk *walk) {
    assert_true(maze_guide_prepare(&walk->guide, &walk->maze, NULL));
    assert_true(
        maze_walk_step(walk, maze_guide_onward(&walk->guide, &walk->maze, maze_walk_spot(walk))));
}

static cJSON *state_of(const MazeWalk *walk) {
    cJSON *json = cJSON_CreateObject();
    maze_save(walk, json);
    return json;
}

static void reload(MazeWalk *walk) {
    Error error;
    cJSON *json = state_of(walk);
    maze_walk_free(walk);
    assert_ok(maze_load(json, walk, &error), &error);
    cJSON_Delete(json);
}

/* The shown way is one line from the player to a key that is not held, or to the finish. */
static void check_way(const MazeWalk *walk) {
    int *along = distances_along(&walk->maze, walk->guide.way, walk->player);
    int length = along[walk->maze.finish];
    for (int i = 0; i < walk->origin.locks.count; i++) {
        if (maze_has_key(walk->keys, i))
            continue;
        length = MAX(length, along[walk->origin.locks.items[i].key]);
        assert_int_equal(along[walk->origin.locks.items[i].door], -1);
    }
    assert_int_equal(length, count_links(&walk->maze, walk->guide.way));
    free(along);
}

static void random_play_with_undo_and_saves_follows_the_rules(void **state) {
    static const int LEVELS[] = {16, 24, 34, 38, 45, 53, 60};
    static int states[4000];
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        MazeWalk walk = walk_at(LEVELS[i]);
        Random random = random_seeded((uint64_t)i);
        states[0] = (int)walk.maze.start;
        assert_true(maze_walk_show_way(&walk, true, NULL));
        for (int turn = 0; !maze_walk_is_won(&walk); turn++) {
            const int before = states[walk.steps.count];
            const int choice = (int)random_below(&random, 20);
            const int side =
                choice < GRID_MAX_SIDES
                    ? choice
                    : (int)maze_guide_onward(&walk.guide, &walk.maze, maze_walk_spot(&walk));
            if (choice > 16) {
                maze_walk_undo(&walk);
            } else {
                const int after = state_after(&walk, before, side, ALL_KEYS);
                assert_int_equal(maze_walk_step(&walk, side), after >= 0);
                states[walk.steps.count] = after >= 0 ? after : before;
            }
            if (turn % 97 == 0) {
                reload(&walk);
                check_way(&walk);
            }
            assert_int_equal(walk.keys * maze_squares(&walk.maze) + walk.player,
                             states[walk.steps.count]);
        }
        maze_walk_restart(&walk);
        assert_int_equal(walk.keys, 0);
        maze_walk_free(&walk);
    }
}

static void stars_go_by_steps_undo_and_hints(void **state) {
    static const struct {
        int level;
        int detours; /* of two steps */
        MazeAid aid;
        int stars;
    } CASES[] = {
        /* 43 moves: up to 47 steps, and up to 71. */
        {16, 2, AID_NONE, 3},
        {16, 3, AID_NONE, 2},
        {16, 14, AID_NONE, 2},
        {16, 15, AID_NONE, 1},
        {16, 0, AID_UNDO, 2},
        {16, 0, AID_HINT, 1},
        /* 110 moves in fog: up to 183, and up to 314. */
        {46, 36, AID_NONE, 3},
        {46, 37, AID_NONE, 2},
        {46, 102, AID_NONE, 2},
        {46, 103, AID_NONE, 1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        MazeWalk walk = walk_at(CASES[i].level);
        for (int detour = 0; detour < CASES[i].detours; detour++) {
            step_onward(&walk);
            maze_walk_step(&walk, maze_route_back_at(&walk.steps, walk.steps.count - 1));
        }
        while (!maze_walk_is_won(&walk))
            step_onward(&walk);
        maze_walk_note_aid(&walk, CASES[i].aid);
        assert_int_equal(maze_rate(&walk, maze_guide_shortest(&walk.guide, &walk.maze)).stars,
                         CASES[i].stars);
        maze_walk_free(&walk);
    }
}

static void assert_refused(cJSON *json, const char *cause) {
    MazeWalk walk;
    Error error;
    assert_false(maze_load(json, &walk, &error));
    assert_contains(error.message, cause);
    cJSON_Delete(json);
}

static void a_save_that_cheats_or_names_another_level_is_refused(void **state) {
    MazeWalk walk = walk_at(16);
    cJSON *json = state_of(&walk);
    json_put(json, "journey", cJSON_CreateNumber(17));
    assert_refused(json, "not level 17");
    json = state_of(&walk);
    json_put(json, "journey", cJSON_CreateNumber(61));
    assert_refused(json, "journey");

    walk.origin.locks.count = 0;
    walk.guide.locks.count = 0;
    while (!maze_walk_is_won(&walk))
        step_onward(&walk);
    assert_refused(state_of(&walk), "through a shut door");
    maze_walk_free(&walk);

    walk = walk_at(46);
    assert_true(maze_walk_set_fog(&walk, false, NULL));
    assert_refused(state_of(&walk), "not level 46");
    maze_walk_free(&walk);
}

static void a_code_of_one_value_is_a_level(void **state) {
    MazeOrigin origin;
    bool fog = false;
    assert_true(maze_share_read(&(Share){.values = {53}, .count = 1}, &origin, &fog, NULL));
    assert_true(fog && origin.journey == 53 && origin.locks.count == 2);
    assert_false(maze_share_read(&(Share){.values = {0}, .count = 1}, &origin, &fog, NULL));
    assert_false(maze_share_read(&(Share){.values = {61}, .count = 1}, &origin, &fog, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_can_be_finished_from_wherever_one_can_get),
        cmocka_unit_test(the_levels_never_change),
        cmocka_unit_test(effort_rises_smoothly),
        cmocka_unit_test(ideas_come_one_at_a_time_and_open_a_chapter),
        cmocka_unit_test(random_play_with_undo_and_saves_follows_the_rules),
        cmocka_unit_test(stars_go_by_steps_undo_and_hints),
        cmocka_unit_test(a_save_that_cheats_or_names_another_level_is_refused),
        cmocka_unit_test(a_code_of_one_value_is_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
