/* Text of both directions and input methods, in the editor and in a field. */
#include "app/shell.h"
#include "base/str.h"
#include "games/karel/samples.h"
#include "games/karel/scene/state.h"
#include "platform/stroke.h"

static const float COLUMN = 8.4F;

static const TextEdit *edit_of(Player *player) {
    const KarelStudio *studio = &((KarelScene *)player_scene(player))->studio;
    return &studio->drafts[studio->language].document.edit;
}

static const char *after_caret(Player *player) {
    const char *rest = text_edit_text(edit_of(player)) + edit_of(player)->caret;
    return keep_until_exit(string_copy_part(rest, strcspn(rest, "\n")));
}

static Vec caret(Player *player) {
    const Rect rect = app_window_state(player_app(player)).caret;
    return (Vec){rect.x, rect_center(rect).y};
}

static Player *start_at(const char *line) {
    Player *player = karel_start_in_yard("");
    player_press(player, "E, Down, Down, Down");
    player_send(player, (Event){EVENT_TEXT, .text = line});
    player_press(player, "Home");
    return player;
}

static void compose(Player *player, const char *text, int cursor) {
    player_send(player, (Event){EVENT_COMPOSITION, .text = text, .cursor = cursor});
}

static int selection_parts(Player *player) {
    const App *app = player_app(player);
    int count = 0;
    for (size_t i = 0; i < app->draw->strokes.count; i++) {
        const Stroke *stroke = &app->draw->strokes.items[i];
        count += !stroke->mask && stroke->color == app->ui.theme->trail;
    }
    return count;
}

static void arrows_go_the_way_they_point_and_clicks_land_there(void **state) {
    Player *player = start_at("f(\"aאבגb\");");
    const char *const rests[] = {"גb\");", "בגb\");", "אבגb\");", "\");", ");", ";", ""};
    Vec stops[COUNT_OF(rests)];
    player_press(player, "Right, Right, Right, Right");
    for (int i = 0; i < COUNT_OF(rests); i++) {
        const float before = caret(player).x;
        player_press(player, "Right");
        stops[i] = caret(player);
        assert_true(stops[i].x > before && stops[i].x < before + 2 * COLUMN);
        assert_string_equal(after_caret(player), rests[i]);
    }
    player_press(player, "Right");
    assert_true(caret(player).y > stops[0].y);
    player_press(player, "Left");
    for (int i = COUNT_OF(rests) - 1; i >= 0; i--) {
        assert_float_equal(caret(player).x, stops[i].x, 0.01);
        player_press(player, "Left");
    }
    for (int i = 0; i < COUNT_OF(rests); i++) {
        player_click(player, (Vec){stops[i].x - 1, stops[i].y});
        assert_string_equal(after_caret(player), rests[i]);
        assert_float_equal(caret(player).x, stops[i].x, 0.01);
    }
    player_quit(player);
}

static void code_keeps_its_order_and_a_comment_reads_as_prose(void **state) {
    Player *player = start_at("f(\"אב\", \"גד\", הו + זח); /* טי כל */");
    const char *const pieces[] = {"\"אב\"", "\"גד\"", "הו", "זח", "/* ", "טי כל", "*/"};
    for (int i = 1; i < COUNT_OF(pieces); i++)
        assert_true(player_find_text(player, pieces[i - 1]).x <
                    player_find_text(player, pieces[i]).x);
    player_click_text(player, "*/");
    player_press(player, "Left, Left, Ctrl+Left");
    assert_string_equal(after_caret(player), " כל */");
    player_quit(player);
}

static void a_selection_across_directions_is_drawn_in_parts(void **state) {
    Player *player = start_at("// ab אבג");
    player_press(player, "Right, Right, Right, Right, Shift+Right, Shift+Right");
    assert_int_equal(selection_parts(player), 1);
    player_press(player, "Shift+Right, Shift+Right");
    assert_int_equal(selection_parts(player), 2);
    player_press(player, "Ctrl+C");
    assert_string_equal(ui_clipboard(&player_app(player)->ui), "b א");
    player_quit(player);
}

static void keys_move_and_erase_by_whole_characters(void **state) {
    Player *player = start_at("// e\u0301ที่🇧🇷ते");
    player_press(player, "End, Left, Left");
    assert_string_equal(after_caret(player), "🇧🇷ते");
    player_press(player, "Backspace, Delete, Left");
    assert_string_equal(after_caret(player), "e\u0301ते");
    player_quit(player);
}

static void a_composition_opens_the_line_and_is_no_part_of_it(void **state) {
    Player *player = start_at("move();");
    const Vec start = caret(player);
    const float word = player_find_text(player, "move").x;
    compose(player, "你好", 2);
    assert_float_equal(player_find_text(player, "你好").x, start.x + 14, 0.1);
    assert_float_equal(player_find_text(player, "move").x, word + 28, 0.1);
    assert_float_equal(caret(player).x, start.x, 0.01); /* where the candidates open */
    player_press(player, "Backspace, Enter, Right");
    assert_string_equal(text_edit_text(edit_of(player)), karel_sample_text("Try", "move();"));
    player_send(player, (Event){EVENT_TEXT, .text = "你"});
    assert_false(player_sees(player, "好"));
    compose(player, "한", 1);
    compose(player, "", 0);
    player_press(player, "Delete");
    assert_string_equal(text_edit_text(edit_of(player)), karel_sample_text("Try", "你ove();"));
    compose(player, "한", 1);
    player_send(player, (Event){EVENT_FOCUS_LOST});
    assert_false(player_sees(player, "한"));
    player_press(player, "Esc");
    assert_float_equal(caret(player).x, 0, 0);
    player_quit(player);
}

static void a_field_starts_hebrew_at_its_right_and_shows_a_composition(void **state) {
    Player *player = player_start("maze");
    player_press(player, "Ctrl+S");
    const Vec left = caret(player);
    compose(player, "한", 1);
    player_press(player, "Esc");
    assert_false(player_sees(player, "한"));
    player_type(player, "אב");
    const Vec end = caret(player);
    assert_true(end.x > left.x + 200);
    player_type(player, "ג");
    assert_true(caret(player).x < end.x);
    player_press(player, "Left, Right, Right");
    player_type(player, "ד");
    assert_sees(player, "אדבג");
    player_click(player, (Vec){end.x - 100, end.y});
    player_type(player, "ה");
    player_press(player, "Ctrl+A, Right");
    player_type(player, "ו");
    compose(player, "한", 1);
    assert_sees(player, "ואדבגה\n");
    assert_sees(player, "한");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_go_the_way_they_point_and_clicks_land_there),
        cmocka_unit_test(code_keeps_its_order_and_a_comment_reads_as_prose),
        cmocka_unit_test(a_selection_across_directions_is_drawn_in_parts),
        cmocka_unit_test(keys_move_and_erase_by_whole_characters),
        cmocka_unit_test(a_composition_opens_the_line_and_is_no_part_of_it),
        cmocka_unit_test(a_field_starts_hebrew_at_its_right_and_shows_a_composition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
