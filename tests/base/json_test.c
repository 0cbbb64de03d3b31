#include "support/test.h"

#include <stdlib.h>

static cJSON *parsed(const char *text) {
    Error error;
    cJSON *json = json_parse(text, strlen(text), &error);
    assert_ok(json != NULL, &error);
    return json;
}

static Error parse_error(const char *text) {
    Error error;
    assert_null(json_parse(text, strlen(text), &error));
    return error;
}

static void damage_is_reported_with_its_place(void **state) {
    const Error error = parse_error("{\n \"é\": oops}");
    assert_int_equal(error.line, 2);
    assert_int_equal(error.column, 7);
    assert_contains(parse_error("").message, "cut short");
    assert_contains(parse_error("{\"a\": [1,").message, "cut short");
    assert_contains(parse_error("{} {}").message, "more text after");
    assert_contains(parse_error("\"\xFF\"").message, "not JSON text");
}

static void an_escaped_nul_cannot_cut_a_string_short(void **state) {
    assert_contains(parse_error("[\"ab\\u0000cd\"]").message, "NUL");
    cJSON *json = parsed("[\"ab\\\\u0000cd\"]");
    assert_string_equal(json->child->valuestring, "ab\\u0000cd");
    cJSON_Delete(json);
}

static void a_number_must_be_whole_and_in_range(void **state) {
    cJSON *json = parsed(
        "{\"ok\":3, \"half\":2.5, \"big\":11, \"huge\":1e999, \"word\":\"3\", \"none\":null}");
    const char *const cases[][2] = {
        {"half", "whole number"}, {"big", "\"big\" is 11, but must be from 0 to 10"},
        {"huge", "from 0 to 10"}, {"word", "whole number"},
        {"none", "whole number"}, {"OK", "\"OK\" is missing"}};
    int value = -1;
    Error error;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(json_get_int(json, cases[i][0], 0, 10, &value, &error));
        assert_contains(error.message, cases[i][1]);
    }
    assert_int_equal(value, -1);
    assert_true(json_get_int(json, "ok", 3, 3, &value, &error) && value == 3);
    assert_false(json_has(json, "none"));
    cJSON_Delete(json);
}

static void lists_texts_and_choices_are_checked(void **state) {
    cJSON *json = parsed("{\"pair\":[1,9], \"way\":\"east\"}");
    const char *const ways[] = {"north", "east"};
    const char *text = NULL;
    const cJSON *item = NULL;
    int values[3] = {0};
    int way = 0;
    bool flag = false;
    assert_false(json_get_ints(json, "pair", 0, 9, values, 3, NULL));
    assert_false(json_get_ints(json, "pair", 0, 8, values, 2, NULL));
    assert_int_equal(values[0], 0);
    assert_true(json_get_ints(json, "pair", 0, 9, values, 2, NULL) && values[1] == 9);
    assert_false(json_get_string(json, "way", 3, &text, NULL));
    assert_false(json_get_choice(json, "way", ways, 1, &way, NULL));
    assert_true(json_get_choice(json, "way", ways, 2, &way, NULL) && way == 1);
    assert_false(json_get_object(json, "pair", &item, NULL));
    assert_false(json_get_bool(json, "way", &flag, NULL));
    cJSON_Delete(json);
}

static void what_is_written_reads_back_exactly(void **state) {
    cJSON *json = cJSON_CreateObject();
    json_add_int(json, "most", JSON_MAX_INT);
    json_add_u64(json, "seed", UINT64_MAX);
    json_add_string(json, "name", "\"é\n\xFF");
    json_add_ints(json, "none", NULL, 0);
    json_add_bool(json, "flag", false);
    json_put(json, "flag", cJSON_CreateTrue());
    const char *text = keep_until_exit(json_print(json, false));
    cJSON_Delete(json);
    assert_string_equal(
        text, "{\"most\":999999999999999,\"seed\":\"18446744073709551615\",\"name\":\"\\\"é\\n?\","
              "\"none\":[],\"flag\":true}\n");
    json = parsed(text);
    int64_t most = 0;
    uint64_t seed = 0;
    assert_true(json_get_i64(json, "most", 0, INT64_MAX, &most, NULL) && most == JSON_MAX_INT);
    assert_true(json_get_u64(json, "seed", &seed, NULL) && seed == UINT64_MAX);
    assert_false(json_get_u64(json, "most", &seed, NULL));
    cJSON_Delete(json);
}

static void too_many_values_are_refused_before_they_are_parsed(void **state) {
    Error error;
    const size_t length = (size_t)JSON_MAX_VALUES + 3;
    char *text = keep_until_exit(malloc(length));
    memset(text, ',', length);
    text[0] = '[';
    assert_null(json_parse(text, length, &error));
    assert_contains(error.message, "3,000,000 values");
    text[0] = text[length - 1] = '"';
    assert_true(json_check_size(text, length, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_is_reported_with_its_place),
        cmocka_unit_test(an_escaped_nul_cannot_cut_a_string_short),
        cmocka_unit_test(a_number_must_be_whole_and_in_range),
        cmocka_unit_test(lists_texts_and_choices_are_checked),
        cmocka_unit_test(what_is_written_reads_back_exactly),
        cmocka_unit_test(too_many_values_are_refused_before_they_are_parsed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
