#include "base/buffer.h"
#include "base/grapheme.h"
#include "support/test.h"

/* Each is one extended grapheme cluster by Unicode's annex 29. */
static const char *const CHARACTERS[] = {
    "a",
    "e\u0301\u0323",        /* with two accents */
    "\u05E9\u05B8\u05C1",   /* Hebrew with its points */
    "\u1112\u1161\u11AB",   /* a Korean syllable in its three parts */
    "\u0924\u0947",         /* Hindi te */
    "\u0E19\u0E49\u0E33",   /* Thai nam */
    "\U0001F1E7\U0001F1F7", /* two flags */
    "\U0001F1EF\U0001F1F5",
    "\U0001F469\U0001F3FD\u200D\U0001F4BB", /* a woman, a skin tone and a laptop */
    "\n",
    "亀",
};

static void steps_cross_whole_characters_both_ways(void **state) {
    Buffer text = {0};
    for (int i = 0; i < 5 * COUNT_OF(CHARACTERS); i++)
        buffer_add(&text, CHARACTERS[i % COUNT_OF(CHARACTERS)]);
    size_t at = 0;
    for (int i = 0; at < text.length; i++) {
        const size_t end = at + strlen(CHARACTERS[i % COUNT_OF(CHARACTERS)]);
        assert_int_equal(grapheme_next(text.chars, text.length, at), end);
        assert_int_equal(grapheme_previous(text.chars, end), at);
        at = end;
    }
    assert_int_equal(grapheme_next(text.chars, text.length, at), at);
    assert_int_equal(grapheme_previous(text.chars, 0), 0);
    buffer_free(&text);
}

static void a_long_row_of_flags_stays_paired(void **state) {
    Buffer text = {0};
    for (size_t i = 0; i < 40; i++) {
        buffer_add(&text, CHARACTERS[6]);
        assert_int_equal(grapheme_previous(text.chars, text.length), 8 * i);
    }
    buffer_free(&text);
}

static void malformed_bytes_never_stop_a_step(void **state) {
    char bytes[400];
    memset(bytes, 0x80, sizeof bytes);
    assert_true(grapheme_next(bytes, sizeof bytes, 0) > 0);
    assert_true(grapheme_previous(bytes, sizeof bytes) < sizeof bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_cross_whole_characters_both_ways),
        cmocka_unit_test(a_long_row_of_flags_stays_paired),
        cmocka_unit_test(malformed_bytes_never_stop_a_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
