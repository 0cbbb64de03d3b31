#include "base/str.h"
#include "base/text.h"
#include "base/utf8.h"
#include "support/test.h"

#define BYTES(literal) (literal), sizeof(literal) - 1

static Text decoded(const char *bytes, size_t length) {
    Text text;
    Error error;
    assert_ok(text_decode(bytes, length, &text, &error), &error);
    keep_until_exit(text.chars);
    assert_int_equal(strlen(text.chars), text.length);
    return text;
}

static void assert_both_ways(const char *bytes, size_t length, const char *chars, TextForm form) {
    const Text text = decoded(bytes, length);
    assert_string_equal(text.chars, chars);
    assert_int_equal(text.form.encoding, form.encoding);
    assert_int_equal(text.form.line_end, form.line_end);
    Buffer out = {0};
    text_encode(text.chars, text.length, text.form, &out);
    assert_int_equal(out.length, length);
    assert_memory_equal(buffer_text(&out), bytes, length);
    buffer_free(&out);
}

static void every_stored_form_is_read_and_written_back(void **state) {
    assert_both_ways(BYTES(""), "", (TextForm){ENCODING_UTF8, LINE_END_LF});
    assert_both_ways(BYTES("é\n\nz"), "é\n\nz", (TextForm){ENCODING_UTF8, LINE_END_LF});
    assert_both_ways(BYTES("\xEF\xBB\xBFé\r\n"), "é\n",
                     (TextForm){ENCODING_UTF8_MARKED, LINE_END_CRLF});
    assert_both_ways(BYTES("\x80\xE9\r\x93\r"), "€é\n“\n", (TextForm){ENCODING_1252, LINE_END_CR});
    assert_both_ways(BYTES("\xFF\xFEz\0\r\0\n\0\x3D\xD8\x00\xDE"), "z\n😀",
                     (TextForm){ENCODING_UTF16_LE, LINE_END_CRLF});
    assert_both_ways(BYTES("\xFE\xFF\x04\x16\0\n"), "Ж\n",
                     (TextForm){ENCODING_UTF16_BE, LINE_END_LF});
}

static void stray_marks_do_not_reach_the_reader(void **state) {
    assert_string_equal(decoded(BYTES("a\r\nb\rc\n\x1A")).chars, "a\nb\nc\n");
    assert_string_equal(decoded(BYTES("\xFF\xFE\x3D\xD8z\0")).chars, "\xEF\xBF\xBDz");
}

static void half_a_utf16_pair_reads_as_one_replacement_character(void **state) {
    assert_string_equal(decoded(BYTES("\xFF\xFEz\0\x3D\xD8")).chars, "z\uFFFD");
    assert_string_equal(decoded(BYTES("\xFE\xFF\xDE\x00\0z")).chars, "\uFFFDz");
    assert_string_equal(decoded(BYTES("\xFF\xFE\x3D\xD8\x3D\xD8\x00\xDE")).chars, "\uFFFD😀");
}

static void every_byte_of_windows_1252_is_read_and_written_back(void **state) {
    assert_both_ways(BYTES("\x81\x8D\x8F\x90\x9D\x9F"), "\xC2\x81\xC2\x8D\xC2\x8F\xC2\x90\xC2\x9DŸ",
                     (TextForm){.encoding = ENCODING_1252});
    for (int byte = 0x80; byte <= 0xFF; byte++) {
        const char stored[] = {(char)byte};
        assert_both_ways(stored, 1, decoded(stored, 1).chars,
                         (TextForm){.encoding = ENCODING_1252});
    }
}

static void width_is_counted_in_terminal_columns(void **state) {
    assert_int_equal(utf8_width(BYTES("Ελλάδα")), 6);
    assert_int_equal(utf8_width(BYTES("王小明.py")), 9);
    assert_int_equal(utf8_width(BYTES("Jose\u0301")), 4);
    assert_int_equal(utf8_width(BYTES("a\tb\xFF")), 4);
}

static void case_is_ignored_in_every_script(void **state) {
    assert_true(string_equal_folded("ȘTEFAN Ά Ա", "ștefan ά ա"));
    assert_false(string_equal_folded("Ș", "Ț"));
}

