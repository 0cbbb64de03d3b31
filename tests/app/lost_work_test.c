/* Every kind of unsaved work against every way of losing it. */
#include "app/shell.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/documents.h"
#include "engine/share.h"
#include "games/karel/samples.h"

static const char QUESTION[] = "Save your changes?";
static const char PROGRAM[] = "class Mine extends Karel { public void run() { move(); } }\n";

typedef struct {
    const char *game;
    const char *tab; /* the key that shows the game */
    const char *kind;
    const char *file;
    const char *content;
    const char *other_content; /* for a second file of the kind */
    const char *keys;          /* that edit it, */
    const char *typed;         /* with this text */
    const char *mark;          /* what its file holds once the edit is written */
} Work;

static const Work WORKS[] = {
    {.game = "karel",
     .tab = "Ctrl+4",
     .kind = "program",
     .file = "Mine.java",
     .content = PROGRAM,
     .other_content = "class Mine extends Karel { public void run() { turnLeft(); } }\n",
     .keys = "E",
     .typed = "// an hour's work\n",
     .mark = "// an hour's work"},
    {.game = "karel",
     .tab = "Ctrl+4",
     .kind = "world",
     .file = "mine.w",
     .content = YARD,
     .other_content = "Dimension: (5, 5)\n",
     .keys = "Ctrl+E, P",
     .typed = "",
     .mark = "Beeper: (1, 1)"},
    {.game = "maze",
     .tab = "Ctrl+1",
     .kind = "maze",
     .file = "mine.maze",
     .content = "4 3\n0 0\n3 0\n|---\n|---\nL___\n",
     .other_content = "2 1\n0 0\n1 0\nL_\n",
     .keys = "3, Shift+Right",
     .typed = "",
     .mark = "||--"},
};

/* One piece of work in a window, with folders of its own. */
typedef struct {
    const Work *work;
    Player *player;
    Label folder;
    const char *saves;
    const char *path;
    const char *other_path;
} Trial;

static const char *trial_file(const Trial *trial, const char *name, const char *content) {
    const Label path = format_label("%s/%s", trial->folder.text, name);
    return content ? scratch_file(path.text, content) : scratch_path(path.text);
}

static Player *start_with(const Trial *trial, const char *argument) {
    return player_start_in(trial->saves, (const char *const[]){argument, NULL});
}

static void edit(Player *player, const Work *work) {
    player_press(player, work->keys);
    player_type(player, work->typed);
    if (work->typed[0])
        player_press(player, "Esc");
    assert_true(documents_edited(player_scene(player)->host));
}

static Trial begin(const Work *work, bool disk_fails) {
    static int trials;
    Trial trial = {.work = work, .folder = format_label("trial-%d", trials++)};
    /* No folder can be made where there is a file, even by root. */
    trial.saves = trial_file(&trial, "saves", disk_fails ? "" : NULL);
    trial.path = trial_file(&trial, work->file, work->content);
    trial.other_path =
        trial_file(&trial, format_label("other/%s", work->file).text, work->other_content);
    trial.player = start_with(&trial, trial.path);
    edit(trial.player, work);
    return trial;
}

/* The window in front holds the edit, and knows that it is unsaved. */
static void assert_holds_work(const Trial *trial) {
    Error error;
    Document documents[MAX_DOCUMENTS];
    Scene *scene = player_scene(trial->player);
    const char *copy = trial_file(trial, format_label("copy-%s", trial->work->file).text, NULL);
    int found = documents_list(scene->host, documents) - 1;
    while (found >= 0 && !documents[found].edited)
        found--;
    assert_true(found >= 0);
    assert_string_equal(documents[found].kind, trial->work->kind);
    assert_ok(scene->vtable->write_document(scene, found, copy, &error), &error);
    assert_contains(file_text(copy), trial->work->mark);
}

static void restart_with(Trial *trial, const char *argument) {
    player_quit(trial->player);
    trial->player = start_with(trial, argument);
}

static void continue_next_day(Trial *trial) {
    restart_with(trial, NULL);
    player_press(trial->player, trial->work->tab);
}

static void load_recovered(Trial *trial) {
    Error error;
    FileNames names;
    const char *folder = keep_until_exit(path_join(trial->saves, "Recovered"));
    assert_ok(file_list(folder, &names, &error), &error);
    assert_int_equal(names.count, 1);
    player_drop(trial->player, keep_until_exit(path_join(folder, names.items[0])));
    file_names_free(&names);
}

static void quit_by_key(Trial *trial) {
    player_press(trial->player, "Ctrl+Q");
}

static void close_window(Trial *trial) {
    player_send(trial->player, (Event){.kind = EVENT_QUIT});
}

static void press_n(Trial *trial) {
    player_press(trial->player, "N");
}

static void load_other_file(Trial *trial) {
    player_load(trial->player, trial->other_path);
}

static void drop_other_file(Trial *trial) {
    player_drop(trial->player, trial->other_path);
}

static void load_saved_game(Trial *trial) {
    const char *path = trial_file(trial, "other.quadrille", NULL);
    Player *other = player_start(trial->other_path);
    player_save(other, path);
    player_quit(other);
    player_load(trial->player, path);
}

static void start_with_other_file(Trial *trial) {
    restart_with(trial, trial->other_path);
}

static void play_maze_code(Trial *trial) {
    const Share share = {.values = {7, 5, 5}, .count = 3};
    player_press(trial->player, "Ctrl+Shift+K");
    player_type(trial->player, share_write("maze", &share).text);
    player_press(trial->player, "Enter");
    if (!player_sees(trial->player, QUESTION))
        player_press(trial->player, trial->work->tab);
}

