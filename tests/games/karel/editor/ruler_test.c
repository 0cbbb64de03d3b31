#include "base/grapheme.h"
#include "base/random.h"
#include "base/utf8.h"
#include "games/karel/editor/listing.h"
#include "support/test.h"
#include "ui/pass.h"

static Ui ui;

static CodeRuler ruler_at(CodeDocument *document, size_t offset) {
    const CodeMetrics metrics = code_metrics(&ui, document, 1000);
    return code_ruler(&ui, &metrics, document, code_line_at(document, offset));
}

static double x_of(CodeDocument *document, size_t offset) {
    const CodeRuler ruler = ruler_at(document, offset);
    return code_x_of(&ruler, (TextPosition){.offset = offset});
}

static void a_long_line_is_measured_in_columns_to_its_end(void **state) {
    Buffer text = {0};
    buffer_add(&text, "a\t");
    for (int i = 0; i < 5000; i++)
        buffer_add(&text, "f(\"é\"); ");
    CodeDocument document;
    code_document_init(&document, LANGUAGE_JAVA, text.chars);
    const double column = x_of(&document, 1);
    assert_float_equal(x_of(&document, 2), 4 * column, 0.001);
    assert_float_equal(x_of(&document, text.length), 40004 * column, 0.1);
    const CodeRuler ruler = ruler_at(&document, 0);
    assert_int_equal(code_position_at(&ruler, 20004.3 * column).offset, 2 + 2500 * 9);
    assert_int_equal(code_position_at(&ruler, 1e9).offset, text.length);
    code_document_free(&document);
    buffer_free(&text);
}

/* What is kept from edit to edit must be what a fresh look at the text gives. */
static void edits_to_long_lines_leave_colours_and_places_right(void **state) {
    const char *const parts[] = {"move(); ", "x = 12, ", "\"אב ג\" ", "шаг ", "\t",  "/* é */ ",
                                 "if",       "\"",       "/*",        "*/",   "// ", "\n"};
    Random random = random_seeded(9);
    Buffer text = {0};
    for (int i = 0; i < 3000; i++)
        buffer_add(&text, i == 1500 ? "\n" : parts[random_below(&random, 6)]);
    CodeDocument document;
    code_document_init(&document, LANGUAGE_JAVA, text.chars);
    for (int round = 0; round < 120; round++) {
        const char *now = code_text(&document);
        const size_t length = document.edit.text.length;
        const size_t at = utf8_previous(now, random_below(&random, (uint32_t)length));
        if (round % 3 == 2)
            text_edit_undo(&document.edit);
        else
            text_edit_replace(&document.edit, at, round % 2 ? at : grapheme_next(now, length, at),
                              parts[random_below(&random, COUNT_OF(parts))], false);
        code_document_sync(&document);
        CodeDocument fresh;
        code_document_init(&fresh, LANGUAGE_JAVA, code_text(&document));
        assert_memory_equal(code_kinds(&document), code_kinds(&fresh), fresh.edit.text.length);
        for (int line = 0; line < code_line_count(&fresh); line++) {
            const size_t end = code_line_start(&fresh, line) + code_line(&fresh, line).length;
            assert_float_equal(x_of(&document, end), x_of(&fresh, end), 0.001);
        }
        code_document_free(&fresh);
    }
    code_document_free(&document);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_line_is_measured_in_columns_to_its_end),
        cmocka_unit_test(edits_to_long_lines_leave_colours_and_places_right),
    };
    Fonts *fonts = fonts_create(NULL);
    DrawList *list = draw_list_create(fonts);
    ui_init(&ui, list);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    ui_free(&ui);
    draw_list_destroy(list);
    fonts_destroy(fonts);
    return failed;
}
