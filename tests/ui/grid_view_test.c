#include "support/test.h"
#include "ui/grid_view.h"

static GridView view_of(int cols, int rows, float smallest_cell) {
    GridView view = {smallest_cell};
    Ui ui = {.draw = draw_list_create(NULL)};
    grid_view_layout(&view, &ui, (Rect){100, 50, 400, 300}, cols, rows);
    draw_list_destroy(ui.draw);
    return view;
}

static void a_small_grid_is_centred_on_whole_pixels(void **state) {
    const GridView view = view_of(7, 7, 0);
    assert_memory_equal(&((Rect[]){grid_view_bounds(&view)})[0], (&(Rect){153, 53, 294, 294}),
                        sizeof(Rect));
    assert_true(grid_view_shows_all(&view));
}

static void a_large_grid_follows_and_stops_at_its_edges(void **state) {
    GridView view = view_of(1000, 1000, 20);
    grid_view_follow(&view, (Vec){999.5F, 0.5F}, 0.25F);
    assert_memory_equal(&((GridRange[]){grid_view_visible(&view)})[0],
                        (&(GridRange){980, 0, 1000, 15}), sizeof(GridRange));
}

static void zooming_keeps_the_point_under_the_pointer(void **state) {
    GridView view = view_of(100, 75, 0);
    grid_view_zoom(&view, 4, (Vec){200, 150});
    assert_float_equal(view.cell, 16, 0.001);
    assert_float_equal(grid_view_to_grid(&view, (Vec){200, 150}).x, 25, 0.1);
    assert_float_equal(grid_view_to_grid(&view, (Vec){200, 150}).y, 25, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_grid_is_centred_on_whole_pixels),
        cmocka_unit_test(a_large_grid_follows_and_stops_at_its_edges),
        cmocka_unit_test(zooming_keeps_the_point_under_the_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
