#include "base/file.h"
#include "base/path.h"
#include "engine/documents.h"
#include "engine/share.h"
#include "scenes.h"
#include "support/command.h"

static const char ROOM[] = "4 3  0 0  3 0  |--- |--- L___";
static const char WALLED[] = "4 3  0 0  3 0  ||-- |--- L___";
static const char QUESTION[] = "Save your changes?";

static Player *start_edited(const char *name, const char *content) {
    Player *player = player_start(scratch_file(name, content));
    player_press(player, "3, Shift+Right");
    return player;
}

static bool shows(Player *player, const char *content) {
    Maze maze = maze_of(content);
    const bool equal = maze_equal(&maze, maze_session_maze(session_of(player)));
    maze_free(&maze);
    return equal;
}

static bool is_edited(Player *player) {
    return documents_edited(player_scene(player)->host) != 0;
}

static void press_n(Player *player) {
    player_press(player, "N");
}

static void choose_size(Player *player) {
    player_menu(player, "Options/Size/11 × 7");
}

static void choose_custom_size(Player *player) {
    player_menu(player, "Options/Size/Custom…");
    if (player_sees(player, "Columns"))
        player_press(player, "Enter");
}

static void choose_sample(Player *player) {
    player_menu(player, "Game/Sample mazes/Heart");
}

static void drop_maze(Player *player) {
    player_drop(player, scratch_file("other.maze", SMALL_MAZE));
}

static void load_save(Player *player) {
    player_press(player, "Ctrl+O");
    player_type(player, FIXTURES "/maze/version-1-draft.quadrille");
    player_press(player, "Enter");
}

static void play_code(Player *player) {
    const Share share = {.values = {7, 5, 5}, .count = 3};
    player_menu(player, "Game/Share/Play a code…");
    player_type(player, share_write("maze", &share).text);
    player_press(player, "Enter");
}

static void nothing_replaces_an_edited_maze_without_asking(void **state) {
    void (*const ways[])(Player *) = {press_n,   choose_size, choose_custom_size, choose_sample,
                                      drop_maze, load_save,   play_code};
    const char *const modes[] = {"3", "1"};
    for (int i = 0; i < COUNT_OF(ways) * COUNT_OF(modes); i++) {
        Player *player = start_edited("room.maze", ROOM);
        player_press(player, modes[i % 2]);
        player_restart(player);
        player_press(player, "Ctrl+1");
        ways[i / 2](player);
        assert_sees(player, QUESTION);
        player_press(player, "Esc");
        assert_true(shows(player, WALLED) && is_edited(player));
        ways[i / 2](player);
        player_click_text(player, "Discard");
        if (player_sees(player, "Columns"))
            player_press(player, "Enter");
        assert_false(shows(player, WALLED));
        assert_string_equal(file_text(scratch_path("room.maze")), ROOM);
        player_quit(player);
    }
}

static void a_file_as_an_argument_asks_about_the_edits_of_the_last_run(void **state) {
    const char *saves = scratch_path("kept");
    Player *player =
        player_start_in(saves, (const char *const[]){"maze", "--cols", "32", "--rows", "20", NULL});
    player_press(player, "3, C");
    player_quit(player);
    player =
        player_start_in(saves, (const char *const[]){scratch_file("other.maze", SMALL_MAZE), NULL});
    assert_sees(player, QUESTION);
    player_press(player, "Enter");
    player_type(player, scratch_path("cleared.maze"));
    player_press(player, "Enter");
    assert_true(shows(player, SMALL_MAZE));
    assert_contains(quadrille("maze", "solve", scratch_path("cleared.maze"), "--json").out,
                    "\"cols\":32,\"rows\":20,\"solvable\":true,\"moves\":50,");
    player_quit(player);
}

static void options_and_a_restart_of_the_walk_keep_the_edits(void **state) {
    Player *player = start_edited("room.maze", ROOM);
    player_menu(player, "Options/Generator/Prim");
    player_press(player, "1, Down, R");
    player_menu(player, "Options/Loops/50%");
    player_press(player, "2");
    player_menu(player, "Options/Generator/Eller");
    assert_true(shows(player, WALLED) && is_edited(player));
    player_press(player, "3, U");
    assert_false(is_edited(player));
    player_quit(player);
}

