#include "games/tetris/fumen/fumen.h"
#include "games/tetris/rules_helpers.h"
#include "support/command.h"

static const char TWO_ROWS[] = "v115@RhD8AeE8zhAeR4wwRpJeAgH";
static const char TWO_BRICKS[] = "v115@vhBVQJZkB";
static const char QUEUE[] = "v115@vhAAgWYAFLDmClcJSAVDVSAVG88AYe88A52jFD";

static Fumen read_code(const char *code) {
    Error error;
    Fumen fumen;
    assert_ok(fumen_read(code, &fumen, &error), &error);
    return fumen;
}

static const char *pages_of(const char *code) {
    const Outcome outcome = quadrille("tetris", "fumen", code, "--json");
    assert_string_equal(outcome.err, "");
    return json_text_at(outcome.out, "pages");
}

static void known_codes_are_read_and_written_back(void **state) {
    const char *const cases[][2] = {
        {"v115@vhAAgH", "[{\"well\":[],\"comment\":\"\"}]"},
        {TWO_ROWS, "[{\"well\":[\"XXXX.XXXXX\",\"IIII.SSTOO\"],\"comment\":\"\"}]"},
        {TWO_BRICKS, "[{\"well\":[],\"comment\":\"\"},"
                     "{\"well\":[\"....T.....\",\"...TTT....\"],\"comment\":\"\"}]"},
        {QUEUE, "[{\"well\":[],\"comment\":\"#Q=[I](T)OSZ\"}]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fumen fumen = read_code(cases[i][0]);
        assert_string_equal(pages_of(cases[i][0]), cases[i][1]);
        assert_string_equal(keep_until_exit(fumen_write(&fumen)), cases[i][0]);
        fumen_free(&fumen);
    }
    Fumen fumen = read_code(TWO_BRICKS);
    assert_string_equal(tetris_test_cells(&fumen.items[1].brick), "0,16 0,17 0,18 0,19");
    fumen_free(&fumen);
}

static void a_code_is_found_however_it_was_pasted(void **state) {
    const char *const forms[] = {
        "https://example.org/fumen/?v115@RhD8AeE8zhAeR4wwRpJeAgH",
        "https://example.org/#?d=v115@RhD8AeE8?zhAeR4wwRpJeAgH&lng=en",
        "https://example.org/?d=m115%40RhD8AeE8%3FzhAeR4wwRpJeAgH#english.js",
        "  d115@RhD8AeE8zhAe\r\nR4wwRpJeAgH \n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_string_equal(pages_of(forms[i]), pages_of(TWO_ROWS));
    assert_string_equal(pages_of(scratch_file("opener.txt", forms[0])), pages_of(TWO_ROWS));
}

static void a_well_file_gives_its_code(void **state) {
    const Outcome outcome =
        quadrille_with_input("XXXX.XXXXX\nIIII.SSTOO\n", "tetris", "fumen", "--well", "-");
    assert_string_equal(outcome.out, format_label("%s\n", TWO_ROWS).text);
}

static void damage_is_named(void **state) {
    const char *const cases[][2] = {
        {"hello", "not a fumen"},
        {"v115@", "cut short in page 1"},
        {"v115@vhBVQJZk", "cut short in page 2"},
        {"v115@vhA*gH", "\"*\""},
        {"v115@AAAAAA", "no known kind"},
        {"v115@Aevh", "too many cells"},
        {"v115@vhABgH", "outside the well"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Outcome outcome = quadrille("tetris", "fumen", cases[i][0]);
        assert_int_equal(outcome.status, 2);
        assert_contains(outcome.err, cases[i][1]);
    }
}

static void many_pages_and_any_script_make_the_round_trip(void **state) {
    const TetrisSetup setup = tetris_test_setup(30, 10, "XXXX.XXXXX\n", NULL);
    const char comment[] = "開幕 100% é 🙂";
    Fumen fumen = {0};
    for (int i = 0; i < 150; i++)
        fumen_add_page(&fumen, &setup.well, NULL, i < 100 ? comment : "");
    Fumen back = read_code(keep_until_exit(fumen_write(&fumen)));
    assert_int_equal(back.count, 150);
    assert_string_equal(back.items[99].comment, comment);
    assert_string_equal(back.items[100].comment, "");
    assert_string_equal(tetris_well_row(&back.items[149].well, 19), "XXXX.XXXXX");
    fumen_free(&back);
    fumen_free(&fumen);
}

static void a_queue_is_a_comment(void **state) {
    FumenQueue queue;
    assert_true(fumen_queue_read("#Q=[I](T)OSZ;then anything", &queue));
    assert_int_equal(queue.hold, 'I');
    assert_string_equal(queue.bricks, "TOSZ");
    assert_string_equal(keep_until_exit(fumen_queue_write(&queue)), "#Q=[I](T)OSZ");
    assert_true(fumen_queue_read("#Q=[]()", &queue));
    assert_string_equal(keep_until_exit(fumen_queue_write(&queue)), "#Q=[]()");
    assert_false(fumen_queue_read("#Q=[I](", &queue));
    assert_false(fumen_queue_read("An opener", &queue));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_codes_are_read_and_written_back),
        cmocka_unit_test(a_code_is_found_however_it_was_pasted),
        cmocka_unit_test(a_well_file_gives_its_code),
        cmocka_unit_test(damage_is_named),
        cmocka_unit_test(many_pages_and_any_script_make_the_round_trip),
        cmocka_unit_test(a_queue_is_a_comment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
