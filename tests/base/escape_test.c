#include "base/escape.h"
#include "support/test.h"

static const char *escaped(void (*escape)(Buffer *, const char *), const char *text) {
    Buffer out = {0};
    escape(&out, text);
    return keep_until_exit(buffer_take(&out));
}

static void markup_cannot_open_a_tag_or_leave_an_attribute(void **state) {
    assert_string_equal(escaped(escape_markup, "<b>\"é\"&'"), "&lt;b&gt;&quot;é&quot;&amp;&#39;");
    assert_string_equal(escaped(escape_markup, "a\x01\xFF\n"), "a\xEF\xBF\xBD\xEF\xBF\xBD\n");
}

static void a_csv_field_is_never_a_formula(void **state) {
    assert_string_equal(escaped(escape_csv, "plain.py"), "plain.py");
    assert_string_equal(escaped(escape_csv, "=1+1.py"), "\"'=1+1.py\"");
    assert_string_equal(escaped(escape_csv, " @sum"), "\"' @sum\"");
    assert_string_equal(escaped(escape_csv, "a,\"b\""), "\"a,\"\"b\"\"\"");
}

static void a_terminal_gets_no_control_codes(void **state) {
    assert_string_equal(escaped(escape_terminal, "a\x1B[2J\n"), "a?[2J?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markup_cannot_open_a_tag_or_leave_an_attribute),
        cmocka_unit_test(a_csv_field_is_never_a_formula),
        cmocka_unit_test(a_terminal_gets_no_control_codes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
