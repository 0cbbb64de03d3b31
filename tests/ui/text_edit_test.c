#include "base/random.h"
#include "base/utf8.h"
#include "support/test.h"
#include "ui/pass.h"
#include "ui/text_edit.h"

static Ui ui;

static void send(TextEdit *edit, Event event) {
    ui_begin_pass(&ui, &event);
    text_edit_handle(edit, &ui);
    ui_end_pass(&ui);
}

static void press(TextEdit *edit, const char *name) {
    send(edit, (Event){EVENT_KEY_DOWN, key_parse(name, strlen(name))});
}

static void type(TextEdit *edit, const char *text) {
    for (; *text; text++)
        send(edit, (Event){EVENT_TEXT, .text = (char[]){*text, '\0'}});
}

static void keys_move_and_erase_by_characters_and_words(void **state) {
    TextEdit edit = {0};
    text_edit_set(&edit, "один two_2 três");
    press(&edit, "Left");
    press(&edit, "Backspace");
    assert_string_equal(text_edit_text(&edit), "один two_2 trs");
    press(&edit, "Home");
    press(&edit, "Ctrl+Shift+Right");
    press(&edit, "Ctrl+X");
    press(&edit, "Ctrl+Delete");
    press(&edit, "End");
    press(&edit, "Ctrl+V");
    assert_string_equal(text_edit_text(&edit), " trsодин");
    text_edit_free(&edit);
}

static void undo_takes_back_a_word_at_a_time(void **state) {
    TextEdit edit = {0};
    type(&edit, "friday night");
    press(&edit, "Ctrl+Z");
    assert_string_equal(text_edit_text(&edit), "friday");
    press(&edit, "Ctrl+Y");
    assert_string_equal(text_edit_text(&edit), "friday night");
    text_edit_free(&edit);
}

static void a_line_takes_the_first_pasted_line_and_keeps_to_its_limit(void **state) {
    TextEdit edit = {.limit = 5};
    ui_set_clipboard(&ui, "\nabc\ndef");
    press(&edit, "Ctrl+V");
    press(&edit, "Ctrl+V");
    assert_string_equal(text_edit_text(&edit), "abc");
    assert_true(edit.overflowed);
    text_edit_free(&edit);
}

static void any_edits_can_be_undone_and_redone(void **state) {
    const char *const keys[] = {"Left",   "Shift+Left", "Ctrl+Right", "Shift+End",
                                "Home",   "Backspace",  "Delete",     "Ctrl+Backspace",
                                "Ctrl+C", "Ctrl+V",     "Ctrl+Z",     "Ctrl+Y"};
    const char *const texts[] = {"a", "é", " ", "金", "("};
    Random random = random_seeded(3);
    TextEdit edit = {.multiline = true, .limit = 2000};
    text_edit_set(&edit, "first\nsecond");
    for (int i = 0; i < 3000; i++) {
        if (random_below(&random, 2))
            press(&edit, keys[random_below(&random, COUNT_OF(keys))]);
        else
            send(&edit, (Event){EVENT_TEXT, .text = texts[random_below(&random, COUNT_OF(texts))]});
        assert_true(utf8_valid(text_edit_text(&edit), edit.text.length));
    }
    type(&edit, "z");
    const char *last = keep_until_exit(memory_copy(text_edit_text(&edit), edit.text.length + 1));
    while (text_edit_undo(&edit))
        continue;
    assert_string_equal(text_edit_text(&edit), "first\nsecond");
    while (text_edit_redo(&edit))
        continue;
    assert_string_equal(text_edit_text(&edit), last);
    text_edit_free(&edit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_move_and_erase_by_characters_and_words),
        cmocka_unit_test(undo_takes_back_a_word_at_a_time),
        cmocka_unit_test(a_line_takes_the_first_pasted_line_and_keeps_to_its_limit),
        cmocka_unit_test(any_edits_can_be_undone_and_redone),
    };
    ui_init(&ui, NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    ui_free(&ui);
    return failures;
}
