/* All that users stored opens whole: the saves folder that record_saves.sh left, in the window.
 * Each test runs once for each release, which is its state. */
#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "release/recording.h"
#include "support/player.h"

static const char *const GAMES[] = {"maze", "tetris", "mastermind", "karel"};

/* With a fresh copy of the release's saves folder. */
static Player *start(const char *release, const char *const *arguments) {
    static int copies;
    const char *saves = scratch_path(format_label("copy-%d", ++copies).text);
    recording_copy(recording_path(release, "saves"), saves);
    return player_start_in(saves, arguments);
}
#define START(release, ...) start((release), (const char *const[]){__VA_ARGS__, NULL})

static const char *in_saves(const Player *player, const char *name) {
    return keep_until_exit(path_join(player_saves_folder(player), name));
}

static void delete_everywhere(cJSON *json, const char *key) {
    cJSON_DeleteItemFromObject(json, key);
    for (cJSON *item = json->child; item; item = item->next) {
        if (cJSON_IsObject(item))
            delete_everywhere(item, key);
    }
}

/* A paused run's count of steps and its address belong to the compiler that made them. The one
 * such save was before `put_beeper()`, on the loop's first turn. */
static void assert_paused_alike(Player *player, cJSON *state) {
    cJSON *position = cJSON_GetObjectItem(cJSON_GetObjectItem(state, "run"), "position");
    if (!cJSON_HasObjectItem(position, "address"))
        return;
    cJSON_DeleteItemFromObject(position, "steps");
    cJSON_DeleteItemFromObject(position, "address");
    assert_string_equal(json_text_at(player_state(player), "run.position.line"), "8");
    assert_sees(player, "height");
    assert_sees(player, "floor 1 [1, 1]");
}

/* The game in front has each value of the save's state, apart from the keys in `changing`. */
static void assert_plays(Player *player, const char *save, const char *const *changing) {
    cJSON *recorded = recording_parse(file_text(save));
    cJSON *state = cJSON_GetObjectItem(recorded, "state");
    for (; *changing; changing++)
        delete_everywhere(state, *changing);
    assert_paused_alike(player, state);
    cJSON *now = recording_parse(player_state(player));
    assert_string_equal(player_show(player, "game"), json_at(recorded, "game"));
    assert_json_kept(state, now, path_name(save));
    cJSON_Delete(now);
    cJSON_Delete(recorded);
}

/* A timed game opens paused, and the file of Karel's program was on the recording machine. */
static void assert_opened_whole(Player *player, const char *save) {
    assert_plays(player, save, (const char *const[]){"paused", "on_disk", NULL});
}

/* The game that waits in the resume file may have unsaved edits. */
static void discard_edits(Player *player) {
    while (player_sees(player, "Save your changes?"))
        player_click_text(player, "Discard");
}

static void every_save_loads_by_its_name(void **state) {
    const char *folder = recording_path(*state, "saves");
    FileNames names;
    assert_true(file_list(folder, &names, NULL));
    assert_true(names.count > 15);
    for (size_t i = 0; i < names.count; i++) {
        if (string_equal(names.items[i], "profile"))
            continue;
        Player *player = START(*state, NULL);
        player_load(player, keep_until_exit(path_stem(names.items[i])));
        discard_edits(player);
        assert_opened_whole(player, keep_until_exit(path_join(folder, names.items[i])));
        player_quit(player);
    }
    file_names_free(&names);
}

static void every_game_carries_on(void **state) {
    Player *player = START(*state, NULL);
    assert_sees(player, "Continue");
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        const Label save = format_label("saves/profile/resume/%s.quadrille", GAMES[i]);
        player_press(player, format_label("Ctrl+%d", i + 1).text);
        assert_opened_whole(player, recording_path(*state, save.text));
    }
    player_quit(player);
}

static void the_settings_and_the_changed_key_hold(void **state) {
    Player *player = START(*state, "mastermind", "--secret", "royg");
    player_press(player, "R, F7");
    assert_string_equal(player_show(player, "current"), "\"r\"");
    assert_sees(player, "F7");
    assert_int_equal(player_sounds(player), 0);
    player_quit(player);
}

static void the_maze_has_its_board_and_its_ghost(void **state) {
    Player *player = START(*state, NULL);
    player_load(player, "maze won");
    discard_edits(player);
    player_press(player, "B");
    assert_sees(player, "Maze-player");
    assert_sees(player, "5 steps");

    /* A slower run would take the place of a ghost that had not been read. */
    player_press(player, "Esc, R");
    for (int step = 0; step < 5; step++) {
        player_press(player, "Right");
        player_wait(player, 1000);
    }
    assert_string_equal(player_show(player, "won"), "true");
    const char *ghosts = in_saves(player, "profile/maze/ghosts.json");
    player_quit(player);
    const char *recorded = file_text(recording_path(*state, "saves/profile/maze/ghosts.json"));
    assert_string_equal(json_text_at(file_text(ghosts), "data.ghosts.0.times"),
                        json_text_at(recorded, "data.ghosts.0.times"));
}

