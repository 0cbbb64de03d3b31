/* Needs the fonts of the "test" group of packages. */
#include "base/random.h"
#include "platform/draw_text.h"
#include "platform/stroke.h"
#include "platform/text_input.h"
#include "support/test.h"

#include <SDL.h>
#include <stdio.h>

static const Font BODY = {.face = FACE_REGULAR, .size = 14};
static const Font CODE = {.face = FACE_MONO, .size = 14};
static Fonts *fonts;

static const TextLayout *set(Font font, const char *text) {
    return text_layout(fonts, font, TEXT_LABEL, text, strlen(text));
}

static uint32_t glyph(const char *text, size_t place) {
    return set(BODY, text)->glyphs.items[place].id;
}

/* The characters' numbers in the text, from left to right. */
static const char *order(TextDirection direction, const char *text) {
    const TextLayout *layout = text_layout(fonts, BODY, direction, text, strlen(text));
    char *numbers = keep_until_exit(calloc(layout->characters.count + 1, 1));
    for (size_t i = 0; i < layout->characters.count; i++)
        numbers[layout->characters.items[i].place] = (char)('0' + i);
    return numbers;
}

static void hebrew_runs_right_to_left_and_its_numbers_do_not(void **state) {
    assert_string_equal(order(TEXT_LABEL, "אבג"), "210");
    assert_string_equal(order(TEXT_LABEL, "a אב 12 b"), "015643278");
    assert_string_equal(order(TEXT_LABEL, "אב!"), "210");
    assert_string_equal(order(TEXT_LEFT_TO_RIGHT, "אב!"), "102");
    assert_string_equal(order(TEXT_LABEL, "אב.py"), "10234");
    assert_string_equal(order(TEXT_PROSE, "אב.py"), "34210");
    assert_int_equal(glyph("א(ב)", 0), glyph("(", 0)); /* mirrored */
}

/* Unicode's presentation forms name the shapes that joining must choose. */
static void arabic_letters_join(void **state) {
    assert_int_equal(glyph("ببب", 2), glyph("\uFE91", 0));
    assert_int_equal(glyph("ببب", 1), glyph("\uFE92", 0));
    assert_int_equal(glyph("ببب", 0), glyph("\uFE90", 0));
    assert_int_not_equal(glyph("ببب", 1), glyph("ب", 0));
    const TextLayout *lam_alef = set(BODY, "لا");
    assert_int_equal(lam_alef->glyphs.count, 1);
    assert_float_equal(lam_alef->characters.items[0].left, lam_alef->width / 2, 1e-6);
    assert_float_equal(lam_alef->characters.items[1].left, 0, 1e-6);
}

static void marks_and_syllables_are_put_together(void **state) {
    assert_int_equal(glyph("कि", 1), glyph("क", 0)); /* its vowel is written first */
    assert_int_equal(set(BODY, "क्ष")->glyphs.count, 1);
    assert_int_equal(glyph("\u1112\u1161\u11AB", 0), glyph("한", 0));
    assert_int_equal(glyph("e\u0301", 0), glyph("é", 0));
    assert_float_equal(set(BODY, "ที่")->width, set(BODY, "ท")->width, 1e-6);
    assert_int_equal(set(BODY, "ที่")->characters.count, 1);
}

static void each_script_gets_a_font_and_ink(void **state) {
    const char *const words[] = {"שלום", "مرحبا", "안녕", "नमस्ते", "สวัสดี", "你好"};
    DrawList *list = draw_list_create(fonts);
    for (int i = 0; i < COUNT_OF(words) * FACE_COUNT; i++) {
        const Font font = {.face = i % FACE_COUNT, .size = 20};
        const char *word = words[i / FACE_COUNT];
        draw_begin(list, 300, 100, 1, false);
        const TextLayout *layout = set(font, word);
        assert_int_equal(layout->runs.count, 1);
        assert_true(layout->runs.items[0].font->number >= FACE_COUNT);
        for (size_t j = 0; j < layout->glyphs.count; j++)
            assert_int_not_equal(layout->glyphs.items[j].id, 0);
        draw_text(list, font, (Vec){20, 50}, word, strlen(word), COLOR_BLACK);
        assert_int_equal(list->strokes.count, layout->glyphs.count);
    }
    draw_list_destroy(list);
    assert_int_equal(glyph("\U000EFFFD", 0), 0); /* unassigned */
}

