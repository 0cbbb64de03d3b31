#include "base/file.h"
#include "engine/seen.h"
#include "support/test.h"

#include <stdio.h>

static void fill(Seen *seen, void *context) {
    for (uint64_t key = 0; key < SEEN_MOST_MARKS; key++)
        seen_put(seen, key, UINT64_MAX - key);
    seen_put(seen, 0, 5);
    seen_put(seen, UINT64_MAX, 6);
}

static void check_full(Seen *seen, void *context) {
    assert_int_equal(seen->marks.count, SEEN_MOST_MARKS);
    assert_int_equal(seen_get(seen, 0), 5);
    assert_int_equal(seen_get(seen, 1), SEEN_NOTHING);
    assert_int_equal(seen_get(seen, 2), UINT64_MAX - 2);
    assert_int_equal(seen_get(seen, UINT64_MAX), 6);
}

static void check_empty(Seen *seen, void *context) {
    assert_int_equal(seen->marks.count, 0);
}

static void the_mark_written_longest_ago_makes_way(void **state) {
    const Profile profile = {.folder = (char *)scratch_path("full")};
    seen_consult(&profile, "game", check_empty, NULL);
    assert_false(file_exists(scratch_path("full/game/seen.json")));
    seen_consult(&profile, "game", fill, NULL);
    seen_consult(&profile, "game", check_full, NULL);
}

static void a_deal_has_one_history(void **state) {
    Seen seen = {0};
    assert_true(seen_follow(&seen, 9, 10, 11));
    assert_true(seen_follow(&seen, 9, 11, 12));
    assert_false(seen_follow(&seen, 9, 11, 13));
    assert_false(seen_follow(&seen, 9, 12, 14));
    assert_false(seen_follow(&seen, 9, SEEN_SPOILED, 15));
    ARRAY_FREE(&seen.marks);
}

static void count_report(void *context, const Error *error) {
    assert_contains(error->message, "mark");
    ++*(int *)context;
}

static void a_damaged_file_is_set_aside(void **state) {
    const char *const marks[] = {"7", "\"\"", "\"0123456789abcdef\"",
                                 "\"0123456789abcdef:0123456789abcdeg\""};
    int reports = 0;
    const Profile profile = {
        .folder = (char *)scratch_path("bad"), .report = count_report, .context = &reports};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        char text[200];
        snprintf(text, sizeof text,
                 "{\"format\":\"quadrille-profile\",\"version\":1,\"data\":{\"marks\":[%s]}}",
                 marks[i]);
        scratch_file("bad/game/seen.json", text);
        seen_consult(&profile, "game", check_empty, NULL);
        assert_int_equal(reports, i + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mark_written_longest_ago_makes_way),
        cmocka_unit_test(a_deal_has_one_history),
        cmocka_unit_test(a_damaged_file_is_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
