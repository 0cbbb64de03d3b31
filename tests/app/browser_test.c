/* Finding files in the dialog, by mouse alone and by keyboard alone. */
#include "app/files/listing.h"
#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "support/player.h"

#include <sys/stat.h>
#include <unistd.h>

static const char CORRIDOR[] = "4 1\n0 0\n3 0\nL___\n";
static const char WORLD[] = "Dimension: (5, 4)\nKarel: (2, 3); east\n";

static const char *in_saves(const Player *player, const char *name) {
    return keep_until_exit(path_join(player_saves_folder(player), name));
}

static int make_home(void **state) {
    scratch_file("home/Downloads/Assignment1/worlds/field.w", WORLD);
    scratch_file("home/Downloads/Assignment1/corridor.maze", CORRIDOR);
    scratch_file("home/Downloads/Assignment1/notes.doc", "Dear reader,\n");
    scratch_file("home/Dokumente/letter.doc", "");
    scratch_file("home/.config/user-dirs.dirs",
                 "# XDG_DOCUMENTS_DIR=\"$HOME/Old\"\nXDG_DOCUMENTS_DIR=\"$HOME/Dokumente\"\n");
    unsetenv("XDG_CONFIG_HOME");
    return setenv("HOME", scratch_path("home"), 1);
}

static void double_click(Player *player, const char *text) {
    const Vec at = player_find_text(player, text);
    player_click(player, at);
    player_send(player, (Event){EVENT_POINTER_DOWN, .position = at, .clicks = 2});
    player_send(player, (Event){EVENT_POINTER_UP, .position = at, .clicks = 2});
}

static Player *start_a_game(void) {
    Player *player = player_start("mastermind", "--secret", "royg");
    player_press(player, "B");
    return player;
}

static void the_places_are_those_that_exist(void **state) {
    Player *player = player_start(NULL);
    player_press(player, "Ctrl+O");
    assert_sees(player, "Saved games\nRecent\nHome\nDocuments\nDownloads\nComputer\n");
    player_click_text(player, "Documents");
    assert_sees(player, "No files of this kind here");
    player_click_text(player, "All files");
    assert_sees(player, "letter.doc");
    player_quit(player);
}

static void a_file_is_found_by_mouse_alone(void **state) {
    Player *player = player_start(NULL);
    player_click_text(player, "Game");
    player_click_text(player, "Load…");
    player_click_text(player, "Downloads");
    double_click(player, "Assignment1");
    assert_sees(player, "worlds\nFolder");
    assert_false(player_sees(player, "notes.doc"));
    player_click_text(player, "worlds");
    player_click_text(player, "Open");
    assert_sees(player, "Downloads\nAssignment1\nworlds\n");
    player_click_text(player, "Assignment1");
    assert_sees(player, "corridor.maze");
    player_click_text(player, "↑");
    double_click(player, "Assignment1");
    double_click(player, "worlds");
    player_click_text(player, "field.w");
    player_click_text(player, "Load");
    assert_string_equal(player_show(player, "world.karel"), "[2,3,\"east\"]");
    player_quit(player);
}

static void a_file_is_found_by_keyboard_alone(void **state) {
    Player *player = player_start(NULL);
    player_press(player, "Ctrl+O, Tab, Down, Down, Down, Down, Enter");
    assert_sees(player, "Assignment1\nFolder");
    player_press(player, "Enter, Enter");
    assert_sees(player, "field.w");
    player_press(player, "Alt+Up, Down, Enter");
    assert_string_equal(player_show(player, "game"), "\"maze\"");
    player_quit(player);
}

static void a_typed_path_is_followed(void **state) {
    Player *player = player_start(NULL);
    player_press(player, "Ctrl+O");
    player_type(player, "~/Downloads/Assignment1/\n");
    player_type(player, "worlds/fi");
    assert_sees(player, "field.w");
    player_type(player, "eld\n");
    assert_string_equal(player_show(player, "world.karel"), "[2,3,\"east\"]");
    player_quit(player);
}

static void each_kind_reopens_where_it_was_last_used(void **state) {
    Player *player = player_start("maze", "--seed", "3");
    player_press(player, "Ctrl+E");
    player_type(player, "~/Dokumente/sheet.svg\n");
    assert_true(file_exists(scratch_path("home/Dokumente/sheet.svg")));
    player_load(player, "~/Downloads/Assignment1/worlds/field.w");
    player_restart(player);

    player_press(player, "Ctrl+O");
    assert_sees(player, "Downloads\nAssignment1\nworlds\n");
    player_press(player, "Esc, Ctrl+1, Ctrl+E");
    player_type(player, "second.svg\n");
    assert_true(file_exists(scratch_path("home/Dokumente/second.svg")));
    player_save(player, "mine");
    assert_true(file_exists(in_saves(player, "mine.quadrille")));
    player_quit(player);
}

static void a_folder_that_has_gone_is_not_reopened(void **state) {
    const char *path = scratch_file("stick/corridor.maze", CORRIDOR);
    Player *player = player_start(path);
    assert_true(file_remove(path));
    assert_int_equal(rmdir(scratch_path("stick")), 0);
    player_press(player, "Ctrl+O");
    assert_sees(player, "Nothing here yet");
    player_click_text(player, "Recent");
    assert_sees(player, "Nothing here yet");
    player_quit(player);
}

