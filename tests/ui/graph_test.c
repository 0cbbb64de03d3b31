#include "base/random.h"
#include "support/test.h"
#include "ui/graph.h"

static void check_axis(GraphAxis axis, int64_t low, int64_t step, int steps) {
    assert_int_equal(axis.low, low);
    assert_int_equal(axis.step, step);
    assert_int_equal(axis.steps, steps);
}

static void axes_go_by_round_numbers_and_round_times(void **state) {
    check_axis(graph_axis(1200, 12400, false), 0, 5000, 3);
    check_axis(graph_axis(3, 6, false), 3, 1, 3);
    check_axis(graph_axis(62480, 101000, true), 60000, 15000, 3);
    check_axis(graph_axis(100000, 290000, true), 60000, 60000, 4);
}

static void a_lone_value_stands_clear_of_the_axis(void **state) {
    check_axis(graph_axis(38, 38, false), 37, 1, 2);
    check_axis(graph_axis(41270, 41270, true), 41000, 1000, 1);
    check_axis(graph_axis(0, 0, false), 0, 1, 1);
}

static void an_axis_takes_in_any_values(void **state) {
    Random random = random_seeded(1);
    for (int i = 0; i < 20000; i++) {
        const int64_t a = (int64_t)random_below(&random, (uint64_t)JSON_MAX_INT >> (i % 49));
        const int64_t b = (int64_t)random_below(&random, (uint64_t)JSON_MAX_INT >> (i % 47));
        const GraphAxis axis = graph_axis(MIN(a, b), MAX(a, b), i % 2);
        assert_in_range(axis.steps, 1, GRAPH_MOST_STEPS);
        assert_true(axis.low >= 0 && axis.low <= MIN(a, b));
        assert_true(axis.low + axis.steps * axis.step >= MAX(a, b));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(axes_go_by_round_numbers_and_round_times),
        cmocka_unit_test(a_lone_value_stands_clear_of_the_axis),
        cmocka_unit_test(an_axis_takes_in_any_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
