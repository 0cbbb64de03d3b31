#include "engine/documents.h"
#include "scenes.h"

static Player *start_in_room(void) {
    Player *player = player_start(scratch_file("room.maze", "4 3  0 0  3 0  |--- |--- L___"));
    player_press(player, "3");
    assert_sees(player, "Solvable in 3 moves");
    return player;
}

static void assert_draft(Player *player, const char *content) {
    Maze maze = maze_of(content);
    assert_true(maze_equal(&maze, &session_of(player)->edit.editor.maze));
    maze_free(&maze);
}

static void a_drag_draws_walls_as_one_stroke_and_a_click_changes_one(void **state) {
    Player *player = start_in_room();
    player_drag(player, place_at(player, 2.1F, 0.1F), place_at(player, 1.9F, 2.9F));
    assert_draft(player, "4 3  0 0  3 0  |-|- |-|- L_L_");
    assert_sees(player, "No way from S to F");
    player_click(player, place_at(player, 2.1F, 2.5F));
    assert_sees(player, "Solvable in 7 moves");
    player_press(player, "Ctrl+Z, Ctrl+Z");
    assert_sees(player, "Solvable in 3 moves");
    player_press(player, "Ctrl+Y, D");
    player_drag(player, place_of(player, 4), place_of(player, 7));
    assert_draft(player, "4 3  0 0  3 0  |-|- |--- L_L_");
    assert_non_null(maze_action_state(session_of(player), MAZE_EDIT_REDO).disabled);
    player_quit(player);
}

static void s_and_f_are_dragged_and_are_never_solid(void **state) {
    Player *player = start_in_room();
    player_drag(player, place_of(player, 3), place_of(player, 11));
    player_press(player, "P");
    player_drag(player, place_of(player, 8), place_of(player, 11));
    assert_draft(player, "S...\n....\n###F\n");
    player_drag(player, place_of(player, 0), place_of(player, 8));
    player_click(player, place_of(player, 10));
    assert_draft(player, "....\nS...\n##.F\n");
    player_quit(player);
}

static void the_keyboard_and_a_controller_edit_at_the_cursor(void **state) {
    Player *player = start_in_room();
    player_press(player, "Shift+Right, Shift+Up, Down, Right, S, X, Pad Down, Pad Right, F");
    player_hold(player, "Pad A");
    player_press(player, "Pad Up");
    player_release(player, "Pad A");
    assert_draft(player, "4 3  1 1  2 2  ||-- |-_- L___");
    player_press(player, "C, Right, Pad X, F");
    assert_draft(player, "....\n.S..\n..F#\n");
    player_quit(player);
}

static void a_maze_is_generated_inside_a_shape_and_saved_as_a_file(void **state) {
    Player *player = start_in_room();
    player_press(player, "Down, Right, X, G, Ctrl+Shift+S");
    const Maze *draft = &session_of(player)->edit.editor.maze;
    assert_true(maze_is_solid(draft, 5) && count_links(draft, draft->open) == 10);
    assert_true(documents_edited(player_scene(player)->host));
    player_type(player, "mine");
    player_press(player, "Enter");
    assert_draft(player, file_text(scratch_path("mine.maze")));
    assert_false(documents_edited(player_scene(player)->host));
    player_quit(player);
}

static void a_draft_outlasts_a_restart_is_played_on_leaving_and_can_still_be_undone(void **state) {
    Player *player = player_start(scratch_file("small.txt", SMALL_MAZE));
    player_press(player, "Right, 3, Shift+Right");
    const char *before = player_state(player);
    player_restart(player);
    player_press(player, "Ctrl+1");
    assert_string_equal(player_state(player), before);
    player_press(player, "1");
    assert_string_equal(player_show(player, "steps"), "0");
    player_press(player, "Right, 3, U");
    assert_draft(player, SMALL_MAZE);
    player_quit(player);
}

static void a_look_at_the_editor_keeps_the_walk(void **state) {
    Player *player = player_start(scratch_file("small.txt", SMALL_MAZE));
    player_press(player, "Right, 3, Shift+Right, U, 1");
    assert_string_equal(player_show(player, "steps"), "1");
    player_quit(player);
}

static void the_verdict_on_a_large_maze_comes_over_several_frames(void **state) {
    Player *player = player_start("maze", "--cols", "1000", "--rows", "1000");
    player_wait_for_text(player, "Undo");
    player_press(player, "3, C");
    assert_sees(player, "Checking…");
    player_wait(player, 1000);
    assert_sees(player, "Solvable in 1,998 moves");
    assert_true(player_is_at_rest(player));
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_draws_walls_as_one_stroke_and_a_click_changes_one),
        cmocka_unit_test(s_and_f_are_dragged_and_are_never_solid),
        cmocka_unit_test(the_keyboard_and_a_controller_edit_at_the_cursor),
        cmocka_unit_test(a_maze_is_generated_inside_a_shape_and_saved_as_a_file),
        cmocka_unit_test(a_draft_outlasts_a_restart_is_played_on_leaving_and_can_still_be_undone),
        cmocka_unit_test(a_look_at_the_editor_keeps_the_walk),
        cmocka_unit_test(the_verdict_on_a_large_maze_comes_over_several_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
