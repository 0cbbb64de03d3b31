#include "base/csv.h"
#include "support/test.h"

static const char *sheet(CsvMark mark) {
    Buffer out = {0};
    CsvWriter csv = csv_begin(&out, mark);
    csv_text(&csv, "");
    csv_text(&csv, "José");
    csv_text(&csv, "-1");
    csv_end_row(&csv);
    csv_integer(&csv, -1);
    csv_decimal(&csv, 2.5, 2);
    csv_text(&csv, "a,b");
    csv_end_row(&csv);
    return keep_until_exit(buffer_take(&out));
}

static void numbers_stay_numbers_and_text_stays_text(void **state) {
    assert_string_equal(sheet(CSV_UNMARKED), ",José,\"'-1\"\r\n-1,2.50,\"a,b\"\r\n");
}

static void the_mark_comes_first_and_changes_nothing_else(void **state) {
    assert_memory_equal(sheet(CSV_MARKED), "\xEF\xBB\xBF,", 4);
    assert_string_equal(csv_skip_mark(sheet(CSV_MARKED)), sheet(CSV_UNMARKED));
    assert_string_equal(csv_skip_mark("a"), "a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_stay_numbers_and_text_stays_text),
        cmocka_unit_test(the_mark_comes_first_and_changes_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
