/* A virtual controller, read by the real Pads, plays the whole program. */
#include "base/file.h"
#include "base/path.h"
#include "platform/pads.h"
#include "support/player.h"

#include <SDL.h>

static Pads *pads;
static SDL_Joystick *joystick;
static int64_t now = 1;

static Pads *open_pads(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return pads_open();
}

static void plug_in(void) {
    joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(joystick);
}

static void unplug(void) {
    const SDL_JoystickID id = SDL_JoystickInstanceID(joystick);
    SDL_JoystickClose(joystick);
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == id)
            SDL_JoystickDetachVirtual(i);
    }
}

static void deliver(Player *player) {
    now = MAX(now + 1, pads_due(pads));
    for (Event event; pads_next_event(pads, now, &event);)
        player_send(player, event);
}

/* SDL's names of buttons, with blanks between. */
static void tap(Player *player, const char *names) {
    while (*names) {
        const int length = (int)strcspn(names, " ");
        const int button =
            SDL_GameControllerGetButtonFromString(format_label("%.*s", length, names).text);
        assert_true(button >= 0);
        for (int down = 1; down >= 0; down--) {
            SDL_JoystickSetVirtualButton(joystick, button, (Uint8)down);
            deliver(player);
        }
        names += length + (names[length] == ' ');
    }
}

static void a_controller_that_was_there_first_plays_every_game(void **state) {
    SDL_InitSubSystem(SDL_INIT_JOYSTICK);
    plug_in();
    pads = open_pads();
    Player *player = player_start(scratch_file("row.maze", "4 1\n0 0\n3 0\nL___\n"));
    deliver(player);
    tap(player, "dpright dpright");
    assert_string_equal(player_show(player, "player"), "[2,0]");

    tap(player, "b dpright a");
    assert_string_equal(player_show(player, "game"), "\"tetris\"");
    const char *falling = player_show(player, "falling");
    tap(player, "dpleft");
    assert_string_not_equal(player_show(player, "falling"), falling);

    player_press(player, "Ctrl+3");
    tap(player, "dpright dpdown dpright dpright dpright a");
    assert_string_equal(player_show(player, "guesses.0.code"), "\"rooo\"");

    player_drop(player, scratch_file("open.w", "Dimension: (4, 4)\nKarel: (1, 1) east\n"));
    tap(player, "dpup");
    assert_string_equal(player_show(player, "world.karel"), "[1,2,\"north\"]");
    player_quit(player);
    unplug();
    pads_close(pads);
    SDL_QuitSubSystem(SDL_INIT_JOYSTICK);
}

static void one_plugged_in_later_works_the_menus_and_types_a_name(void **state) {
    pads = open_pads();
    Player *player = player_start("mastermind");
    deliver(player);
    plug_in();
    deliver(player);
    tap(player, "back dpup dpup dpup dpup a"); /* from the end: Quit, Share, Load, Save */
    assert_sees(player, "Save game");
    assert_sees(player, "Erase (X)");
    tap(player, "dpdown a dpright a a x y dpup a start");
    assert_true(
        file_exists(keep_until_exit(path_join(player_saves_folder(player), "qw 2.quadrille"))));
    player_quit(player);
    unplug();
    pads_close(pads);
}

static void the_stick_steers_and_unplugging_lets_go(void **state) {
    pads = open_pads();
    plug_in();
    Event event;
    assert_false(pads_next_event(pads, now, &event));
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, -8000);
    assert_false(pads_next_event(pads, now += 100, &event));
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    assert_true(pads_next_event(pads, now += 100, &event) && event.kind == EVENT_KEY_DOWN &&
                event.key == KEY_PAD_LEFT);
    unplug();
    assert_true(pads_next_event(pads, now += 100, &event) && event.kind == EVENT_KEY_UP &&
                event.key == KEY_PAD_LEFT);
    pads_close(pads);
}

static void two_people_at_tetris_have_a_controller_each(void **state) {
    pads = open_pads();
    Player *player =
        player_start("tetris", "--mode", "versus", "--opponent", "human", "--bricks", "OO");
    plug_in();
    deliver(player);
    SDL_Joystick *first = joystick;
    plug_in();
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    deliver(player);
    tap(player, "dpleft"); /* which does not let go of the other's */
    player_wait(player, 400);
    tap(player, "x");
    assert_string_equal(player_show(player, "well.19"), "\"...OO.....\"");
    assert_string_equal(player_show(player, "second_player.well.19"), "\"..........\"");
    unplug();
    joystick = first;
    tap(player, "x");
    assert_string_equal(player_show(player, "second_player.well.19"), "\"OO........\"");
    player_quit(player);
    unplug();
    pads_close(pads);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_controller_that_was_there_first_plays_every_game),
        cmocka_unit_test(one_plugged_in_later_works_the_menus_and_types_a_name),
        cmocka_unit_test(two_people_at_tetris_have_a_controller_each),
        cmocka_unit_test(the_stick_steers_and_unplugging_lets_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
