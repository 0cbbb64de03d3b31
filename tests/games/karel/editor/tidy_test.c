#include "base/str.h"
#include "games/karel/editor/tidy.h"
#include "games/karel/lessons/lesson.h"
#include "support/test.h"

static const char *tidied(Language language, const char *text) {
    CodeDocument document;
    Error error;
    code_document_init(&document, language, text);
    const bool done = code_tidy(&document, &error);
    if (!done)
        assert_string_equal(code_text(&document), text);
    const char *result = keep_until_exit(string_copy(done ? code_text(&document) : error.message));
    code_document_free(&document);
    return result;
}

/* Each line's leading spaces, `times` over. */
static const char *rescaled(const char *text, int times) {
    Buffer out = {0};
    for (bool leading = true; *text; text++) {
        leading = leading && *text == ' ';
        for (int i = 0; i < (leading ? times : 1); i++)
            buffer_add_char(&out, *text);
        leading |= *text == '\n';
    }
    return keep_until_exit(buffer_take(&out));
}

static void assert_restored(Language language, const char *tidy) {
    assert_string_equal(tidied(language, rescaled(tidy, 0)), tidy);
    assert_string_equal(tidied(language, tidy), tidy);
}

static void java_is_laid_out_by_its_braces_and_statements(void **state) {
    assert_restored(LANGUAGE_JAVA, "/*\n"
                                   " * A { in a comment\n"
                                   " */\n"
                                   "class A\n"
                                   "    extends Karel\n"
                                   "{\n"
                                   "    void run() {\n"
                                   "        if (a &&\n"
                                   "            b) {\n"
                                   "            say(\"}\" + '{'); // }\n"
                                   "        } else if (c)\n"
                                   "            while (d)\n"
                                   "                if (e)\n"
                                   "                    move();\n"
                                   "                else\n"
                                   "                    // why\n"
                                   "                    turnLeft();\n"
                                   "        else\n"
                                   "        {\n"
                                   "            n = 1 +\n"
                                   "                2;\n"
                                   "        }\n"
                                   "\n"
                                   "        int p = 1,\n"
                                   "            q = 2;\n"
                                   "        do {\n"
                                   "            n++;\n"
                                   "        } while (f);\n"
                                   "        switch (n) {\n"
                                   "            case 1:\n"
                                   "                break;\n"
                                   "            default:\n"
                                   "                move();\n"
                                   "        }\n"
                                   "    }\n"
                                   "}\n");
}

static void javascript_needs_no_semicolons(void **state) {
    const char *tidy = "function start() {\n"
                       "  if (a)\n"
                       "    i++\n"
                       "  list.forEach(function (x) {\n"
                       "    move()\n"
                       "  })\n"
                       "  let o = {\n"
                       "    a: [\n"
                       "      1,\n"
                       "    ],\n"
                       "  }\n"
                       "  o.a\n"
                       "    .map(f)\n"
                       "  move()\n"
                       "}";
    assert_string_equal(tidied(LANGUAGE_JAVASCRIPT, tidy), tidy);
    assert_string_equal(tidied(LANGUAGE_JAVASCRIPT, rescaled(tidy, 0)),
                        rescaled(tidy, language_info(LANGUAGE_JAVASCRIPT)->indent_width / 2));
}

static void strings_keep_every_blank(void **state) {
    const char *java = "class A {\n    String s = \"\"\"\n  one {\n \n\ttwo\"\"\";\n    int n;\n}";
    const char *script = "if (a) {\n    s = `x\n ${f(`\n  y}`)}\n   z`\n    t = 'a\\\n b'\n"
                         "    r = /[/`]'/\n    u = `\n `\n}";
    const char *python = "def f():\n    '''Doc:\n  more\n \n'''\n    s = 'a\\\n b'\n    f()\n";
    assert_string_equal(tidied(LANGUAGE_JAVA, java), java);
    assert_string_equal(tidied(LANGUAGE_JAVASCRIPT, script), script);
    assert_string_equal(tidied(LANGUAGE_PYTHON, python), python);
}

