#include "platform/synth.h"
#include "support/test.h"

#include <stdlib.h>

static void a_tone_has_its_length_pitch_and_volume_and_no_click(void **state) {
    size_t count = 0;
    int16_t *samples = synth_render(&(Sound){{{WAVE_SINE, 100, 500, 440, 440, 0.5F}}}, &count);
    int rises = 0;
    int peak = 0;
    for (size_t i = 1; i < count; i++) {
        rises += samples[i - 1] < 0 && samples[i] >= 0;
        peak = MAX(peak, abs(samples[i]));
    }
    assert_int_equal(count, 26460);
    assert_in_range(rises, 217, 220);
    assert_in_range(peak, 15500, 16384);
    assert_int_equal(samples[4410], 0);
    assert_int_equal(samples[count - 1], 0);
    free(samples);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tone_has_its_length_pitch_and_volume_and_no_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
