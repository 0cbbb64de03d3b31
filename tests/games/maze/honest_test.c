/* A maze that the profile has seen is not ranked, however it is come by again. */
#include "engine/journal.h"
#include "games/maze/scene/play/records.h"
#include "games/maze/share.h"
#include "scenes.h"

#define SEEN "Not ranked: you have seen this maze before."

static const char *const SEED_5[] = {"maze", "--seed", "5", "--cols", "6", "--rows", "5", NULL};

static const MazeWalk *walk_in(Player *player) {
    return &session_of(player)->play.walk;
}

static void paste(Player *player, MazeOrigin origin, bool fog) {
    const Share share = maze_share_write(&origin, fog);
    Scene *scene = player_scene(player);
    assert_true(scene->vtable->start_shared(scene, &share, NULL));
    player_wait(player, 100);
}

static bool wins_a_place(Player *player) {
    if (session_of(player)->play.paused)
        player_press(player, "Space");
    walk_to_finish(player, 50);
    return player_scene(player)->host->result.state != ENTRY_NONE;
}

static void take_a_step(Player *player) {
    const MazeWalk *walk = walk_in(player);
    player_press(player, maze_is_open(&walk->maze, walk->player, MAZE_EAST) ? "Right" : "Down");
}

static void a_pasted_code_is_ranked_only_while_nothing_is_known(void **state) {
    const char *const ways[] = {"N", "V", "H", "2", "3", "Right, Down"};
    for (int way = 0; way < COUNT_OF(ways); way++) {
        Player *player = player_start_with(SEED_5);
        const MazeOrigin origin = walk_in(player)->origin;
        player_press(player, ways[way]);
        player_restart(player);
        player_press(player, "Ctrl+1");
        paste(player, origin, false);
        assert_int_equal(player_sees(player, SEEN), way > 0);
        assert_int_equal(wins_a_place(player), way == 0);
        player_quit(player);
    }
}

static void a_won_maze_is_raced_against_its_ghost_and_not_ranked(void **state) {
    Player *player = player_start_with(SEED_5);
    MazeOrigin origin = walk_in(player)->origin;
    assert_true(wins_a_place(player));
    paste(player, origin, false);
    walk_to_finish(player, 20);
    assert_sees(player, "ahead of your ghost.");
    assert_sees(player, SEEN);
    Host *host = player_scene(player)->host;
    assert_int_equal(maze_records_board(host, walk_in(player))->count, 1);
    const JournalPage *page = journal_page(host->journal, "maze");
    assert_int_equal(page->recent.count, 2);
    assert_contains(page->recent.items[0].text.text, "two stars, seen before");
    assert_true(page->recent.items[0].unranked);
    assert_false(page->recent.items[1].unranked);

    origin.recipe.loops = 100;
    paste(player, origin, false);
    assert_false(wins_a_place(player));
    player_quit(player);
}

static void a_walk_goes_on_ranked_only_from_where_it_was_left(void **state) {
    for (int earlier = 0; earlier < 2; earlier++) {
        Player *player = player_start_with(SEED_5);
        take_a_step(player);
        player_save(player, "one step");
        if (earlier)
            player_press(player, "Left, Up");
        player_wait(player, 3000);
        player_press(player, "N, Ctrl+Z");
        player_restart(player);
        player_load(player, "one step");
        assert_int_equal(wins_a_place(player), !earlier);
        player_quit(player);
    }
}

static void a_second_copy_spoils_the_maze_for_both(void **state) {
    Player *player = player_start_with(SEED_5);
    take_a_step(player);
    Player *other = player_start_in(player_saves_folder(player), SEED_5);
    assert_sees(other, SEEN);
    player_press(other, "V");
    assert_false(wins_a_place(player));
    assert_sees(player, "Not ranked: you have seen");
    player_quit(other);
    player_quit(player);
}

static void a_file_is_ranked_on_every_try_until_its_way_is_shown(void **state) {
    Player *player = player_start(scratch_file("small.txt", SMALL_MAZE));
    assert_true(wins_a_place(player));
    player_drop(player, scratch_file("renamed.txt", SMALL_MAZE));
    assert_true(wins_a_place(player));
    player_press(player, "R, V, R");
    assert_false(wins_a_place(player));
    player_drop(player, scratch_file("again.txt", SMALL_MAZE));
    assert_false(wins_a_place(player));
    player_quit(player);
}

static void an_exported_solution_counts_as_shown(void **state) {
    Player *player = player_start_with(SEED_5);
    const MazeOrigin origin = walk_in(player)->origin;
    Scene *scene = player_scene(player);
    session_of(player)->options.with_solution = true;
    assert_true(scene->vtable->write_file(scene, scratch_path("solved.svg"), NULL));
    paste(player, origin, false);
    assert_false(wins_a_place(player));
    player_quit(player);
}

static void a_maze_seen_in_the_clear_stays_off_the_board_for_fog(void **state) {
    Player *player = player_start_with(SEED_5);
    MazeOrigin origin = walk_in(player)->origin;
    paste(player, origin, true);
    assert_string_equal(maze_records_kind(walk_in(player)).id.text, "maze-6x5");
    origin.recipe.seed++;
    paste(player, origin, true);
    assert_string_equal(maze_records_kind(walk_in(player)).id.text, "maze-6x5-fog");
    player_press(player, "F");
    paste(player, origin, true);
    assert_string_equal(maze_records_kind(walk_in(player)).id.text, "maze-6x5");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pasted_code_is_ranked_only_while_nothing_is_known),
        cmocka_unit_test(a_won_maze_is_raced_against_its_ghost_and_not_ranked),
        cmocka_unit_test(a_walk_goes_on_ranked_only_from_where_it_was_left),
        cmocka_unit_test(a_second_copy_spoils_the_maze_for_both),
        cmocka_unit_test(a_file_is_ranked_on_every_try_until_its_way_is_shown),
        cmocka_unit_test(an_exported_solution_counts_as_shown),
        cmocka_unit_test(a_maze_seen_in_the_clear_stays_off_the_board_for_fog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