static void binary_data_is_refused(void **state) {
    Text text;
    Error error;
    assert_false(text_decode(BYTES("\x89PNG\0\0"), &text, &error));
    assert_contains(error.message, "not a plain text file");
    assert_false(text_decode(BYTES("\xFF\xFEz\0z"), &text, &error));
    assert_contains(error.message, "middle of a character");
    assert_false(text_read_file(scratch_file("odd.txt", "\xFF\xFEz"), 100, &text, &error));
    assert_contains(error.file, "odd.txt");
}

static void text_that_windows_1252_cannot_hold_is_written_as_utf8(void **state) {
    Buffer out = {0};
    text_encode(BYTES("éЖ"), (TextForm){ENCODING_1252}, &out);
    assert_string_equal(keep_until_exit(buffer_take(&out)), "éЖ");
}

static const char *listed_lines(const char *chars) {
    const Text text = decoded(chars, strlen(chars));
    Buffer out = {0};
    for (Line line = {0}; text_next_line(&text, &line);) {
        const Line trimmed = line_trim(line);
        buffer_printf(&out, "%d:%d[%.*s]", line.number, line_column(&line, trimmed.chars),
                      (int)trimmed.length, trimmed.chars);
    }
    return keep_until_exit(buffer_take(&out));
}

static void lines_are_numbered_and_trimmed(void **state) {
    assert_string_equal(listed_lines(""), "");
    assert_string_equal(listed_lines("a\n\nb"), "1:1[a]2:1[]3:1[b]");
    assert_string_equal(listed_lines("a\n\nb\n"), "1:1[a]2:1[]3:1[b]");
    assert_string_equal(listed_lines("\xC2\xA0\té z \xE2\x80\x8B"), "1:3[é z]");
}

static void every_character_survives_utf8(void **state) {
    for (uint32_t codepoint = 0; codepoint <= 0x110000;
         codepoint += codepoint < 0x10100 ? 1 : 0x100) {
        char bytes[UTF8_MAX_BYTES];
        size_t offset = 0;
        const size_t length = utf8_encode(codepoint, bytes);
        const bool exists = codepoint < 0xD800 || (codepoint > 0xDFFF && codepoint < 0x110000);
        assert_int_equal(utf8_next(bytes, length, &offset), exists ? codepoint : CODEPOINT_INVALID);
        assert_int_equal(offset, length);
        assert_int_equal(utf8_previous(bytes, length), 0);
    }
}

static void malformed_utf8_is_found_and_mended(void **state) {
    const char *const cases[][2] = {
        {"\x80z", "?z"},         {"\xC0\xAF", "??"},           {"é\xE2\x82", "é??"},
        {"\xED\xA0\x80", "???"}, {"\xF4\x90\x80\x80", "????"}, {"\xFF€", "?€"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = keep_until_exit(string_copy(cases[i][0]));
        assert_false(utf8_valid(text, strlen(text)));
        utf8_mend(text);
        assert_string_equal(text, cases[i][1]);
    }
}

static void a_copy_is_cut_between_characters(void **state) {
    const char *const expected[] = {"", "a", "a", "a", "a€", "a€z"};
    char out[8];
    for (size_t size = 1; size <= 6; size++) {
        utf8_copy(out, size, "a€z");
        assert_string_equal(out, expected[size - 1]);
    }
    assert_int_equal(utf8_count(BYTES("a€😀")), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stored_form_is_read_and_written_back),
        cmocka_unit_test(stray_marks_do_not_reach_the_reader),
        cmocka_unit_test(half_a_utf16_pair_reads_as_one_replacement_character),
        cmocka_unit_test(every_byte_of_windows_1252_is_read_and_written_back),
        cmocka_unit_test(width_is_counted_in_terminal_columns),
        cmocka_unit_test(case_is_ignored_in_every_script),
        cmocka_unit_test(binary_data_is_refused),
        cmocka_unit_test(text_that_windows_1252_cannot_hold_is_written_as_utf8),
        cmocka_unit_test(lines_are_numbered_and_trimmed),
        cmocka_unit_test(every_character_survives_utf8),
        cmocka_unit_test(malformed_utf8_is_found_and_mended),
        cmocka_unit_test(a_copy_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
