#include "app/shell.h"
#include "platform/painter.h"
#include "scenes.h"

enum { WIDTH = 1280, HEIGHT = 720 };

static void paint(Player *player, Painter *painter, uint32_t *pixels) {
    painter_compare(painter, player_app(player)->draw);
    painter_paint(painter, player_app(player)->draw, (Canvas){pixels, WIDTH});
}

/* Anti-aliased edges may round differently from one strip to the next. */
static void assert_same_picture(const uint32_t *one, const uint32_t *other, int tolerance) {
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        for (int shift = 0; shift < 24 && one[i] != other[i]; shift += 8) {
            if (abs((int)(one[i] >> shift & 0xFF) - (int)(other[i] >> shift & 0xFF)) > tolerance)
                fail_msg("%06X is not %06X at %d, %d", one[i], other[i], i % WIDTH, i / WIDTH);
        }
    }
}

static void pan_and_compare(Player *player, int tolerance) {
    static uint32_t panned[WIDTH * HEIGHT], fresh[WIDTH * HEIGHT];
    static const Vec PLACES[] = {{499, 400}, {310, 333}, {130, 170}, {131, 420},
                                 {700, 561}, {800, 120}, {457, 391}};
    const GridView *view = &session_of(player)->camera.grid;
    const Vec before = view->origin;
    Painter painter = {0};
    player_send(player,
                (Event){EVENT_POINTER_DOWN, .position = {500, 400}, .button = POINTER_RIGHT});
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        player_send(player,
                    (Event){EVENT_POINTER_MOVE, .position = PLACES[i], .button = POINTER_RIGHT});
        paint(player, &painter, panned);
    }
    player_send(player, (Event){EVENT_POINTER_UP, .position = {457, 391}, .button = POINTER_RIGHT});
    paint(player, &painter, panned);
    assert_true(view->origin.x != before.x || view->origin.y != before.y);
    assert_true(session_of(player)->camera.panes[0].across.seam > 0 ||
                session_of(player)->camera.panes[0].down.seam > 0);

    maze_camera_invalidate(&session_of(player)->camera);
    player_stall(player, 0);
    painter_forget(&painter);
    paint(player, &painter, fresh);
    assert_same_picture(panned, fresh, tolerance);
    painter_free(&painter);
}

/* Squares go from nine pixels to less than one. */
static void a_panned_picture_is_the_same_as_one_painted_whole(void **state) {
    static const struct {
        const char *grid;
        const char *side;
        int zooms;
    } MAZES[] = {{"square", "1200", 6}, {"hex", "400", 3}, {"weave", "400", 3}};
    for (int i = 0; i < COUNT_OF(MAZES); i++) {
        Player *player = player_start("maze", "--cols", MAZES[i].side, "--rows", MAZES[i].side,
                                      "--grid", MAZES[i].grid, "--seed", "1");
        player_wait_for_text(player, "Undo");
        player_press(player, "V");
        player_wait(player, 10000);
        for (int zoom = 0; zoom < MAZES[i].zooms; zoom++) {
            player_send(player, (Event){EVENT_POINTER_MOVE, .position = {500, 400}});
            player_send(player, (Event){EVENT_WHEEL, .position = {500, 400},
                                        .wheel = {0, zoom == 0 ? -4 : -2}});
            pan_and_compare(player, i == 0 ? 0 : 2);
        }
        player_quit(player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_panned_picture_is_the_same_as_one_painted_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