static void a_bare_name_finds_a_saved_game_from_any_folder(void **state) {
    Player *player = start_a_game();
    const char *saved = player_state(player);
    player_save(player, "friday");
    player_press(player, "N");
    player_drop(player, scratch_path("home/Downloads/Assignment1/corridor.maze"));
    player_press(player, "Ctrl+O");
    assert_sees(player, "Downloads\nAssignment1\n");
    player_type(player, "fri");
    assert_sees(player, "friday\nMastermind");
    player_type(player, "day\n");
    assert_string_equal(player_state(player), saved);
    player_quit(player);
}

static void arguments_and_drops_are_recent_the_latest_first(void **state) {
    Player *player = player_start(scratch_path("home/Downloads/Assignment1/corridor.maze"));
    player_drop(player, scratch_path("home/Downloads/Assignment1/worlds/field.w"));
    player_drop(player, scratch_path("home/Downloads/Assignment1/notes.doc"));
    player_restart(player);
    player_press(player, "Ctrl+O");
    player_click_text(player, "Recent");
    player_click_text(player, "All files");
    const char *world = strstr(player_screen(player), "field.w\n");
    assert_non_null(world);
    assert_contains(world, "corridor.maze\n");
    assert_false(player_sees(player, "notes.doc"));
    double_click(player, "corridor.maze");
    assert_string_equal(player_show(player, "game"), "\"maze\"");
    player_quit(player);
}

static void a_new_folder_takes_the_name_that_was_typed(void **state) {
    Player *player = start_a_game();
    player_press(player, "Ctrl+S");
    player_type(player, "mine");
    player_click_text(player, "New folder");
    player_type(player, "a/b\n");
    assert_sees(player, "cannot hold");
    player_press(player, "Ctrl+A");
    player_type(player, "Week 1\n");
    player_press(player, "Enter");
    assert_true(file_exists(in_saves(player, "Week 1/mine.quadrille")));
    player_quit(player);
}

static void a_saved_game_is_renamed_but_never_over_another(void **state) {
    Player *player = start_a_game();
    player_save(player, "apples");
    player_press(player, "V");
    player_save(player, "pears");
    const char *apples = file_text(in_saves(player, "apples.quadrille"));
    const char *pears = file_text(in_saves(player, "pears.quadrille"));
    player_press(player, "Ctrl+O");
    player_click_text(player, "apples");
    player_click_text(player, "Rename…");
    player_type(player, "pears\n");
    assert_sees(player, "There is already something called");
    player_press(player, "Esc, F2");
    player_type(player, "plums\n");
    assert_sees(player, "plums\nMastermind");
    assert_false(file_exists(in_saves(player, "apples.quadrille")));
    assert_string_equal(file_text(in_saves(player, "plums.quadrille")), apples);
    assert_string_equal(file_text(in_saves(player, "pears.quadrille")), pears);
    player_click_text(player, "Recent");
    assert_sees(player, "plums\nMastermind");
    player_quit(player);
}

static void only_a_saved_game_is_deleted_and_only_when_agreed(void **state) {
    Player *player = start_a_game();
    player_save(player, "apples");
    player_press(player, "Ctrl+O, Down, Delete");
    assert_sees(player, "Delete the saved game?");
    player_press(player, "Esc");
    assert_true(file_exists(in_saves(player, "apples.quadrille")));
    player_click_text(player, "Delete…");
    player_click_text(player, "Delete");
    assert_false(file_exists(in_saves(player, "apples.quadrille")));
    assert_sees(player, "Nothing here yet");

    player_type(player, "~/Downloads/Assignment1/corr");
    player_press(player, "Down, Delete, F2");
    assert_false(player_sees(player, "Delete"));
    assert_false(player_sees(player, "Rename"));
    player_quit(player);
}

static void a_kind_that_cannot_be_written_is_refused(void **state) {
    const char *const names[] = {"sheet.docx", "sheet.JPG", "sheet.java"};
    const char *const dialogs[] = {"Ctrl+E", "Ctrl+S"};
    Player *player = player_start("maze", "--seed", "3");
    for (int i = 0; i < COUNT_OF(names) * COUNT_OF(dialogs); i++) {
        player_press(player, dialogs[i % 2]);
        player_type(player, names[i / 2]);
        player_press(player, "Enter");
        assert_sees(player, "cannot be written here");
        player_press(player, "Esc");
    }
    FileNames written;
    file_list(player_saves_folder(player), &written, NULL);
    for (size_t i = 0; i < written.count; i++)
        assert_null(strstr(written.items[i], "sheet"));
    file_names_free(&written);
    player_quit(player);
}

static bool note_path(void *context, const char *path, Error *error) {
    *(const char **)context = keep_until_exit(string_copy(path));
    return true;
}

static void ask(Player *player, FileRequest request, const char **chosen) {
    request.title = "Choose something";
    request.verb = "Choose";
    request.on_choose = note_path;
    request.context = chosen;
    host_ask_file(player_scene(player)->host, &request);
    player_send(player, (Event){EVENT_REFRESH});
    assert_sees(player, "Choose something");
}

