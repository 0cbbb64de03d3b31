#include "base/str.h"
#include "engine/save.h"
#include "support/test.h"

#include <string.h>

static void a_save_reads_back_and_can_be_peeked_at(void **state) {
    const char *path = scratch_path("пятница.quadrille");
    cJSON *document =
        save_wrap("maze", "80 × 50 \"game\"", cJSON_Parse("{\"game\":\"other\",\"steps\":3}"));
    Save save;
    Error error;
    Label game;
    Label progress;
    assert_ok(save_write(path, document, &error), &error);
    cJSON_Delete(document);
    assert_contains(file_text(path), "{\"format\":\"quadrille\",\"version\":1,\"game\":\"maze\",");
    assert_ok(save_read(path, &save, &error), &error);
    assert_string_equal(save.game, "maze");
    assert_string_equal(json_at(save.state, "steps"), "3");
    save_free(&save);
    assert_true(save_peek(path, &game, &progress));
    assert_string_equal(game.text, "maze");
    assert_string_equal(progress.text, "80 × 50 \"game\"");
}

static void a_bad_envelope_is_refused_with_its_cause(void **state) {
    const char *const cases[][2] = {
        {"", "empty"},
        {"{\"format\":\"quadrille\",\"ver", "cut short"},
        {"[]", "not a Quadrille save"},
        {"{\"format\":\"other\"}", "not a Quadrille save"},
        {"{\"format\":\"quadrille\",\"version\":0}", "\"version\" is 0"},
        {"{\"format\":\"quadrille\",\"version\":7}", "version 7, from a newer Quadrille"},
        {"{\"format\":\"quadrille\",\"version\":1}", "\"game\" is missing"},
        {"{\"format\":\"quadrille\",\"version\":1,\"game\":\"maze\",\"state\":3}",
         "\"state\" should be an object"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Save save;
        Error error;
        assert_false(save_read(scratch_file("bad.quadrille", cases[i][0]), &save, &error));
        assert_contains(error.message, cases[i][1]);
        assert_contains(error.file, "bad.quadrille");
    }
}

static void a_save_that_was_not_read_is_safe_to_release(void **state) {
    Save save = {.game = "left over"};
    assert_false(save_read(scratch_path("missing"), &save, NULL));
    assert_null(save.game);
    save_free(&save);
}

static void other_json_is_not_listed_as_a_save(void **state) {
    Label game;
    Label progress;
    assert_false(save_peek(scratch_file("other.json", "{\"game\":\"maze\"}"), &game, &progress));
    assert_false(save_peek(scratch_path("missing"), &game, &progress));
}

static Claim claim_of(const char *path, const char *content) {
    return save_claim(path, &(Text){keep_until_exit(string_copy(content)), strlen(content)});
}

static void a_save_is_known_by_its_name_or_format(void **state) {
    assert_int_equal(claim_of("a.QUADRILLE", "6 5"), CLAIM_BY_NAME);
    assert_int_equal(claim_of("a.py", "\n {\n \"format\" : \"quadrille\", \"ver"), CLAIM_BY_NAME);
    assert_int_equal(claim_of("game", "{\"form"), CLAIM_PERHAPS);
    assert_int_equal(claim_of("a.marks", "{\"format\": \"quadrille-marks\"}"), CLAIM_PERHAPS);
    assert_int_equal(claim_of("a.py", "print({\"format\": \"quadrille\"})"), CLAIM_NO);
    assert_int_equal(claim_of("a.txt", "{{1, 0}, {0, 1}}"), CLAIM_NO);
    assert_int_equal(claim_of("a.txt", "{"), CLAIM_NO);
    assert_int_equal(claim_of("a.txt", "6 5"), CLAIM_NO);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_reads_back_and_can_be_peeked_at),
        cmocka_unit_test(a_bad_envelope_is_refused_with_its_cause),
        cmocka_unit_test(a_save_that_was_not_read_is_safe_to_release),
        cmocka_unit_test(other_json_is_not_listed_as_a_save),
        cmocka_unit_test(a_save_is_known_by_its_name_or_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
