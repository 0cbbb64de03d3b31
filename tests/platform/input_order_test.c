#include "base/buffer.h"
#include "platform/input_order.h"
#include "support/test.h"

/* A capital is a key, a small letter text, "-" the end of a composition and "~" its start. */
static const char *reordered(const char *events) {
    for (; *events; events++) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT, .text = {*events}}};
        if (*events == '-' || *events == '~')
            event = (SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = {*events == '~'}}};
        else if (*events <= 'Z')
            event = (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = *events}}};
        SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
    }
    Buffer seen = {0};
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1) {
        if (input_order_postpone(&event))
            continue;
        buffer_add_char(&seen, event.type == SDL_KEYDOWN     ? (char)event.key.keysym.sym
                               : event.type == SDL_TEXTINPUT ? event.text.text[0]
                               : event.edit.text[0]          ? '~'
                                                             : '-');
    }
    return keep_until_exit(buffer_take(&seen));
}

/* The orders were recorded from ibus-hangul. */
static void confirmed_text_comes_before_the_key_that_confirmed_it(void **state) {
    if (strcmp(SDL_GetPlatform(), "Linux") != 0)
        skip();
    assert_string_equal(reordered("~Ss-h--~"), "~-hSs--~");
    assert_string_equal(reordered("~E-h--Aa"), "~-hE--Aa");
}

static void other_typing_keeps_its_order(void **state) {
    assert_string_equal(reordered("Aa--Bb--"), "Aa--Bb--");
    assert_string_equal(reordered("L-~-h"), "L-~-h");
    assert_string_equal(reordered("AaBb"), "AaBb");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(confirmed_text_comes_before_the_key_that_confirmed_it),
        cmocka_unit_test(other_typing_keeps_its_order),
    };
    SDL_Init(SDL_INIT_EVENTS);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
