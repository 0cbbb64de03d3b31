#include "games/karel/languages/highlight.h"

#include "support/test.h"

#include <stdlib.h>

/* A letter for each byte's kind. */
static const char *kinds_of(Language language, const char *line, SyntaxState *state) {
    const size_t length = strlen(line);
    uint8_t *kinds = keep_until_exit(calloc(length + 1, 1));
    const SyntaxState unpainted = highlight_line(language, line, length, *state, NULL);
    *state = highlight_line(language, line, length, *state, kinds);
    assert_int_equal(*state, unpainted);
    for (size_t i = 0; i < length; i++)
        kinds[i] = (uint8_t) ".kcqCns#!"[kinds[i]];
    return (const char *)kinds;
}

static void java_lines_are_sorted_into_kinds(void **state) {
    SyntaxState open = 0;
    assert_string_equal(kinds_of(LANGUAGE_JAVA, "if (random(.5)) move(); // x", &open),
                        "kk..qqqqqq.nn...cccc....####");
    assert_string_equal(kinds_of(LANGUAGE_JAVA, "moves(RED, \"a\\\"//\", “) /* a", &open),
                        "......CCC..sssssss..!!!..####");
    assert_string_equal(kinds_of(LANGUAGE_JAVA, "if */ if", &open), "#####.kk");
    assert_int_equal(open, 0);
}

static void a_template_string_may_span_lines(void **state) {
    SyntaxState open = 0;
    assert_string_equal(kinds_of(LANGUAGE_JAVASCRIPT, "let f = () => `it's", &open),
                        "kkk...........sssss");
    assert_string_equal(kinds_of(LANGUAGE_JAVASCRIPT, "\\``; putBall()", &open), "sss..ccccccc..");
    assert_int_equal(open, 0);
}

static void the_librarys_words_are_listed_once(void **state) {
    LanguageWord words[LANGUAGE_MAX_WORDS];
    assert_int_equal(language_words(LANGUAGE_JAVA, words), 28 + 13);
    assert_int_equal(language_words(LANGUAGE_PYTHON, words), 26 + 14);
    assert_string_equal(words[1].name, "turn_left");
}

static void python_lines_are_sorted_into_kinds(void **state) {
    SyntaxState open = 0;
    assert_string_equal(kinds_of(LANGUAGE_PYTHON, "if on_beeper(): BLANK // 2 # x", &open),
                        "kk.qqqqqqqqq....CCCCC....n.###");
    assert_string_equal(kinds_of(LANGUAGE_PYTHON, "turnLeft(f'#', \"\"\"a", &open),
                        ".........ssss..ssss");
    assert_string_equal(kinds_of(LANGUAGE_PYTHON, "\'\'\' \"\"\" or", &open), "sssssss.kk");
    assert_int_equal(open, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(java_lines_are_sorted_into_kinds),
        cmocka_unit_test(a_template_string_may_span_lines),
        cmocka_unit_test(the_librarys_words_are_listed_once),
        cmocka_unit_test(python_lines_are_sorted_into_kinds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
