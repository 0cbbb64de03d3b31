#include "base/str.h"
#include "engine/cli.h"
#include "support/test.h"

static const char *const SPEEDS[] = {"slow", "fast"};
static const Option OPTIONS[] = {
    {"--cols", OPTION_INT, "N", "columns", 1, 5000, .required = true},
    {"--rows", OPTION_INT, "N", "rows", -5, 5},
    {"--seed", OPTION_SEED, "N", "the seed"},
    {"--speed", OPTION_CHOICE, "NAME", "how quickly", .choices = SPEEDS, .choice_count = 2},
    {"-o", OPTION_TEXT, "FILE", "where to write", .alias = "--output"},
    {"--json", OPTION_FLAG, NULL, "print JSON"},
};
static const Command MAKE = {"make", "Make one.", "FILE [MORE]", 1, 2, OPTIONS, COUNT_OF(OPTIONS)};

#define WORDS(...)                                                          \
    COUNT_OF(((const char *const[]){__VA_ARGS__})), (const char *const[]) { \
        __VA_ARGS__                                                         \
    }

static const char *refusal(int argc, const char *const *argv) {
    Args args;
    Error error;
    assert_false(args_parse(&MAKE, argc, argv, &args, &error));
    args_free(&args);
    return keep_until_exit(string_copy(error.message));
}

static const char *written(FILE *stream) {
    size_t length = 0;
    rewind(stream);
    const char *text = keep_until_exit(file_read_stream(stream, MIB, &length, NULL));
    fclose(stream);
    return text;
}

static void options_come_anywhere_and_in_either_form(void **state) {
    Args args;
    Error error;
    assert_ok(args_parse(&MAKE,
                         WORDS("--cols=7", "-", "--rows", "-3", "--cols", "9", "--output=a=b",
                               "--speed", "FAST", "--seed", "18446744073709551615", "--", "--help"),
                         &args, &error),
              &error);
    assert_int_equal(args_int(&args, "--cols", 0), 9);
    assert_true(args_int(&args, "--rows", 0) == -3);
    assert_true(args_seed(&args, "--seed", 0) == UINT64_MAX);
    assert_int_equal(args_choice(&args, "--speed", 0), 1);
    assert_string_equal(args_text(&args, "-o", ""), "a=b");
    assert_false(args_has(&args, "--json") || args.help);
    assert_int_equal(args.operands.count, 2);
    assert_string_equal(args.operands.items[1], "--help");
    args_free(&args);
}

static void bad_usage_names_its_cause(void **state) {
    assert_contains(refusal(WORDS("--cols", "0")), "from 1 to 5,000, not \"0\"");
    assert_contains(refusal(WORDS("--cols", "5x")), "not \"5x\"");
    assert_contains(refusal(WORDS("--cols")), "--cols needs a value");
    assert_contains(refusal(WORDS("--seed", "-1")), "from 0 to 18446744073709551615");
    assert_contains(refusal(WORDS("--speed", "mid")), "one of slow, fast");
    assert_contains(refusal(WORDS("--json=1")), "takes no value");
    assert_contains(refusal(WORDS("--cols=1")), "expected FILE [MORE]");
    assert_contains(refusal(WORDS("a", "b", "c")), "unexpected argument \"c\"");
    assert_contains(refusal(WORDS("a")), "--cols N is needed");
}

static void a_misspelt_option_gets_the_closest_one(void **state) {
    assert_contains(refusal(WORDS("--rovs")), "did you mean --rows?");
    assert_contains(refusal(WORDS("--spead=fast")), "did you mean --speed?");
    assert_string_equal(refusal(WORDS("--banana")), "unknown option --banana");
}

static void help_wins_over_mistakes_and_lists_the_options(void **state) {
    Args args;
    assert_true(args_parse(&MAKE, WORDS("--banana", "-h"), &args, NULL) && args.help);
    args_free(&args);
    FILE *out = tmpfile();
    command_print_help(&MAKE, "quadrille maze", out);
    const char *help = written(out);
    assert_contains(help, "Usage: quadrille maze make FILE [MORE] --cols N [--rows N]");
    assert_contains(help, "\n  --speed NAME          how quickly: slow, fast\n");
}

static void a_dash_is_the_standard_stream(void **state) {
    Console console = {tmpfile(), tmpfile(), tmpfile()};
    Text text;
    Error error;
    fputs("a\r\nb", console.in);
    rewind(console.in);
    assert_false(console_read_text(&console, "-", 2, &text, &error));
    assert_string_equal(error.file, "<stdin>");
    rewind(console.in);
    assert_ok(console_read_text(&console, "-", 4, &text, &error), &error);
    assert_true(console_write(&console, "-", text.chars, text.length, &error));
    assert_true(console_write(&console, scratch_path("out"), "file", 4, &error));
    text_free(&text);
    fclose(console.in);
    assert_string_equal(file_text(scratch_path("out")), "file");
    assert_string_equal(written(console.out), "a\nb");
    assert_string_equal(written(console.err), "");
}

static void a_message_is_one_safe_line_and_a_log_gets_no_progress(void **state) {
    Console console = {NULL, tmpfile(), tmpfile()};
    Error error;
    console_progress(&console, "Solving", 0.5);
    error_at(&error, 2, "bad \x1B[2J");
    error_in_file(&error, "a.txt");
    assert_int_equal(console_fail(&console, &error), EXIT_TROUBLE);
    assert_string_equal(written(console.out), "");
    assert_string_equal(written(console.err), "a.txt:2:1: bad ?[2J\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_come_anywhere_and_in_either_form),
        cmocka_unit_test(bad_usage_names_its_cause),
        cmocka_unit_test(a_misspelt_option_gets_the_closest_one),
        cmocka_unit_test(help_wins_over_mistakes_and_lists_the_options),
        cmocka_unit_test(a_dash_is_the_standard_stream),
        cmocka_unit_test(a_message_is_one_safe_line_and_a_log_gets_no_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
