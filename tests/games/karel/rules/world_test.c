#include "games/karel/rules/robot.h"

#include "support/test.h"

static void a_wall_blocks_from_both_sides_and_the_border_stays(void **state) {
    World world;
    assert_true(world_init(&world, 3, 2, NULL));
    world_set_wall(&world, world_corner(&world, 2, 1), KAREL_WEST, true);
    assert_int_equal(robot_move(&world, NULL), CRASH_BLOCKED);
    world_set_wall(&world, world.robot.corner, KAREL_EAST, false);
    assert_int_equal(robot_move(&world, NULL), CRASH_NONE);
    world_turn(&world, TURN_RIGHT_QUARTERS);
    world_set_wall(&world, world.robot.corner, KAREL_SOUTH, false);
    assert_int_equal(robot_move(&world, NULL), CRASH_BLOCKED);
    assert_int_equal(world.robot.corner, world_corner(&world, 2, 1));
    world_free(&world);
}

static void infinite_counts_stay_and_empty_ones_crash(void **state) {
    World world;
    assert_true(world_init(&world, 1, 1, NULL));
    assert_int_equal(robot_pick_beeper(&world, NULL), CRASH_NO_BEEPER);
    assert_int_equal(robot_put_beeper(&world, NULL), CRASH_NONE);
    assert_int_equal(world.robot.bag, BEEPERS_INFINITE);
    world.robot.bag = 0;
    assert_int_equal(robot_put_beeper(&world, NULL), CRASH_EMPTY_BAG);
    assert_int_equal(world.beepers[0], 1);
    world_free(&world);
}

static void resizing_keeps_what_fits(void **state) {
    World world;
    assert_true(world_init(&world, 3, 3, NULL));
    world.robot.corner = world_corner(&world, 3, 3);
    world.beepers[world_corner(&world, 2, 2)] = 5;
    assert_false(world_resize(&world, 501, 1, NULL));
    assert_true(world_resize(&world, 2, 4, NULL));
    assert_int_equal(world.robot.corner, world_corner(&world, 2, 3));
    assert_int_equal(world.beepers[world_corner(&world, 2, 2)], 5);
    assert_false(world_has_wall(&world, world.robot.corner, KAREL_NORTH));
    assert_true(world_has_wall(&world, world.robot.corner, KAREL_EAST));
    world_free(&world);
}

static void colors_are_read_in_every_spelling(void **state) {
    const NamedColor cases[] = {{"Dark Gray", 0x404040},
                                {"LIGHT_GREY", 0xC0C0C0},
                                {"0xff8000", 0xFF8000},
                                {"gray100", 0xFFFFFF},
                                {"transparent", CORNER_BLANK}};
    CornerColor color;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(corner_color_parse(cases[i].name, strlen(cases[i].name), &color));
        assert_int_equal(color, cases[i].color);
    }
    assert_false(corner_color_parse("redish", 6, &color));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_blocks_from_both_sides_and_the_border_stays),
        cmocka_unit_test(infinite_counts_stay_and_empty_ones_crash),
        cmocka_unit_test(resizing_keeps_what_fits),
        cmocka_unit_test(colors_are_read_in_every_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
