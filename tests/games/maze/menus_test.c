#include "base/str.h"
#include "scenes.h"

/* All that a player could notice of an action. */
static char *appearance(Player *player, int action) {
    const MazeSession *session = session_of(player);
    const GridView *view = &session->camera.grid;
    const ActionState state = maze_action_state(session, action);
    return string_printf("%s %s %d %d %g %g %g %u %d", player_screen(player), player_state(player),
                         player_sounds(player), state.checked, (double)view->cell,
                         (double)view->center.x, (double)view->center.y, session->edit.cursor,
                         session->options.speed);
}

/* In a place where the action exists, and has room to work either way. */
static Player *start_for(int action) {
    const uint32_t contexts = MAZE_ACTIONS[action].contexts;
    const char *grid = action == MAZE_EDIT_BRIDGE ? "weave" : "square";
    Player *player =
        player_start("maze", "--seed", "3", "--cols", "30", "--rows", "20", "--grid", grid);
    if (contexts == IN_MAP)
        player_press(player, action == MAZE_MAP_PLAY ? "J" : "J, Right, Down");
    else if (contexts == IN_EDIT)
        player_press(player, "3, Right, Down, Right, Down, Shift+Left, Shift+Up, U");
    else if (contexts & IN_WATCH)
        player_press(player, "2, S, Space, Right, Right");
    else if (contexts == IN_WON)
        walk_to_finish(player, 0);
    else
        player_press(player, "Right, Down, +, +, +, +, Ctrl+Right, Ctrl+Down");
    /* A choice that is made already gives way to its neighbour. */
    const int other = action + (action == MAZE_CUSTOM_SIZE ? -1 : 1);
    if (maze_action_state(session_of(player), action).checked &&
        !maze_action_state(session_of(player), other).disabled &&
        string_equal(MAZE_ACTIONS[other].menu, MAZE_ACTIONS[action].menu))
        maze_press(session_of(player), other, false);
    player_wait(player, 1);
    return player;
}

static void every_menu_item_does_something(void **state) {
    for (int action = 0; action < MAZE_ACTION_COUNT; action++) {
        const Action *item = &MAZE_ACTIONS[action];
        if (!item->menu || action == MAZE_CANCEL)
            continue;
        Player *player = start_for(action);
        const char *label = maze_action_state(session_of(player), action).label;
        const Label path = format_label("%s/%s", item->menu, label ? label : item->label);
        const char *before = keep_until_exit(appearance(player, action));
        player_menu(player, path.text);
        if (action == MAZE_OPEN_IN_KAREL)
            assert_string_equal(player_scene(player)->host->game->id, "karel");
        else if (string_equal(before, keep_until_exit(appearance(player, action))))
            fail_msg("%s changes nothing", path.text);
        player_quit(player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_menu_item_does_something)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
