/* Where files are kept changes nothing. */
#include "base/str.h"
#include "support/command.h"
#include "support/player.h"

static const char *const FOLDERS[] = {"My Documents", "Übung 1 (final) [копия] 金",
                                      "100%s %n",     "it's \"new\" & <b>",
                                      "-x",           "a.w",
                                      "b.java",       "end.",
                                      " edges ",      "no\u00A0break",
                                      "*?$HOME~",     "caf\xE9",
                                      "back\\slash"};

static const char *put(const char *folder, const char *name, const char *text) {
    return scratch_file(keep_until_exit(string_printf("%s/%s", folder, name)), text);
}

static const char *inside(const char *folder, const char *name) {
    return scratch_path(keep_until_exit(string_printf("%s/%s", folder, name)));
}

/* A program that needs the file beside it, and the world below it. */
static const char *put_assignment(const char *folder) {
    put(folder, "worlds/walk.w", "Dimension: (3, 1)\nKarel: (1, 1); east\n");
    put(folder, "worlds/walk_end.w", "Dimension: (3, 1)\nKarel: (3, 1); east\n");
    put(folder, "legs.py",
        "from karel.stanfordkarel import *\ndef stride():\n    move()\n    move()\n");
    return put(
        folder, "walk.py",
        "from karel.stanfordkarel import *\nfrom legs import *\ndef main():\n    stride()\n");
}

static void commands_give_the_same_answers(void **state) {
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        const char *program = put_assignment(FOLDERS[i]);
        Outcome run = quadrille("karel", "run", program, "--json");
        assert_int_equal(run.status, 0);
        assert_string_equal(json_text_at(run.out, "actions"), "2");
        run = quadrille("karel", "grade", inside(FOLDERS[i], "worlds"), program, "--json", "--html",
                        inside(FOLDERS[i], "report.html"));
        assert_int_equal(run.status, 0);
        assert_string_equal(json_text_at(run.out, "submissions.0.passed"), "1");
        assert_null(strstr(file_text(inside(FOLDERS[i], "report.html")), "& <b>"));
        const char *const maze = "3 1\n0 0\n2 0\nL__\n";
        run = quadrille("maze", "solve", put(FOLDERS[i], "m.maze", maze));
        assert_string_equal(run.out, quadrille_with_input(maze, "maze", "solve", "-").out);
    }
}

static void the_window_opens_saves_and_resumes_there(void **state) {
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        const char *program = put_assignment(FOLDERS[i]);
        Player *player =
            player_start_in(inside(FOLDERS[i], "saves"), (const char *const[]){program, NULL});
        player_press(player, "F5");
        player_wait_for_text(player, "Goal met");
        player_save(player, "done");
        player_press(player, "N");
        player_load(player, "done");
        player_wait_for_text(player, "Goal met");
        player_restart(player);
        player_press(player, "Ctrl+4");
        player_wait_for_text(player, "Goal met");
        player_quit(player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_give_the_same_answers),
        cmocka_unit_test(the_window_opens_saves_and_resumes_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