static void start_with_game_name(Trial *trial) {
    player_quit(trial->player);
    const bool is_maze = string_equal(trial->work->game, "maze");
    const char *const arguments[] = {trial->work->game, is_maze ? "--seed" : NULL, "1", NULL};
    trial->player = player_start_in(trial->saves, arguments);
    if (!documents_edited(player_scene(trial->player)->host))
        load_recovered(trial);
}

/* The second window edits another file and quits last, so the next start continues with that. */
static void edit_in_second_copy(Trial *trial) {
    player_wait(trial->player, 2000);
    Player *second = start_with(trial, trial->other_path);
    assert_false(player_sees(second, QUESTION));
    edit(second, trial->work);
    player_quit(trial->player);
    os_sleep(20);
    trial->player = second;
    continue_next_day(trial);
    assert_sees(trial->player, "Recovered");
    load_recovered(trial);
    assert_sees(trial->player, QUESTION);
    player_press(trial->player, "Enter");
    assert_string_not_equal(file_text(trial->other_path), trial->work->other_content);
}

static void terminate(Trial *trial) {
    player_send(trial->player, (Event){.kind = EVENT_TERMINATE});
    assert_true(app_has_quit(player_app(trial->player)));
    continue_next_day(trial);
}

/* Nothing is written after the two seconds, as after a kill. */
static void kill_after_two_seconds(Trial *trial) {
    player_wait(trial->player, 2000);
    app_forget_changes(player_app(trial->player));
    continue_next_day(trial);
}

typedef struct {
    const char *name;
    void (*befall)(Trial *trial);
    /* The kinds of work that it must ask about. It must leave the others in place. */
    const char *asks_about;
    bool disk_fails;
} Danger;

static const char ALL[] = "program world maze";

static const Danger DANGERS[] = {
    {.name = "quit", .befall = quit_by_key, .asks_about = ALL},
    {.name = "close box", .befall = close_window, .asks_about = ALL},
    {.name = "N", .befall = press_n, .asks_about = "maze"},
    {.name = "load a file", .befall = load_other_file, .asks_about = ALL},
    {.name = "drop a file", .befall = drop_other_file, .asks_about = ALL},
    {.name = "load a saved game", .befall = load_saved_game, .asks_about = ALL},
    {.name = "a file as argument", .befall = start_with_other_file, .asks_about = ALL},
    {.name = "a game as argument", .befall = start_with_game_name, .asks_about = ""},
    {.name = "share code", .befall = play_maze_code, .asks_about = "maze"},
    {.name = "second copy", .befall = edit_in_second_copy, .asks_about = ""},
    {.name = "logout", .befall = terminate, .asks_about = ""},
    {.name = "kill", .befall = kill_after_two_seconds, .asks_about = ""},
    {.name = "failing disk", .befall = quit_by_key, .asks_about = ALL, .disk_fails = true},
};

static void try_danger(const Work *work, const Danger *danger, bool answer_save) {
    const bool asks = strstr(danger->asks_about, work->kind) != NULL;
    if (answer_save && !asks)
        return;
    print_message("%s against %s\n", work->kind, danger->name);
    Trial trial = begin(work, danger->disk_fails);
    danger->befall(&trial);
    assert_int_equal(player_sees(trial.player, QUESTION), asks);
    assert_string_equal(file_text(trial.path), work->content);
    if (answer_save) {
        player_press(trial.player, "Enter");
        assert_contains(file_text(trial.path), work->mark);
    } else {
        if (asks)
            player_press(trial.player, "Esc");
        assert_false(app_has_quit(player_app(trial.player)));
        assert_holds_work(&trial);
    }
    player_quit(trial.player);
}

static void try_all(bool answer_save) {
    for (int work = 0; work < COUNT_OF(WORKS); work++) {
        for (int danger = 0; danger < COUNT_OF(DANGERS); danger++)
            try_danger(&WORKS[work], &DANGERS[danger], answer_save);
    }
}

static void unsaved_work_outlasts_every_danger(void **state) {
    try_all(false);
}

static void answering_save_writes_the_real_file(void **state) {
    try_all(true);
}

static void quitting_without_saving_keeps_the_edit_for_next_time(void **state) {
    for (int i = 0; i < COUNT_OF(WORKS); i++) {
        Trial trial = begin(&WORKS[i], false);
        quit_by_key(&trial);
        player_click_text(trial.player, "Quit without saving");
        assert_true(app_has_quit(player_app(trial.player)));
        continue_next_day(&trial);
        assert_holds_work(&trial);
        player_quit(trial.player);
    }
}

static void a_game_that_cannot_be_kept_is_offered_another_folder(void **state) {
    const char *const arguments[] = {"mastermind", NULL};
    Player *player = player_start_in(scratch_file("no-folder", ""), arguments);
    player_press(player, "R, O, Ctrl+Q");
    assert_sees(player, "Quit and lose this game?");
    player_press(player, "Enter");
    player_type(player, scratch_path("rescued"));
    player_press(player, "Enter");
    assert_true(app_has_quit(player_app(player)));
    assert_string_equal(json_text_at(file_text(scratch_path("rescued.quadrille")), "state.current"),
                        "\"ro\"");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unsaved_work_outlasts_every_danger),
        cmocka_unit_test(answering_save_writes_the_real_file),
        cmocka_unit_test(quitting_without_saving_keeps_the_edit_for_next_time),
        cmocka_unit_test(a_game_that_cannot_be_kept_is_offered_another_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
