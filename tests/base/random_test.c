#include "base/random.h"
#include "support/test.h"

static void the_numbers_are_those_of_splitmix64(void **state) {
    const uint64_t known[] = {6457827717110365317U, 3203168211198807973U, 9817491932198370423U,
                              4593380528125082431U, 16408922859458223821U};
    Random random = random_seeded(1234567);
    Random zero = random_seeded(0);
    for (int i = 0; i < COUNT_OF(known); i++)
        assert_true(random_next(&random) == known[i]);
    Random skipped = random_skipped(random_seeded(1234567), 3);
    assert_true(random_next(&skipped) == known[3]);
    assert_true(random_next(&zero) == 0xE220A8397B1DCDAFU);
}

static void a_range_includes_both_ends_evenly(void **state) {
    Random random = random_seeded(1);
    int counts[5] = {0};
    for (int i = 0; i < 50000; i++) {
        const int index = random_between(&random, -2, 2) + 2;
        const double unit = random_unit(&random);
        assert_in_range(index, 0, 4);
        assert_true(unit >= 0 && unit < 1);
        counts[index]++;
    }
    for (int i = 0; i < 5; i++)
        assert_in_range(counts[i], 9600, 10400);
    assert_int_equal(random_below(&random, 1), 0);
}

/* Without rejection, multiples of three would come up half the time with this bound. */
static void a_large_bound_has_no_bias(void **state) {
    Random random = random_seeded(2);
    int multiples = 0;
    for (int i = 0; i < 30000; i++)
        multiples += random_below(&random, 0xC0000000U) % 3 == 0;
    assert_in_range(multiples, 9600, 10400);
}

static void a_shuffle_gives_every_order_equally_often(void **state) {
    Random random = random_seeded(3);
    int counts[3][3] = {{0}};
    for (int i = 0; i < 60000; i++) {
        int items[] = {0, 1, 2};
        random_shuffle(&random, items, 3, sizeof *items);
        counts[items[0]][items[1]]++;
    }
    for (int first = 0; first < 3; first++)
        for (int second = 0; second < 3; second++)
            if (first != second)
                assert_in_range(counts[first][second], 9600, 10400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_numbers_are_those_of_splitmix64),
        cmocka_unit_test(a_range_includes_both_ends_evenly),
        cmocka_unit_test(a_large_bound_has_no_bias),
        cmocka_unit_test(a_shuffle_gives_every_order_equally_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
