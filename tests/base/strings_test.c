#include "base/array.h"
#include "base/buffer.h"
#include "base/format.h"
#include "base/str.h"
#include "support/test.h"

#include <time.h>

static void a_buffer_grows_and_splices(void **state) {
    Buffer buffer = {0};
    assert_string_equal(buffer_text(&buffer), "");
    for (int i = 0; i < 1000; i++)
        buffer_add_char(&buffer, 'x');
    buffer_printf(&buffer, "%04d", 7);
    buffer_add_codepoint(&buffer, 0x20AC);
    buffer_splice(&buffer, 1, 999, "--", 2);
    assert_string_equal(buffer_text(&buffer), "x--0007€");
    buffer_clear(&buffer);
    buffer_add(&buffer, "again");
    assert_string_equal(keep_until_exit(buffer_take(&buffer)), "again");
    assert_string_equal(keep_until_exit(buffer_take(&buffer)), "");
}

static void an_array_keeps_its_order(void **state) {
    ARRAY(int) numbers = {0};
    for (int i = 0; i < 100; i++)
        ARRAY_PUSH(&numbers, i);
    ARRAY_REMOVE(&numbers, 10);
    assert_int_equal(numbers.items[10], 11);
    assert_int_equal(ARRAY_POP(&numbers), 99);
    assert_int_equal(numbers.count, 98);
    ARRAY_FREE(&numbers);
}

static void blanks_of_any_kind_are_trimmed(void **state) {
    assert_string_equal(keep_until_exit(string_trimmed("\xC2\xA0 a b\t\n")), "a b");
    assert_string_equal(keep_until_exit(string_trimmed("  ")), "");
}

static void case_is_folded_in_three_scripts(void **state) {
    assert_true(string_equal_folded("ÉŁAN ЁЖ ΩΔ", "éłan ёж ωδ"));
    assert_false(string_equal_folded("×", "÷"));
    assert_true(string_compare_folded("apple", "Banana") < 0);
    assert_true(string_compare_folded("apples", "Apple") > 0);
    assert_true(string_ends_with_folded("a.JAVA", ".java"));
    assert_false(string_ends_with_folded("va", ".java"));
    assert_true(string_contains_folded("Моя Игра", "игр"));
    assert_true(string_contains_folded("", ""));
    assert_false(string_contains_folded("game", "games"));
    assert_int_equal(string_index("TWO", (const char *const[]){"one", "two"}, 2), 1);
}

static void only_whole_numbers_that_fit_are_read(void **state) {
    const char *const bad[] = {"",
                               "-",
                               "+",
                               " 1",
                               "1 ",
                               "1.0",
                               "0x1",
                               "--1",
                               "9223372036854775808",
                               "-9223372036854775809"};
    int64_t value = 5;
    uint64_t wide = 0;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(string_to_int(bad[i], strlen(bad[i]), &value));
    assert_int_equal(value, 5);
    assert_true(string_to_int("-9223372036854775808", 20, &value) && value == INT64_MIN);
    assert_true(string_to_int("+0123", 4, &value) && value == 12);
    assert_true(string_to_u64("18446744073709551615", 20, &wide) && wide == UINT64_MAX);
    assert_false(string_to_u64("18446744073709551616", 20, &wide));
}

static void distance_counts_edits_and_swaps(void **state) {
    assert_int_equal(string_distance("kitten", "sitting"), 3);
    assert_int_equal(string_distance("mvoe", "Move"), 1);
    assert_int_equal(string_distance("", "four"), 4);
    /* The first bytes of these two are capital and small letters only in Latin-1. */
    assert_int_equal(string_distance("\xC3\x81", "\xE3\x81\x82"), 2);
}

static void counts_and_clocks_read_as_people_write_them(void **state) {
    assert_string_equal(format_count(999).text, "999");
    assert_string_equal(format_count(-123456).text, "-123,456");
    assert_string_equal(format_count(INT64_MIN).text, "-9,223,372,036,854,775,808");
    assert_string_equal(format_counted(1, "row", "rows").text, "1 row");
    assert_string_equal(format_counted(1200, "row", "rows").text, "1,200 rows");
    assert_string_equal(format_clock(-5).text, "0:00");
    assert_string_equal(format_clock(3599999).text, "59:59");
    assert_string_equal(format_clock(3852000).text, "1:04:12");
    assert_string_equal(format_stopwatch(252089).text, "4:12.08");
    assert_int_equal(strlen(format_label("%94s€", "").text), 94);
}

static void dates_are_relative_to_the_local_day(void **state) {
    /* the clocks go forward at 01:00 UTC */
    const int64_t hour = 3600;
    const int64_t day = 24 * hour;
    const int64_t march_30_2025 = 1743292800;
    setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0", 1);
    tzset();
    const int64_t noon = march_30_2025 + 11 * hour;
    const int64_t past_midnight = march_30_2025 + 23 * hour + 600;
    assert_string_equal(format_date(noon - 120, noon).text, "Today 11:58");
    assert_string_equal(format_date(noon, past_midnight).text, "Yesterday");
    assert_string_equal(format_date(noon - day, past_midnight).text, "29 Mar");
    assert_string_equal(format_date(noon - 100 * day, noon).text, "20 Dec 2024");
}

static void an_error_names_its_place(void **state) {
    Error error;
    char out[ERROR_TEXT_SIZE];
    error_at_column(&error, 3, 7, "bad %s", "wall");
    assert_string_equal(error_describe(&error, out, sizeof out), "Line 3, column 7: bad wall");
    error_in_file(&error, "mazes/a.txt");
    error_in_file(&error, "other");
    assert_string_equal(error_format(&error, out, sizeof out), "mazes/a.txt:3:7: bad wall");
    assert_string_equal(error_describe(&error, out, sizeof out),
                        "a.txt, line 3, column 7: bad wall");
    error_set(&error, "very %s", error.message);
    assert_string_equal(error_format(&error, out, sizeof out), "very bad wall");
}

static void an_error_can_stand_alone_as_a_sentence(void **state) {
    char text[ERROR_TEXT_SIZE];
    Error error;
    error_set(&error, "a ` is no wall");
    assert_string_equal(error_sentence(&error, text, sizeof text), "A ` is no wall.");
    error_at(&error, 4, "there is no `mvoe`; did you mean `move`?");
    error_in_file(&error, "work/a`b`.java");
    assert_string_equal(error_sentence(&error, text, sizeof text),
                        "a`b`.java, line 4: there is no “mvoe”; did you mean “move”?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_error_can_stand_alone_as_a_sentence),
        cmocka_unit_test(a_buffer_grows_and_splices),
        cmocka_unit_test(an_array_keeps_its_order),
        cmocka_unit_test(blanks_of_any_kind_are_trimmed),
        cmocka_unit_test(case_is_folded_in_three_scripts),
        cmocka_unit_test(only_whole_numbers_that_fit_are_read),
        cmocka_unit_test(distance_counts_edits_and_swaps),
        cmocka_unit_test(counts_and_clocks_read_as_people_write_them),
        cmocka_unit_test(dates_are_relative_to_the_local_day),
        cmocka_unit_test(an_error_names_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
