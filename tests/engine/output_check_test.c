#include "engine/output_check.h"
#include "support/test.h"

#ifndef _WIN32
#include <sys/stat.h>
#include <unistd.h>
#endif

static const Option OPTIONS[] = {{.name = "--csv", .kind = OPTION_TEXT},
                                 {.name = "--html", .kind = OPTION_TEXT}};
static const Command COMMAND = {.name = "report", .options = OPTIONS, .option_count = 2};

static Console console;
static Error error;

static int open_console(void **state) {
    (void)state;
    console = (Console){.in = os_open(scratch_file("stdin", "typed"), "rb"),
                        .out = os_open(scratch_path("stdout"), "wb"),
                        .err = os_open(scratch_path("stderr"), "wb")};
    return 0;
}

static int close_console(void **state) {
    (void)state;
    return fclose(console.in) | fclose(console.out) | fclose(console.err);
}

static bool may_write(const char *output, const char *input) {
    const char *values[] = {output, NULL};
    const Args args = {.command = &COMMAND, .values = values};
    return output_check_input(&args, &console, "--csv", input, &error);
}

static bool may_write_both(const char *csv, const char *html) {
    const char *values[] = {csv, html};
    const Args args = {.command = &COMMAND, .values = values};
    return output_check_distinct(&args, &console, "--csv", "--html", &error);
}

static void an_input_is_known_by_any_spelling(void **state) {
    (void)state;
    const char *input = scratch_file("a/in.txt", "kept");
    assert_false(may_write(input, input));
    assert_contains(error.message, "--csv would write over the input");
    assert_false(may_write(scratch_path("a/../a/./in.txt"), input));
    assert_false(may_write(scratch_path("stdin"), "-"));
    assert_true(may_write(scratch_file("a/copy.txt", "kept"), input));
    assert_true(may_write(scratch_path("in.txt"), input));
    assert_true(may_write("-", "-"));
    assert_true(may_write(NULL, input));
    assert_true(may_write(input, NULL));
}

static void two_outputs_clash_before_they_exist(void **state) {
    (void)state;
    scratch_file("b/other", "");
    assert_false(may_write_both(scratch_path("b/new"), scratch_path("b/../b/new")));
    assert_contains(error.message, "--csv and --html name the same file");
    assert_true(may_write_both(scratch_path("b/new"), scratch_path("new")));
    assert_true(may_write_both(scratch_path("b/new"), scratch_path("b/newer")));
    assert_true(may_write_both(scratch_path("b/new"), NULL));
}

#ifndef _WIN32
static const char *link_to(const char *target, const char *name) {
    const char *path = scratch_path(name);
    assert_int_equal(symlink(target, path), 0);
    return path;
}

static void links_are_followed(void **state) {
    (void)state;
    const char *input = scratch_file("c/in.txt", "kept");
    assert_int_equal(link(input, scratch_path("hard")), 0);
    assert_false(may_write(scratch_path("hard"), input));
    assert_false(may_write(link_to("c/in.txt", "soft"), input));
    assert_false(may_write(input, scratch_path("soft")));
    link_to("c", "folder");
    assert_false(may_write_both(scratch_path("folder/new"), scratch_path("c/new")));
    assert_false(may_write_both(scratch_path("c/new"), link_to("folder/new", "dangling")));
    assert_true(may_write_both(link_to("loop", "loop"), scratch_path("c/new")));
}

static void a_pipe_may_be_named_twice(void **state) {
    (void)state;
    const char *fifo = scratch_path("fifo");
    assert_int_equal(mkfifo(fifo, 0600), 0);
    assert_true(may_write_both(fifo, fifo));
    assert_true(may_write(fifo, fifo));
}

static void a_link_to_a_standard_stream_is_written_to(void **state) {
    (void)state;
    const char *out = link_to("stdout", "to-out");
    assert_true(may_write_both(out, out));
    fputs("before ", console.out);
    assert_ok(console_write(&console, out, "report", 6, &error), &error);
    fputs(" after", console.out);
    fflush(console.out);
    assert_string_equal(file_text(scratch_path("stdout")), "before report after");
    fputs("warning ", console.err);
    assert_ok(console_write(&console, link_to("stderr", "to-err"), "report", 6, &error), &error);
    assert_string_equal(file_text(scratch_path("stderr")), "warning report");
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_input_is_known_by_any_spelling),
        cmocka_unit_test(two_outputs_clash_before_they_exist),
#ifndef _WIN32
        cmocka_unit_test(links_are_followed),
        cmocka_unit_test(a_pipe_may_be_named_twice),
        cmocka_unit_test(a_link_to_a_standard_stream_is_written_to),
#endif
    };
    return cmocka_run_group_tests(tests, open_console, close_console);
}