static void saving_writes_the_mazes_own_file_in_its_own_form(void **state) {
    const char *const contents[][2] = {
        {ROOM,
         quadrille_with_input(WALLED, "maze", "export", "-", "-o", "-", "--format", "maze").out},
        {quadrille_with_input(ROOM, "maze", "print", "-").out,
         quadrille_with_input(WALLED, "maze", "print", "-").out},
    };
    for (int i = 0; i < COUNT_OF(contents); i++) {
        Player *player = start_edited("room.txt", contents[i][0]);
        player_restart(player);
        player_press(player, "Ctrl+1, N, Enter");
        assert_sees(player, "Saved as “room.txt” in ");
        assert_string_equal(file_text(scratch_path("room.txt")), contents[i][1]);
        assert_false(shows(player, WALLED));
        player_quit(player);
    }
}

static void quitting_asks_and_a_file_changed_elsewhere_is_not_replaced_unasked(void **state) {
    Player *player = start_edited("room.maze", ROOM);
    scratch_file("room.maze", SMALL_MAZE);
    player_press(player, "Ctrl+Q");
    assert_sees(player, "Your changes to room.maze");
    player_press(player, "Enter");
    assert_sees(player, "Another program has written to it.");
    player_press(player, "Esc");
    assert_string_equal(file_text(scratch_path("room.maze")), SMALL_MAZE);
    assert_true(is_edited(player));
    player_quit(player);
}

static void a_saved_draft_is_not_edited_after_a_restart(void **state) {
    Player *player = start_edited("room.maze", ROOM);
    player_press(player, "Ctrl+Shift+S");
    player_type(player, scratch_path("copy.maze"));
    player_press(player, "Enter");
    player_restart(player);
    player_press(player, "Ctrl+1");
    assert_true(shows(player, WALLED) && !is_edited(player));
    player_press(player, "U");
    assert_true(is_edited(player));
    player_quit(player);
}

static void a_typed_extension_gives_that_kind_of_file_in_any_dialog(void **state) {
    const char *const dialogs[] = {"Ctrl+S", "Ctrl+E", "Ctrl+Shift+S"};
    const char *const kinds[][2] = {
        {"maze", "4 3\n"},  {"txt", "+-----+"}, {"svg", "<svg"},
        {"png", "\x89PNG"}, {"w", "Dimension"},
    };
    for (int dialog = 0; dialog < COUNT_OF(dialogs); dialog++) {
        Player *player = start_edited("room.maze", ROOM);
        for (int kind = COUNT_OF(kinds) - 1; kind >= 0; kind--) {
            const Label name = format_label("out%d.%s", dialog, kinds[kind][0]);
            player_press(player, dialogs[dialog]);
            player_type(player, scratch_path(name.text));
            player_press(player, "Enter");
            player_wait_for_text(player, format_label("as “%s” in ", name.text).text);
            assert_contains(file_text(scratch_path(name.text)), kinds[kind][1]);
            assert_int_equal(is_edited(player), kind != 0);
        }
        player_quit(player);
    }
}

static void a_save_with_an_edited_mark_and_a_file_loads(void **state) {
    Player *player = player_start(FIXTURES "/maze/version-1-edited.quadrille");
    assert_true(shows(player, WALLED) && is_edited(player));
    assert_string_equal(session_of(player)->file.path, "/mazes/room.maze");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_replaces_an_edited_maze_without_asking),
        cmocka_unit_test(a_file_as_an_argument_asks_about_the_edits_of_the_last_run),
        cmocka_unit_test(options_and_a_restart_of_the_walk_keep_the_edits),
        cmocka_unit_test(saving_writes_the_mazes_own_file_in_its_own_form),
        cmocka_unit_test(quitting_asks_and_a_file_changed_elsewhere_is_not_replaced_unasked),
        cmocka_unit_test(a_saved_draft_is_not_edited_after_a_restart),
        cmocka_unit_test(a_typed_extension_gives_that_kind_of_file_in_any_dialog),
        cmocka_unit_test(a_save_with_an_edited_mark_and_a_file_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