static void code_has_no_ligatures_and_prose_is_kerned(void **state) {
    const TextLayout *alone = set(CODE, "!");
    assert_int_equal(set(CODE, "!=")->glyphs.items[0].id, alone->glyphs.items[0].id);
    assert_int_equal(set(CODE, "!= é")->glyphs.items[0].id, alone->glyphs.items[0].id);
    assert_float_equal(set(CODE, "a->é\t")->width, 5 * alone->width, 1e-5);
    assert_int_equal(set(BODY, "a->b")->glyphs.count, 4);
    assert_true(set(BODY, "AV")->width < set(BODY, "A")->width + set(BODY, "V")->width - 0.01);
}

static void running_numbers_keep_their_width(void **state) {
    const Font font = {.face = FACE_BOLD, .size = 14, .tabular = true};
    assert_float_equal(set(font, "1:11.71")->width, set(font, "0:48.00")->width, 1e-6);
}

static void only_whole_characters_fit(void **state) {
    const char *text = "ae\u0301e\u0301";
    const float column = set(CODE, "0")->width * CODE.size;
    assert_int_equal(text_fitting_length(fonts, CODE, text, 7, 2.9F * column), 4);
    assert_int_equal(text_fitting_length(fonts, CODE, text, 7, 3.1F * column), 7);
    char many[5000];
    memset(many, 'x', sizeof many);
    assert_int_equal(text_fitting_length(fonts, CODE, many, sizeof many, 700.5F * column), 700);
}

static void any_text_is_covered_once_by_runs_and_characters(void **state) {
    const char *const parts[] = {"a",      " ",      "1",      "(",        ")",  "א",
                                 "ل",      "ا",      "क",      "्",         "ि",  "ำ",
                                 "\u0301", "\u200D", "\u202E", "\u2067",   "\n", "한",
                                 "\u2069", "\u2029", "\xFF",   "\xE2\x80", "٣",  "🙂"};
    Random random = random_seeded(5);
    for (int round = 0; round < 2000; round++) {
        char text[64] = "";
        for (int i = 0; i < round % 13; i++)
            snprintf(text + strlen(text), 5, "%s", parts[random_below(&random, COUNT_OF(parts))]);
        fonts_trim(fonts);
        const TextLayout *layout = set(round % 2 ? BODY : CODE, text);
        size_t end = 0;
        unsigned places = 0;
        float width = 0;
        for (size_t i = 0; i < layout->characters.count; i++) {
            const TextCharacter *character = &layout->characters.items[i];
            assert_int_equal(character->start, end);
            end = character->end;
            places |= 1U << character->place;
            width += character->right - character->left;
        }
        assert_int_equal(end, strlen(text));
        assert_int_equal(places + 1, 1U << layout->characters.count);
        assert_float_equal(width, layout->width, 1e-4);
        for (size_t i = 0; i < layout->runs.count; i++)
            end -= layout->runs.items[i].end - layout->runs.items[i].start;
        assert_int_equal(end, 0);
    }
}

static void a_composition_of_any_length_becomes_an_event(void **state) {
    SDL_Event event = {.edit = {.type = SDL_TEXTEDITING, .text = "にほ", .start = 1}};
    assert_int_equal(text_input_composition(&event).kind, EVENT_COMPOSITION);
    assert_string_equal(text_input_composition(&event).text, "にほ");
    assert_int_equal(text_input_composition(&event).cursor, 1);
    event.edit.length = 1;
    assert_int_equal(text_input_composition(&event).cursor, 2);
#if SDL_VERSION_ATLEAST(2, 0, 22)
    const char *sentence = "わたしはにほんごをべんきょうしています";
    event = (SDL_Event){.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(sentence)}};
    assert_string_equal(text_input_composition(&event).text, sentence);
    text_input_release(&event);
#endif
    assert_int_equal(text_input_composition(&(SDL_Event){.type = SDL_QUIT}).kind, EVENT_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hebrew_runs_right_to_left_and_its_numbers_do_not),
        cmocka_unit_test(arabic_letters_join),
        cmocka_unit_test(marks_and_syllables_are_put_together),
        cmocka_unit_test(each_script_gets_a_font_and_ink),
        cmocka_unit_test(code_has_no_ligatures_and_prose_is_kerned),
        cmocka_unit_test(running_numbers_keep_their_width),
        cmocka_unit_test(only_whole_characters_fit),
        cmocka_unit_test(any_text_is_covered_once_by_runs_and_characters),
        cmocka_unit_test(a_composition_of_any_length_becomes_an_event),
    };
    fonts = fonts_create(NULL);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    fonts_destroy(fonts);
    return failed;
}
