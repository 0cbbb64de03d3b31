#include "base/file.h"
#include "base/str.h"
#include "platform/picture.h"
#include "support/test.h"

static const char *const KINDS[] = {"png", "jpg", "gif", "bmp"};

static char *stripes(const char *kind, size_t *length) {
    const char *path = keep_until_exit(string_printf(FIXTURES "/pictures/stripes.%s", kind));
    assert_true(picture_recognize_file(path));
    return keep_until_exit(file_read(path, MIB, length, NULL));
}

/* Stripes of 8 x 8: black, white, #C03434 and #197849. */
static void every_kind_gives_the_same_greys_and_hues(void **state) {
    static const int GREYS[] = {0, 255, 94, 86};
    static const Hue HUES[] = {HUE_NONE, HUE_NONE, HUE_RED, HUE_GREEN};
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        size_t length;
        const char *bytes = stripes(KINDS[kind], &length);
        Picture picture;
        Error error;
        assert_ok(picture_decode(bytes, length, &picture, &error), &error);
        assert_true(picture.width == 32 && picture.height == 8);
        for (int i = 0; i < 32 * 8; i++) {
            assert_true(abs(picture.greys[i] - GREYS[i % 32 / 8]) <= 2);
            assert_int_equal(picture.hues[i], HUES[i % 32 / 8]);
        }
        picture_free(&picture);
    }
}

static void a_file_that_is_cut_short_is_refused(void **state) {
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        size_t length;
        const char *bytes = stripes(KINDS[kind], &length);
        Picture picture;
        Error error;
        for (size_t kept = 0; kept + 20 < length; kept++)
            assert_false(picture_decode(bytes, kept, &picture, &error));
        assert_contains(error.message, "cut short");
    }
}

static void a_picture_over_the_limit_is_refused_by_its_header(void **state) {
    size_t length;
    char *bytes = stripes("bmp", &length);
    Picture picture;
    Error error;
    bytes[19] = bytes[23] = 0x40;
    assert_false(picture_decode(bytes, length, &picture, &error));
    assert_contains(error.message, "16,416 x 16,392 pixels");
    assert_false(picture_recognize("BMX track\n#####\n", 16));
}

static void a_light_shape_on_nothing_stands_out(void **state) {
    Picture picture;
    Error error;
    assert_ok(picture_read_file(FIXTURES "/pictures/white-on-clear.png", &picture, &error), &error);
    assert_true(picture.greys[0] == 255 && picture.greys[1] == 0);
    picture_free(&picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_gives_the_same_greys_and_hues),
        cmocka_unit_test(a_file_that_is_cut_short_is_refused),
        cmocka_unit_test(a_picture_over_the_limit_is_refused_by_its_header),
        cmocka_unit_test(a_light_shape_on_nothing_stands_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
