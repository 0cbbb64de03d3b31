#include "support/test.h"
#include "ui/theme.h"

static void contrast_is_measured_as_the_guidelines_define_it(void **state) {
    assert_float_equal(color_contrast(COLOR_BLACK, COLOR_WHITE), 21, 0.01);
    assert_float_equal(color_contrast(0xFF767676, COLOR_WHITE), 4.54, 0.01);
    assert_float_equal(color_contrast(0xFF0000FF, COLOR_WHITE), 8.59, 0.01);
}

static void every_ink_reads_on_every_ground_in_every_theme(void **state) {
    for (int id = 0; id < THEME_COUNT; id++) {
        const Theme *theme = theme_get((ThemeId)id);
        const Color inks[] = {theme->ink,     theme->muted,  theme->accent,
                              theme->good,    theme->bad,    theme->warning,
                              theme->keyword, theme->number, theme->string};
        const Color grounds[] = {theme->page, theme->panel, theme->sunken, theme->tint,
                                 theme->bad_tint};
        for (int ink = 0; ink < COUNT_OF(inks); ink++) {
            for (int ground = 0; ground < COUNT_OF(grounds); ground++) {
                const float contrast = color_contrast(inks[ink], grounds[ground]);
                if (contrast < 4.5F)
                    fail_msg("%s: ink %d on ground %d has %.2f", theme->name, ink, ground,
                             contrast);
            }
        }
        assert_true(color_contrast(theme->on_accent, theme->accent) >= 4.5F);
        assert_true(color_contrast(theme->ink, theme->trail) >= 4.5F); /* selected text */
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contrast_is_measured_as_the_guidelines_define_it),
        cmocka_unit_test(every_ink_reads_on_every_ground_in_every_theme),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
