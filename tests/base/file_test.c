#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "support/test.h"

#include <sys/stat.h>
#include <unistd.h>

static void paths_come_apart_and_join(void **state) {
    assert_string_equal(path_name("a/b.c/d.tar.gz"), "d.tar.gz");
    assert_string_equal(path_extension("a/d.tar.gz"), ".gz");
    assert_string_equal(path_extension("a.b/.hidden"), "");
    assert_string_equal(keep_until_exit(path_stem("a/b.txt")), "b");
    assert_string_equal(keep_until_exit(path_folder("a/b/c")), "a/b");
    assert_string_equal(keep_until_exit(path_folder("/c")), "/");
    assert_string_equal(keep_until_exit(path_folder("c")), ".");
    assert_string_equal(keep_until_exit(path_join("a/", "b")), "a/b");
    assert_string_equal(keep_until_exit(path_join("a", "/b")), "/b");
    assert_false(path_has_folder("b.txt"));
}

static void a_name_must_suit_every_system(void **state) {
    const char *const good[] = {"friday night", "игра.quadrille", "console", "com10", "100%s"};
    const char *const bad[][2] = {
        {"", "Type a name"}, {"a?b", "character ?"}, {"a\tb", "control"}, {".a", "hidden"},
        {"a.", "end with"},  {"NUL.txt", "device"},  {"com1", "device"}};
    Error error;
    for (int i = 0; i < COUNT_OF(good); i++)
        assert_ok(path_check_name(good[i], &error), &error);
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(path_check_name(bad[i][0], &error));
        assert_contains(error.message, bad[i][1]);
    }
    assert_false(path_check_name(keep_until_exit(string_printf("%0256d", 0)), &error));
}

static void a_file_is_read_up_to_its_limit(void **state) {
    const char *path = scratch_file("ten", "0123456789");
    size_t length = 0;
    Error error;
    char start[4];
    assert_string_equal(keep_until_exit(file_read(path, 10, &length, &error)), "0123456789");
    assert_int_equal(length, 10);
    assert_null(file_read(path, 9, &length, &error));
    assert_contains(error.message, "limit of 9 bytes");
    assert_string_equal(error.file, path);
    assert_int_equal(file_read_start(path, start, sizeof start), 3);
    assert_string_equal(start, "012");
}

static void a_stream_is_read_up_to_its_limit(void **state) {
    const size_t size = 300000;
    const size_t limits[] = {0, size - 1, size, SIZE_MAX};
    FILE *stream = tmpfile();
    fprintf(stream, "%*s", (int)size, "end");
    for (int i = 0; i < COUNT_OF(limits); i++) {
        size_t length = 0;
        rewind(stream);
        const char *bytes = keep_until_exit(file_read_stream(stream, limits[i], &length, NULL));
        if (limits[i] < size)
            assert_null(bytes);
        else
            assert_true(length == size && string_equal(bytes + size - 3, "end"));
    }
    fclose(stream);
}

static void failures_name_their_cause(void **state) {
    size_t length = 0;
    Error error;
    assert_null(file_read(scratch_path("none"), 10, &length, &error));
    assert_contains(error.message, "no such file");
    assert_null(file_read(scratch_path(""), 10, &length, &error));
    assert_contains(error.message, "it is a folder");
    assert_false(file_write(scratch_path("none/a"), "a", 1, &error));
    assert_contains(error.message, "no such file or folder");
    scratch_file("plain", "");
    assert_false(file_make_folders(scratch_path("plain/below"), &error));
    assert_contains(error.message, "is a file, not a folder");
}

static void count_entry(void *count, const char *name) {
    ++*(int *)count;
}

static void the_old_file_stays_whole_until_the_commit(void **state) {
    const char *path = scratch_file("whole/a", "old");
    FileWriter writer;
    assert_true(file_writer_open(&writer, path, NULL));
    fputs("dropped", writer.stream);
    fflush(writer.stream);
    assert_true(file_write(scratch_path("whole/b"), "", 0, NULL));
    file_writer_abandon(&writer);
    assert_string_equal(file_text(path), "old");
    assert_true(file_write(path, "new", 3, NULL));
    assert_string_equal(file_text(path), "new");
    int entries = 0;
    os_list(scratch_path("whole"), count_entry, &entries);
    assert_int_equal(entries, 4); /* with "." and ".." */
}

static void writing_keeps_links_and_permissions(void **state) {
    const char *path = scratch_file("private", "old");
    const char *link = scratch_path("link");
    struct stat status;
    assert_int_equal(chmod(path, 0600), 0);
    assert_int_equal(symlink(path, link), 0);
    assert_true(file_write(link, "new", 3, NULL));
    assert_string_equal(file_text(path), "new");
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void a_damaged_file_never_replaces_an_earlier_one(void **state) {
    keep_until_exit(file_set_aside(scratch_file("board", "first"), NULL));
    assert_string_equal(
        path_name(keep_until_exit(file_set_aside(scratch_file("board", "second"), NULL))),
        "board.damaged-2");
    assert_string_equal(file_text(scratch_path("board.damaged")), "first");
    assert_false(file_exists(scratch_path("board")));
}

static void a_listing_is_sorted_and_hides_dot_files(void **state) {
    FileNames names;
    scratch_file("list/Zebra", "");
    scratch_file("list/.hidden", "");
    assert_true(file_make_folders(scratch_path("list/apple/deep/"), NULL));
    assert_true(file_list(scratch_path("list"), &names, NULL));
    assert_int_equal(names.count, 2);
    assert_string_equal(names.items[0], "apple");
    assert_string_equal(names.items[1], "Zebra");
    file_names_free(&names);
}

static void a_lock_keeps_others_out_until_it_is_let_go(void **state) {
    FILE *lock = file_lock(scratch_path("lock"), NULL);
    FILE *other = os_open(scratch_path("lock"), "ab");
    assert_non_null(lock);
    assert_false(os_try_lock(other));
    file_unlock(lock);
    assert_true(os_try_lock(other));
    fclose(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_come_apart_and_join),
        cmocka_unit_test(a_name_must_suit_every_system),
        cmocka_unit_test(a_file_is_read_up_to_its_limit),
        cmocka_unit_test(a_stream_is_read_up_to_its_limit),
        cmocka_unit_test(failures_name_their_cause),
        cmocka_unit_test(the_old_file_stays_whole_until_the_commit),
        cmocka_unit_test(writing_keeps_links_and_permissions),
        cmocka_unit_test(a_damaged_file_never_replaces_an_earlier_one),
        cmocka_unit_test(a_listing_is_sorted_and_hides_dot_files),
        cmocka_unit_test(a_lock_keeps_others_out_until_it_is_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
