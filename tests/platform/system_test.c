#include "platform/system.h"
#include "support/test.h"

static void a_file_url_escapes_all_that_a_url_or_a_shell_would_read(void **state) {
    const char *const cases[][2] = {
        {"/", "file:///"},
        {"/home/a-b_c/v1.2", "file:///home/a-b_c/v1.2"},
        {"/My Documents/100% #1?", "file:///My%20Documents/100%25%20%231%3F"},
        {"/it's \"$x\" & `y`;\n", "file:///it%27s%20%22%24x%22%20%26%20%60y%60%3B%0A"},
        {"/Übung", "file:///%C3%9Cbung"},
        {"C:/Users", "file:///C:/Users"},
        {"//server/share", "file://server/share"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(keep_until_exit(system_file_url(cases[i][0])), cases[i][1]);
}

static void without_a_window_no_file_manager_starts(void **state) {
    assert_false(system_show_in_folder(scratch_file("a.txt", "")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_url_escapes_all_that_a_url_or_a_shell_would_read),
        cmocka_unit_test(without_a_window_no_file_manager_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