static void a_suggested_name_is_taken_or_typed_over(void **state) {
    const FileRequest request = {FILE_TO_WRITE, .extensions = ".java", .suggested = "Steps.java"};
    const char *chosen = "";
    Player *player = start_a_game();
    ask(player, request, &chosen);
    player_click_text(player, "Documents");
    player_click_text(player, "Choose");
    assert_string_equal(chosen, scratch_path("home/Dokumente/Steps.java"));
    ask(player, request, &chosen);
    player_type(player, "Other\n");
    assert_string_equal(chosen, scratch_path("home/Dokumente/Other.java"));
    player_quit(player);
}

static void a_folder_can_be_chosen(void **state) {
    const FileRequest requests[] = {
        {FOLDER_TO_OPEN},
        {FILE_TO_OPEN, .extensions = ".w", .takes_folders = true},
    };
    Player *player = start_a_game();
    for (int i = 0; i < COUNT_OF(requests); i++) {
        const char *chosen = "";
        ask(player, requests[i], &chosen);
        player_click_text(player, "Downloads");
        double_click(player, "Assignment1");
        player_click_text(player, "Open this folder");
        assert_string_equal(chosen, scratch_path("home/Downloads/Assignment1"));
    }
    const char *chosen = "";
    ask(player, requests[0], &chosen);
    player_type(player, "Assignment1/worlds\n");
    assert_string_equal(chosen, scratch_path("home/Downloads/Assignment1/worlds"));

    player_quit(player);
}

static void any_name_opens_from_the_list(void **state) {
    const char *const names[] = {"caf\xE9",    "100%s %n",   "back\\slash", " edges ",
                                 "two\nlines", "\"quoted\"", "~",           "金曜日"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Label top = format_label("odd-%d", i);
        scratch_file(format_label("%s/%s/%s.maze", top.text, names[i], names[i]).text, CORRIDOR);
        Player *player = player_start(NULL);
        player_load(player, scratch_path(top.text));
        player_press(player, "Down, Enter, Down, Enter");
        assert_string_equal(player_show(player, "game"), "\"maze\"");
        player_quit(player);
    }
}

static void a_huge_folder_is_narrowed_by_typing(void **state) {
    const char *first = scratch_file("huge/0.maze", CORRIDOR);
    for (int i = 1; i <= LISTING_MOST + 1; i++)
        assert_int_equal(link(first, scratch_path(format_label("huge/a%d.maze", i).text)), 0);
    scratch_file("huge/zebra.w", WORLD);
    Player *player = player_start(NULL);
    player_load(player, scratch_path("huge"));
    assert_sees(player, "too many files to list");
    player_type(player, "zeb");
    assert_false(player_sees(player, "too many files to list"));
    player_press(player, "Down, Enter");
    assert_string_equal(player_show(player, "game"), "\"karel\"");
    player_quit(player);
}

/* A link to itself cannot be read even by the administrator, whom no permission stops. */
static void an_unreadable_folder_says_why_and_pipes_are_not_listed(void **state) {
    scratch_file("traps/plain.maze", CORRIDOR);
    assert_int_equal(symlink("loop", scratch_path("traps/loop")), 0);
    assert_int_equal(mkfifo(scratch_path("traps/pipe.quadrille"), 0600), 0);
    Player *player = player_start(NULL);
    player_load(player, scratch_path("traps"));
    assert_sees(player, "plain.maze");
    assert_false(player_sees(player, "pipe\n"));
    player_type(player, "loop/");
    assert_sees(player, "Cannot list this folder");
    player_click_text(player, "↑");
    assert_sees(player, "plain.maze");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_places_are_those_that_exist),
        cmocka_unit_test(a_file_is_found_by_mouse_alone),
        cmocka_unit_test(a_file_is_found_by_keyboard_alone),
        cmocka_unit_test(a_typed_path_is_followed),
        cmocka_unit_test(each_kind_reopens_where_it_was_last_used),
        cmocka_unit_test(a_folder_that_has_gone_is_not_reopened),
        cmocka_unit_test(a_bare_name_finds_a_saved_game_from_any_folder),
        cmocka_unit_test(arguments_and_drops_are_recent_the_latest_first),
        cmocka_unit_test(a_new_folder_takes_the_name_that_was_typed),
        cmocka_unit_test(a_saved_game_is_renamed_but_never_over_another),
        cmocka_unit_test(only_a_saved_game_is_deleted_and_only_when_agreed),
        cmocka_unit_test(a_kind_that_cannot_be_written_is_refused),
        cmocka_unit_test(a_suggested_name_is_taken_or_typed_over),
        cmocka_unit_test(a_folder_can_be_chosen),
        cmocka_unit_test(any_name_opens_from_the_list),
        cmocka_unit_test(a_huge_folder_is_narrowed_by_typing),
        cmocka_unit_test(an_unreadable_folder_says_why_and_pipes_are_not_listed),
    };
    return cmocka_run_group_tests(tests, make_home, NULL);
}
