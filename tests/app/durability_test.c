/* Sudden death, failing disks and other running copies. */
#include "app/shell.h"
#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"
#include "support/player.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

/* The call that fails, or none. */
typedef enum {
    FAULT_NONE,
    FAULT_OPEN,
    FAULT_WRITE,
    FAULT_FLUSH,
    FAULT_SYNC,
    FAULT_CLOSE,
    FAULT_RENAME,
    FAULT_END
} Fault;
static _Atomic Fault fault;
static _Thread_local FILE *writing;

static bool fails(Fault kind, const FILE *stream) {
    if (fault != kind || stream != writing)
        return false;
    errno = kind == FAULT_OPEN ? EROFS : ENOSPC;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names */
FILE *__real_os_open(const char *path, const char *mode);
int __real_fflush(FILE *stream);
int __real_fclose(FILE *stream);
bool __real_os_sync(FILE *stream);
bool __real_os_replace(const char *from, const char *to);

FILE *__wrap_os_open(const char *path, const char *mode) {
    if (mode[0] != 'w')
        return __real_os_open(path, mode);
    if (fails(FAULT_OPEN, writing))
        return NULL;
    writing = __real_os_open(path, mode);
    if (writing && fault == FAULT_WRITE) {
        writing = freopen("/dev/full", "wb", writing);
        setvbuf(writing, NULL, _IONBF, 0);
    }
    return writing;
}

int __wrap_fflush(FILE *stream) {
    return fails(FAULT_FLUSH, stream) ? EOF : __real_fflush(stream);
}
bool __wrap_os_sync(FILE *stream) {
    return !fails(FAULT_SYNC, stream) && __real_os_sync(stream);
}
bool __wrap_os_replace(const char *from, const char *to) {
    return !fails(FAULT_RENAME, writing) && __real_os_replace(from, to);
}

int __wrap_fclose(FILE *stream) {
    const bool failing = fails(FAULT_CLOSE, stream);
    if (stream == writing)
        writing = NULL;
    const int result = __real_fclose(stream);
    if (failing)
        errno = ENOSPC;
    return failing ? EOF : result;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static const BoardKind KIND = {{"trial"}, {"Trial"}, SCORE_POINTS};

static void count_temporary(void *count, const char *name) {
    *(int *)count += string_ends_with_folded(name, ".tmp");
}

static int temporaries_in(const char *folder) {
    int count = 0;
    os_list(folder, count_temporary, &count);
    return count;
}

static const char *stored(const Player *player, const char *name) {
    return file_text(keep_until_exit(path_join(player_saves_folder(player), name)));
}

static void each_failing_step_is_told_and_leaves_the_old_file(void **state) {
    const char *const files[] = {"mine.quadrille", "profile/settings.json",
                                 "profile/boards/trial.json",
                                 "profile/resume/mastermind.quadrille"};
    for (Fault kind = FAULT_OPEN; kind < FAULT_END; kind++) {
        const char *cause = kind == FAULT_OPEN ? "read-only" : "full";
        const char *before[COUNT_OF(files)];
        Player *player = player_start("mastermind", "--secret", "royg");
        player_press(player, "R, Ctrl+M");
        player_save(player, "mine");
        boards_add(player_app(player)->boards, &KIND, &(BoardEntry){"first", 1});
        player_restart(player);
        for (int i = 0; i < COUNT_OF(files); i++)
            before[i] = stored(player, files[i]);

        fault = kind;
        player_press(player, "Ctrl+3, O");
        player_wait_for_text(player, "cannot be kept");
        assert_sees(player, cause);
        player_press(player, "Ctrl+M");
        player_wait_for_text(player, "settings.json");
        assert_int_equal(boards_add(player_app(player)->boards, &KIND, &(BoardEntry){"second", 2}),
                         -1);
        player_wait_for_text(player, "trial.json");
        player_stall(player, 20000);
        player_press(player, "Ctrl+S");
        player_type(player, "mine\n\n");
        assert_sees(player, "Save game");
        assert_sees(player, cause);
        for (int i = 0; i < COUNT_OF(files); i++)
            assert_string_equal(stored(player, files[i]), before[i]);
        assert_int_equal(temporaries_in(player_saves_folder(player)), 0);

        /* Play goes on, and what could not be written is written once the disk is back. */
        player_press(player, "Esc, Y");
        fault = FAULT_NONE;
        player_restart(player);
        player_press(player, "Ctrl+3");
        assert_string_equal(player_show(player, "current"), "\"roy\"");
        assert_false(player_app(player)->preferences.muted);
        player_quit(player);
    }
}

static void write_for_ever(const char *path, const char *const texts[2], const Profile *profile,
                           int started) {
    Boards *boards = boards_create(profile);
    if (write(started, "", 1) != 1)
        _exit(1);
    for (int64_t round = 0;; round++) {
        if (!save_write_text(path, texts[round % 2], NULL))
            _exit(1);
        if (boards_add(boards, &KIND, &(BoardEntry){"name", time(NULL) % 1000 + round}) < 0)
            _exit(1);
    }
}

static void count_report(void *count, const Error *error) {
    ++*(int *)count;
}

static void a_kill_at_any_moment_leaves_the_old_file_or_the_new(void **state) {
    const char *texts[2];
    for (int i = 0; i < 2; i++)
        texts[i] = keep_until_exit(string_printf("%c%*s", 'a' + i, 300000 - i * 100000, "end"));
    const char *path = scratch_file("killed/game.quadrille", texts[0]);
    int reports = 0;
    int seen[2] = {0};
    int ends[2];
    const Profile profile = {keep_until_exit(path_folder(path)), count_report, &reports};
    Random random = random_seeded(5);
    assert_int_equal(pipe(ends), 0);
    for (int kills = 0; kills < 500; kills++) {
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0)
            write_for_ever(path, (const char *[]){texts[kills % 2], texts[1 - kills % 2]}, &profile,
                           ends[1]);
        assert_int_equal(read(ends[0], (char[1]){0}, 1), 1);
        nanosleep(&(struct timespec){0, random_below(&random, kills % 10 ? 3000000 : 60000000)},
                  NULL);
        int status = 0;
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status));

        size_t length = 0;
        char *text = file_read(path, MIB, &length, NULL);
        assert_non_null(text);
        assert_int_equal(strcmp(text, texts[text[0] == 'b']), 0);
        seen[text[0] == 'b']++;
        free(text);
        Boards *boards = boards_create(&profile);
        boards_get(boards, &KIND);
        boards_destroy(boards);
    }
    assert_int_equal(reports, 0);
    assert_true(seen[0] > 0 && seen[1] > 0);
}