static void python_keeps_each_statement_in_its_block(void **state) {
    assert_string_equal(tidied(LANGUAGE_PYTHON,
                               "def f():\n # why\n if a: # so\n        x = g(1,\n              2)\n"
                               "        # in\n  \n # out\n y = {1:\n2} + \\\n3\n"
                               "def g():\n\xC2\xA0\xC2\xA0\xC2\xA0pass\n"),
                        "def f():\n    # why\n    if a: # so\n        x = g(1,\n              2)\n"
                        "        # in\n\n    # out\n    y = {1:\n        2} + \\\n        3\n"
                        "def g():\n    pass\n");
}

static void python_is_left_alone_where_its_blocks_are_in_doubt(void **state) {
    const char *const cases[][2] = {
        {"if a:\n    b\n  c\n", "line 3 lines up with no block above it"},
        {"a\n  b\n", "line 2 is indented, but no block begins there"},
        {"if a:\nb\n", "line 2 should begin a block"},
        {"if a:\n\tb\n        c\n", "line 3 mixes tabs and spaces unlike the lines above"},
        {"if a:\n  b(\nc\n", "line 2 opens a bracket that is never closed"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(tidied(LANGUAGE_PYTHON, cases[i][0]), cases[i][1]);
}

static void a_files_own_step_is_kept(void **state) {
    assert_string_equal(tidied(LANGUAGE_JAVA, "a {\n\tb {\n\t\tc;\n   d;\n}\n}\n}\ne;"),
                        "a {\n\tb {\n\t\tc;\n\t\td;\n\t}\n}\n}\ne;");
    assert_string_equal(tidied(LANGUAGE_PYTHON, "if a:\n  if b:\n    if c:\n         d\n"),
                        "if a:\n  if b:\n    if c:\n      d\n");
}

static void every_lessons_solution_is_tidy(void **state) {
    Course course = {0};
    assert_true(karel_course_load(&course, NULL));
    for (size_t i = 0; i < course.count * LANGUAGE_COUNT; i++) {
        const Language language = (Language)(i % LANGUAGE_COUNT);
        const char *text = course.items[i / LANGUAGE_COUNT].solution[language].text;
        assert_string_equal(tidied(language, text), text);
    }
    karel_course_free(&course);
}

static void it_is_one_undo_and_keeps_the_caret_and_breakpoints(void **state) {
    const char *messy = "a {\nb();\n      c();\n}";
    CodeDocument document;
    code_document_init(&document, LANGUAGE_JAVA, messy);
    document.lines.items[2].breakpoint = true;
    text_edit_move(&document.edit, strlen("a {\nb("), false);
    assert_true(code_tidy(&document, NULL));
    assert_string_equal(code_text(&document) + document.edit.caret, ");\n    c();\n}");
    assert_true(document.lines.items[2].breakpoint);
    text_edit_undo(&document.edit);
    assert_string_equal(code_text(&document), messy);
    code_document_free(&document);
}

static void a_result_past_the_size_limit_is_refused(void **state) {
    Buffer deep = {0};
    for (int i = 0; i < 5000; i++)
        buffer_add(&deep, "{\n");
    assert_contains(tidied(LANGUAGE_JAVA, deep.chars), "longer than 1 MB");
    buffer_free(&deep);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(java_is_laid_out_by_its_braces_and_statements),
        cmocka_unit_test(javascript_needs_no_semicolons),
        cmocka_unit_test(strings_keep_every_blank),
        cmocka_unit_test(python_keeps_each_statement_in_its_block),
        cmocka_unit_test(python_is_left_alone_where_its_blocks_are_in_doubt),
        cmocka_unit_test(a_files_own_step_is_kept),
        cmocka_unit_test(every_lessons_solution_is_tidy),
        cmocka_unit_test(it_is_one_undo_and_keeps_the_caret_and_breakpoints),
        cmocka_unit_test(a_result_past_the_size_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
