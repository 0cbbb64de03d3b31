/* A system that has no way to find fonts. */
#include "platform/system_fonts.h"
#include "support/player.h"

static int asked;

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name */
SystemFonts *__wrap_system_fonts_open(void) {
    asked++;
    return NULL;
}

static void the_system_is_asked_only_on_need_and_may_have_no_answer(void **state) {
    Player *player = player_start(NULL);
    player_press(player, "Ctrl+1, Ctrl+2, Ctrl+3, Ctrl+4, Ctrl+O");
    player_type(player, "José Пятница ");
    assert_int_equal(asked, 0);
    player_type(player, "שלום 안녕");
    player_press(player, "Backspace");
    assert_sees(player, "José Пятница שלום 안\n");
    assert_int_equal(asked, 1);
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_system_is_asked_only_on_need_and_may_have_no_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