static void the_next_write_clears_old_temporaries_and_nothing_else(void **state) {
    const char *const names[] = {"left/.quadrille-7-0.tmp", "left/notes.tmp",
                                 "left/.quadrille-8-0.tmp"};
    const time_t two_days_ago = time(NULL) - (time_t)2 * SECONDS_PER_DAY;
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *path = scratch_file(names[i], "half");
        if (i < 2)
            assert_int_equal(utime(path, &(struct utimbuf){two_days_ago, two_days_ago}), 0);
    }
    assert_true(file_write(scratch_path("left/game.quadrille"), "{}", 2, NULL));
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(file_exists(scratch_path(names[i])), i > 0);
}

static void add_one(cJSON *data, void *context) {
    int count = 0;
    json_get_int(data, "count", 0, INT32_MAX, &count, NULL);
    json_put(data, "count", cJSON_CreateNumber(count + 1));
}

static void copies_that_write_at_once_lose_nothing(void **state) {
    const Profile profile = {keep_until_exit(string_copy(scratch_path("crowd")))};
    const ProfileFile file = {"tally"};
    for (int copy = 0; copy < 2; copy++) {
        if (fork() != 0)
            continue;
        Boards *boards = boards_create(&profile);
        for (int i = 0; i < 25; i++) {
            profile_update(&profile, &file, add_one, NULL);
            if (i % 5 == 0)
                boards_add(boards, &KIND, &(BoardEntry){"name", i + copy});
        }
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    assert_string_equal(json_text_at(file_text(scratch_path("crowd/tally.json")), "data.count"),
                        "50");
    assert_string_equal(
        json_text_at(file_text(scratch_path("crowd/boards/trial.json")), "data.entries.9.score"),
        "0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_failing_step_is_told_and_leaves_the_old_file),
        cmocka_unit_test(a_kill_at_any_moment_leaves_the_old_file_or_the_new),
        cmocka_unit_test(the_next_write_clears_old_temporaries_and_nothing_else),
        cmocka_unit_test(copies_that_write_at_once_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