static void a_tetris_entry_has_its_replay(void **state) {
    Player *player = START(*state, "tetris", "--seed", "1", "--mode", "marathon", "--rows", "8");
    player_press(player, "L");
    player_click_text(player, "Tetris-player");
    player_click_text(player, "Watch replay");
    player_press(player, "End");
    assert_sees(player, "Marathon replay");
    assert_sees(player,
                json_text_at(file_text(recording_path(*state, "saves/tetris over.quadrille")),
                             "state.score"));
    player_quit(player);
}

static void mastermind_has_its_board_and_lifetime(void **state) {
    Player *player = START(*state, "mastermind", "--seed", "1", "--pegs", "3", "--colors", "3");
    player_menu(player, "View/Leader board");
    assert_sees(player, "Mastermind-player");
    player_press(player, "Esc, S");
    assert_sees(player, "You: 1.00 on average");
    player_quit(player);
}

static void lessons_have_their_progress_and_code(void **state) {
    Player *player = START(*state, NULL);
    file_remove(in_saves(player, "profile/resume/karel.quadrille"));
    player_press(player, "Ctrl+4, L");
    assert_sees(player, "1 of ");
    player_press(player, "Esc");
    assert_contains(player_state(player), "// Half done.");
    player_press(player, "Shift+F7");
    assert_contains(player_state(player), "public class Mine");
    player_quit(player);
}

/* Opening everything sets nothing aside as damaged, and drops nothing from the profile. */
static void assert_folder_kept(const char *recorded, const char *now) {
    FileNames names;
    assert_true(file_list(recorded, &names, NULL));
    for (size_t i = 0; i < names.count; i++) {
        const char *before = keep_until_exit(path_join(recorded, names.items[i]));
        const char *after = keep_until_exit(path_join(now, names.items[i]));
        assert_false(file_exists(keep_until_exit(string_printf("%s.damaged", after))));
        if (file_info(before).kind == FILE_FOLDER) {
            assert_folder_kept(before, after);
        } else if (string_equal(path_extension(before), ".json")) {
            cJSON *old_data = recording_parse(file_text(before));
            cJSON *new_data = recording_parse(file_text(after));
            assert_json_kept(old_data, new_data, names.items[i]);
            cJSON_Delete(old_data);
            cJSON_Delete(new_data);
        }
    }
    file_names_free(&names);
}

static void a_visit_to_every_game_keeps_the_profile(void **state) {
    Player *player = START(*state, NULL);
    const char *saves = player_saves_folder(player);
    player_press(player, "Ctrl+1, Ctrl+2, Ctrl+3, Ctrl+4");
    player_wait(player, 3000);
    player_quit(player);
    assert_folder_kept(recording_path(*state, "saves"), saves);
}

static void assert_same_game(Player *player, const char *game, const char *save) {
    /* These depend on how fast the keys came. */
    static const char *const TIMED[] = {"time_ms", "elapsed_ms", "inputs", "paused", NULL};
    static const char *const DROPS[] = {"Enter", "Left, Left, Left, Enter",
                                        "Right, Right, Right, Enter"};
    for (int i = 0; i < COUNT_OF(DROPS) && string_equal(game, "tetris"); i++) {
        player_wait(player, 100);
        player_press(player, DROPS[i]);
    }
    assert_plays(player, save, TIMED);
    player_quit(player);
}

/* A line of codes.txt is a share code and the command line that dealt its game. */
static void seeds_and_share_codes_give_the_same_games(void **state) {
    const char *rest = file_text(recording_path(*state, "codes.txt"));
    assert_true(rest[0]);
    for (size_t length = 0; *rest; rest += length + 1) {
        length = strcspn(rest, "\n");
        const char *code = strtok(keep_until_exit(string_copy_part(rest, length)), " ");
        const char *save = recording_path(*state, format_label("codes/%s.quadrille", code).text);
        const char *arguments[16] = {0};
        for (int i = 0; i < COUNT_OF(arguments) - 1; i++)
            arguments[i] = strtok(NULL, " ");
        assert_same_game(player_start_with(arguments), arguments[0], save);

        Player *player = player_start(NULL);
        player_press(player, "Ctrl+Shift+K");
        player_type(player, code);
        player_press(player, "Enter");
        assert_same_game(player, arguments[0], save);
    }
}

int main(void) {
    int failures = 0;
    for (int i = 0; i < RELEASE_COUNT; i++) {
        void *release = (void *)RELEASES[i];
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(every_save_loads_by_its_name, release),
            cmocka_unit_test_prestate(every_game_carries_on, release),
            cmocka_unit_test_prestate(the_settings_and_the_changed_key_hold, release),
            cmocka_unit_test_prestate(the_maze_has_its_board_and_its_ghost, release),
            cmocka_unit_test_prestate(a_tetris_entry_has_its_replay, release),
            cmocka_unit_test_prestate(mastermind_has_its_board_and_lifetime, release),
            cmocka_unit_test_prestate(lessons_have_their_progress_and_code, release),
            cmocka_unit_test_prestate(a_visit_to_every_game_keeps_the_profile, release),
            cmocka_unit_test_prestate(seeds_and_share_codes_give_the_same_games, release),
        };
        failures += cmocka_run_group_tests_name(RELEASES[i], tests, NULL, NULL);
    }
    return failures;
}
