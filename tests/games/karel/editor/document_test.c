#include "base/random.h"
#include "base/str.h"
#include "games/karel/editor/typing.h"
#include "support/test.h"

/* In these texts | is the caret, ^ the other end of a selection, and @ stands before a line with a
 * breakpoint. */
static CodeDocument marked(Language language, const char *text) {
    Buffer plain = {0};
    size_t caret = 0;
    size_t anchor = SIZE_MAX;
    uint32_t breakpoints = 0;
    for (int line = 0; *text; line += *text++ == '\n') {
        if (*text == '|')
            caret = plain.length;
        else if (*text == '^')
            anchor = plain.length;
        else if (*text == '@')
            breakpoints |= 1U << line;
        else
            buffer_add_char(&plain, *text);
    }
    CodeDocument document;
    code_document_init(&document, language, buffer_text(&plain));
    for (int i = 0; i < code_line_count(&document); i++)
        document.lines.items[i].breakpoint = breakpoints >> i & 1;
    text_edit_move(&document.edit, anchor == SIZE_MAX ? caret : anchor, false);
    text_edit_move(&document.edit, caret, true);
    buffer_free(&plain);
    return document;
}

static const char *shown(const CodeDocument *document) {
    Buffer text = {0};
    for (size_t at = 0; at <= document->edit.text.length; at++) {
        const CodeLine *line = &document->lines.items[code_line_at(document, at)];
        if (line->offset == at && line->breakpoint)
            buffer_add_char(&text, '@');
        if (at == document->edit.caret)
            buffer_add_char(&text, '|');
        else if (at == document->edit.anchor)
            buffer_add_char(&text, '^');
        if (code_text(document)[at])
            buffer_add_char(&text, code_text(document)[at]);
    }
    return keep_until_exit(buffer_take(&text));
}

static void erase(CodeDocument *document) {
    text_edit_insert(&document->edit, "");
    code_document_sync(document);
}

static void backspace(CodeDocument *document) {
    code_erase_indent(document);
}

static void each_edit_gives_the_expected_text_and_is_one_step_of_undo(void **state) {
    const Language J = LANGUAGE_JAVA;
    const Language P = LANGUAGE_PYTHON;
    const struct {
        Language language;
        void (*edit)(CodeDocument *);
        const char *before;
        const char *after;
    } cases[] = {
        {J, code_break_line, "a {\n  b();|", "a {\n  b();\n  |"},
        {J, code_break_line, "a {\n\tif (x) { // {|", "a {\n\tif (x) { // {\n\t\t|"},
        {J, code_break_line, "  a(); // {|", "  a(); // {\n  |"},
        {J, code_break_line, "a {|}", "a {\n    |\n}"},
        {J, code_break_line, "  a();|  b();", "  a();\n  |b();"},
        {J, code_break_line, "  a();\n  |", "  a();\n\n  |"},
        {P, code_break_line, "def f():|", "def f():\n    |"},
        {P, code_break_line, "x = 'a:'|", "x = 'a:'\n|"},
        {P, code_break_line, "def f():\n  if x:\n    return 1|",
         "def f():\n  if x:\n    return 1\n  |"},
        {P, code_break_line, "def f():\n  passes = 1|", "def f():\n  passes = 1\n  |"},
        {J, code_align_typed, "a {\n  b {\n    \"}\";\n  }\n      }|",
         "a {\n  b {\n    \"}\";\n  }\n}|"},
        {J, code_align_typed, "a {\n  b(); }|", "a {\n  b(); }|"},
        {P, code_align_typed, "if a:\n  b()\n  else:|", "if a:\n  b()\nelse:|"},
        {P, code_align_typed, "if a:\n  if b:\n    c()\n  elif d:|",
         "if a:\n  if b:\n    c()\n  elif d:|"},
        {P, code_align_typed, "if a:\n  if b:\n    c()\n  d()\n  else:|",
         "if a:\n  if b:\n    c()\n  d()\nelse:|"},
        {J, code_indent_more, "a|", "a   |"},
        {J, code_indent_more, "a^b\n\n@  c\n|d", "  a^b\n\n@    c\n|d"},
        {J, code_indent_less, "^\ta\n\t\tb|", "^a\n\tb|"},
        {J, code_indent_less, "    a\n      b|", "    a\n    b|"},
        {J, backspace, "    a\n        |b", "    a\n    |b"},
        {J, code_toggle_comment, "^  a\n\n    // b|", "^  // a\n\n  //   // b|"},
        {P, code_toggle_comment, "  # ^a\n  #b|", "  ^a\n  b|"},
        {J, code_break_line, "  a();|\n@  a();", "  a();\n  |\n@  a();"},
        {J, code_break_line, "@  a();|\n  a();", "@  a();\n  |\n  a();"},
        {J, code_break_line, "@|a();", "\n@|a();"},
        {J, erase, "^a();\n@|a();\na();", "@|a();\na();"},
        {J, erase, "a();\n@^b();\n|c();", "a();\n|c();"},
        {J, erase, "a();^\n@  |b();", "@a();|b();"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        CodeDocument document = marked(cases[i].language, cases[i].before);
        const char *before = keep_until_exit(string_copy(code_text(&document)));
        cases[i].edit(&document);
        assert_string_equal(shown(&document), cases[i].after);
        text_edit_undo(&document.edit);
        assert_string_equal(code_text(&document), before);
        code_document_free(&document);
    }
}

static void the_index_after_any_edits_is_that_of_a_fresh_document(void **state) {
    const char *const pieces[] = {"",  "\n", "\n\n", "/*", "*/",     "\"\"\"", "a",
                                  "{", "}",  "  ",   "\t", "x\ny\n", "else:",  "#"};
    void (*const edits[])(CodeDocument *) = {code_break_line,     code_align_typed,
                                             code_indent_more,    code_indent_less,
                                             code_toggle_comment, backspace};
    Random random = random_seeded(1);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        CodeDocument document;
        CodeDocument fresh;
        code_document_init(&document, language, "");
        for (int round = 0; round < 3000; round++) {
            TextEdit *edit = &document.edit;
            const uint32_t choice = random_below(&random, 16);
            text_edit_move(edit, random_below(&random, (uint32_t)edit->text.length + 1), false);
            text_edit_move(edit, edit->caret + random_below(&random, 2) * random_below(&random, 9),
                           true);
            if (choice < COUNT_OF(edits))
                edits[choice](&document);
            else if (choice == 6)
                text_edit_undo(edit);
            else if (choice == 7)
                text_edit_redo(edit);
            else
                text_edit_insert(edit, pieces[random_below(&random, COUNT_OF(pieces))]);
            code_document_sync(&document);
            code_document_init(&fresh, language, code_text(&document));
            assert_string_equal(buffer_text(&document.indexed), code_text(&document));
            assert_int_equal(code_line_count(&document), code_line_count(&fresh));
            for (int i = 0; i < code_line_count(&fresh); i++) {
                assert_int_equal(code_line_start(&document, i), code_line_start(&fresh, i));
                assert_int_equal(document.lines.items[i].state, fresh.lines.items[i].state);
            }
            code_document_free(&fresh);
        }
        code_document_free(&document);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_edit_gives_the_expected_text_and_is_one_step_of_undo),
        cmocka_unit_test(the_index_after_any_edits_is_that_of_a_fresh_document),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
