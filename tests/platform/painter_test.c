#include "base/memory.h"
#include "base/random.h"
#include "platform/painter.h"
#include "support/test.h"

enum {
    WIDTH = 300,
    HEIGHT = 200,
    SHAPES = 24,
};
static const Color RED = 0xFFFF0000;

typedef struct {
    Painter painter;
    uint32_t pixels[WIDTH * HEIGHT];
} Screen;

static Fonts *fonts;
static DrawList *list;

static void begin(void) {
    draw_begin(list, WIDTH, HEIGHT, 1, false);
    draw_rect(list, (Rect){0, 0, WIDTH, HEIGHT}, COLOR_WHITE);
}

static bool paint(Screen *screen) {
    const bool changed = painter_compare(&screen->painter, list);
    painter_paint(&screen->painter, list, (Canvas){screen->pixels, WIDTH});
    return changed;
}

static uint32_t pixel(const Screen *screen, int x, int y) {
    return screen->pixels[y * WIDTH + x] & 0xFFFFFF;
}

/* How many whole pixels' worth of red ink lies on the white. */
static float ink(const Screen *screen) {
    float sum = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        sum += (float)(255 - (screen->pixels[i] & 255)) / 255;
    return sum;
}

static void release(Screen *screen) {
    painter_free(&screen->painter);
    free(screen);
}

static void shapes_cover_their_area(void **state) {
    Screen *screen = NEW(Screen);
    begin();
    draw_rect(list, (Rect){10.2F, 20.2F, 30, 40}, RED);
    paint(screen);
    assert_float_equal(ink(screen), 1200, 0.01);
    assert_int_equal(pixel(screen, 10, 20), 0xFF0000);
    assert_int_equal(pixel(screen, 40, 20), 0xFFFFFF);
    begin();
    draw_disc(list, (Vec){100, 100}, 40, RED);
    paint(screen);
    assert_float_equal(ink(screen), PI * 1600, 15);
    begin();
    draw_polygon(list, (Vec[]){{10, 10}, {110, 10}, {10, 90}}, 3, RED);
    paint(screen);
    assert_float_equal(ink(screen), 4000, 15);
    begin();
    draw_round(list, (Rect){10, 10, 200, 100}, 10, RED);
    paint(screen);
    assert_float_equal(ink(screen), 20000 - (4 - PI) * 100, 5);
    release(screen);
}

static void only_what_changed_is_repainted(void **state) {
    Screen *screen = NEW(Screen);
    for (int frame = 0; frame < 3; frame++) {
        begin();
        draw_text(list, (Font){FACE_BOLD, 22}, (Vec){100, 150}, "Unchanged", 9, COLOR_BLACK);
        draw_rect(list, (Rect){frame < 2 ? 36 : 44, 36, 8, 8}, RED);
        assert_int_equal(paint(screen), frame != 1);
    }
    assert_int_equal(screen->painter.damage.count, 1);
    assert_memory_equal(screen->painter.damage.items, (&(Box){32, 32, 64, 64}), sizeof(Box));
    release(screen);
}

static void draw_shape(uint64_t seed) {
    Random random = random_seeded(seed);
    float n[4];
    for (int i = 0; i < 4; i++)
        n[i] = (float)random_between(&random, -200, 1400) / 4;
    const Color color = (Color)random_next(&random) | (seed % 2 ? COLOR_BLACK : 0);
    const Rect rect = {n[0], n[1], n[2], n[3]};
    switch (random_below(&random, 6)) {
    case 0: draw_rect(list, rect, color); break;
    case 1: draw_round(list, rect, 12, color); break;
    case 2: draw_outline(list, rect, 8, 2, color); break;
    case 3: draw_disc(list, (Vec){n[0], n[1]}, n[2] / 4, color); break;
    case 4: draw_line(list, (Vec){n[0], n[1]}, (Vec){n[2], n[3]}, 3, color); break;
    default:
        draw_text(list, (Font){FACE_REGULAR, 18}, (Vec){n[0], n[1]}, "Qué tal", 8, color);
        break;
    }
}

static void repainting_the_changes_gives_the_same_picture_as_painting_all(void **state) {
    Screen *stepwise = NEW(Screen);
    Screen *whole = NEW(Screen);
    Random random = random_seeded(7);
    uint64_t seeds[SHAPES] = {0};
    for (int frame = 0; frame < 200; frame++) {
        seeds[random_below(&random, SHAPES)] = random_next(&random);
        begin();
        for (int i = 0; i < SHAPES; i++)
            draw_shape(seeds[i]);
        painter_forget(&whole->painter);
        paint(whole);
        paint(stepwise);
        assert_int_equal(memcmp(stepwise->pixels, whole->pixels, sizeof whole->pixels), 0);
    }
    release(stepwise);
    release(whole);
}

static void an_image_keeps_its_pixels_and_its_holes_at_any_size(void **state) {
    Color pixels[2 * 9];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = COLOR_BLACK | (Color)i;
    pixels[9 + 2] = 0;
    Screen *screen = NEW(Screen);
    for (int size = 1; size <= 2; size++) {
        begin();
        draw_image(list, (Rect){10, 10, (float)(9 * size), (float)(2 * size)},
                   &(Image){pixels, 9, 2});
        paint(screen);
        for (int i = 0; i < COUNT_OF(pixels); i++)
            assert_int_equal(pixel(screen, 10 + i % 9 * size, 10 + i / 9 * size),
                             i == 9 + 2 ? 0xFFFFFF : i);
    }
    release(screen);
}

static void numbers_that_are_no_place_draw_nothing(void **state) {
    Screen *screen = NEW(Screen);
    begin();
    draw_rect(list, (Rect){NAN, 0, 10, 10}, RED);
    draw_round(list, (Rect){1e30F, 1e30F, 10, 10}, 4, RED);
    draw_disc(list, (Vec){INFINITY, 5}, 3, RED);
    draw_text(list, (Font){FACE_MONO, 14}, (Vec){-1e30F, NAN}, "x", 1, RED);
    paint(screen);
    assert_float_equal(ink(screen), 0, 0.01);
    release(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_area),
        cmocka_unit_test(only_what_changed_is_repainted),
        cmocka_unit_test(repainting_the_changes_gives_the_same_picture_as_painting_all),
        cmocka_unit_test(an_image_keeps_its_pixels_and_its_holes_at_any_size),
        cmocka_unit_test(numbers_that_are_no_place_draw_nothing),
    };
    fonts = fonts_create(NULL);
    list = draw_list_create(fonts);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    draw_list_destroy(list);
    fonts_destroy(fonts);
    return failures;
}
