#include "engine/share.h"
#include "support/test.h"

static void a_code_reads_back_however_it_is_retyped(void **state) {
    /* 1 is "1"; 0x20 is the digits 0 and 2, written "G2"; the check is (((37 + 1) * 37 + 16) * 37 +
     * 2) % 1021 = 545. */
    const char *const typings[] = {"TS-1G2H-1", "ts 1g2h 1", " TSIG2HL\n"};
    assert_string_equal(share_write("tetris", &(Share){{1, 0x20}, 2}).text, typings[0]);
    for (int i = 0; i < COUNT_OF(typings); i++) {
        Share share;
        Error error;
        assert_ok(share_read("tetris", typings[i], &share, &error), &error);
        assert_int_equal(share.count, 2);
        assert_int_equal(share.values[1], 0x20);
    }
}

static void any_one_wrong_sign_is_caught(void **state) {
    const Label code = share_write("maze", &(Share){{UINT64_MAX, 0, 2000}, 3});
    Share share;
    assert_true(share_read("maze", code.text, &share, NULL));
    assert_true(share.values[0] == UINT64_MAX);
    assert_false(share_read("mastermind", code.text, &share, NULL));
    for (size_t at = 0; code.text[at]; at++) {
        for (const char *sign = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *sign; sign++) {
            Label wrong = code;
            wrong.text[at] = *sign;
            assert_int_equal(share_read("maze", wrong.text, &share, NULL), *sign == code.text[at]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_reads_back_however_it_is_retyped),
        cmocka_unit_test(any_one_wrong_sign_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
