#include "base/json.h"

#include "base/format.h"
#include "base/str.h"
#include "base/text.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static void fail_at(const char *text, const char *position, const char *problem, Error *error) {
    Line line = {.chars = text, .length = 0, .number = 1};
    for (const char *at = text; at < position; at++)
        if (*at == '\n')
            line = (Line){.chars = at + 1, .length = 0, .number = line.number + 1};
    error_at_column(error, line.number, line_column(&line, position), "%s", problem);
}

/* cJSON would end a string at this escape, and drop the rest without a word. */
static const char *find_escaped_nul(const char *text, size_t length) {
    static const char ESCAPE[] = "\\u0000";
    for (size_t at = 0; at + sizeof ESCAPE - 1 <= length; at += text[at] == '\\' ? 2 : 1)
        if (text[at] == '\\' && memcmp(text + at, ESCAPE, sizeof ESCAPE - 1) == 0)
            return text + at;
    return NULL;
}

/* cJSON takes many times the text's memory for each value, so they are counted before it is asked.
 * Every value follows a comma or an opening bracket that is outside a string. */
bool json_check_size(const char *text, size_t length, Error *error) {
    if (length <= JSON_MAX_VALUES)
        return true;
    size_t values = 0;
    bool in_string = false;
    for (size_t at = 0; at < length && values <= JSON_MAX_VALUES; at += text[at] == '\\' ? 2 : 1) {
        in_string ^= text[at] == '"';
        values += !in_string && (text[at] == ',' || text[at] == '[' || text[at] == '{');
    }
    return values <= JSON_MAX_VALUES || error_set(error, "it has more than the limit of %s values",
                                                  format_count(JSON_MAX_VALUES).text);
}

cJSON *json_parse(const char *text, size_t length, Error *error) {
    if (!json_check_size(text, length, error))
        return NULL;
    if (!utf8_valid(text, length) || memchr(text, '\0', length)) {
        error_set(error, "this is not JSON text");
        return NULL;
    }
    const char *nul = find_escaped_nul(text, length);
    const char *end = text;
    if (nul) {
        fail_at(text, nul, "text cannot hold a NUL character", error);
        return NULL;
    }
    cJSON *json = cJSON_ParseWithLengthOpts(text, length, &end, false);
    if (!json) {
        fail_at(text, end, "the JSON is damaged or cut short here", error);
        return NULL;
    }
    while (end < text + length && strchr(" \t\r\n", *end))
        end++;
    if (end == text + length)
        return json;
    cJSON_Delete(json);
    fail_at(text, end, "there is more text after the end of the JSON", error);
    return NULL;
}

char *json_print(const cJSON *json, bool indented) {
    char *text = memory_or_give_up(indented ? cJSON_Print(json) : cJSON_PrintUnformatted(json));
    const size_t length = strlen(text);
    text = memory_resize(text, length + 2, 1);
    text[length] = '\n';
    text[length + 1] = '\0';
    return text;
}

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

static bool wrong(const cJSON *item, const char *what, const char *expected, Error *error) {
    if (item)
        error_set(error, "\"%s\" should be %s", what, expected);
    else
        error_set(error, "\"%s\" is missing", what);
    return false;
}

bool json_has(const cJSON *object, const char *key) {
    const cJSON *item = member(object, key);
    return item && !cJSON_IsNull(item);
}

static bool as_i64(const cJSON *item, const char *what, int64_t low, int64_t high, int64_t *value,
                   Error *error) {
    if (!cJSON_IsNumber(item) || floor(item->valuedouble) != item->valuedouble)
        return wrong(item, what, "a whole number", error);
    low = MAX(low, -JSON_MAX_INT);
    high = MIN(high, JSON_MAX_INT);
    if (item->valuedouble < (double)low || item->valuedouble > (double)high)
        return error_set(error, "\"%s\" is %.15g, but must be from %" PRId64 " to %" PRId64, what,
                         item->valuedouble, low, high);
    *value = (int64_t)item->valuedouble;
    return true;
}

bool json_as_int(const cJSON *item, const char *what, int low, int high, int *value, Error *error) {
    int64_t wide = 0;
    if (!as_i64(item, what, low, high, &wide, error))
        return false;
    *value = (int)wide;
    return true;
}

static bool check_array(const cJSON *item, const char *what, int fewest, int most, Error *error) {
    if (!cJSON_IsArray(item))
        return wrong(item, what, "a list", error);
    const int count = cJSON_GetArraySize(item);
    if (count >= fewest && count <= most)
        return true;
    if (fewest == most)
        return error_set(error, "\"%s\" has %d items, but must have %d", what, count, most);
    return error_set(error, "\"%s\" has %d items, but must have from %d to %d", what, count, fewest,
                     most);
}

bool json_as_ints(const cJSON *item, const char *what, int low, int high, int *values, int count,
                  Error *error) {
    if (!check_array(item, what, count, count, error))
        return false;
    int checked = 0;
    for (const cJSON *number = item->child; number; number = number->next)
        if (!json_as_int(number, what, low, high, &checked, error))
            return false;
    for (const cJSON *number = item->child; number; number = number->next)
        *values++ = (int)number->valuedouble;
    return true;
}

bool json_as_string(const cJSON *item, const char *what, size_t longest, const char **value,
                    Error *error) {
    if (!cJSON_IsString(item))
        return wrong(item, what, "text", error);
    if (strlen(item->valuestring) > longest)
        return error_set(error, "\"%s\" is longer than %zu bytes", what, longest);
    *value = item->valuestring;
    return true;
}

bool json_get_int(const cJSON *object, const char *key, int low, int high, int *value,
                  Error *error) {
    return json_as_int(member(object, key), key, low, high, value, error);
}

bool json_get_i64(const cJSON *object, const char *key, int64_t low, int64_t high, int64_t *value,
                  Error *error) {
    return as_i64(member(object, key), key, low, high, value, error);
}

bool json_get_u64(const cJSON *object, const char *key, uint64_t *value, Error *error) {
    const cJSON *item = member(object, key);
    if (cJSON_IsString(item) && string_to_u64(item->valuestring, strlen(item->valuestring), value))
        return true;
    return wrong(item, key, "a 64-bit number in quotes", error);
}

bool json_get_bool(const cJSON *object, const char *key, bool *value, Error *error) {
    const cJSON *item = member(object, key);
    if (!cJSON_IsBool(item))
        return wrong(item, key, "true or false", error);
    *value = cJSON_IsTrue(item);
    return true;
}

bool json_get_string(const cJSON *object, const char *key, size_t longest, const char **value,
                     Error *error) {
    return json_as_string(member(object, key), key, longest, value, error);
}

bool json_get_object(const cJSON *object, const char *key, const cJSON **value, Error *error) {
    const cJSON *item = member(object, key);
    if (!cJSON_IsObject(item))
        return wrong(item, key, "an object", error);
    *value = item;
    return true;
}

bool json_get_array(const cJSON *object, const char *key, int fewest, int most, const cJSON **value,
                    Error *error) {
    const cJSON *item = member(object, key);
    if (!check_array(item, key, fewest, most, error))
        return false;
    *value = item;
    return true;
}

bool json_get_choice(const cJSON *object, const char *key, const char *const *names, int count,
                     int *value, Error *error) {
    const char *name = "";
    if (!json_get_string(object, key, SIZE_MAX, &name, error))
        return false;
    const int index = string_index(name, names, count);
    if (index < 0)
        return error_set(error, "\"%s\" cannot be \"%.40s\"", key, name);
    *value = index;
    return true;
}

bool json_get_ints(const cJSON *object, const char *key, int low, int high, int *values, int count,
                   Error *error) {
    return json_as_ints(member(object, key), key, low, high, values, count, error);
}

void json_add_int(cJSON *object, const char *key, int64_t value) {
    cJSON_AddNumberToObject(object, key, (double)value);
}

void json_add_u64(cJSON *object, const char *key, uint64_t value) {
    char digits[sizeof "18446744073709551615"];
    snprintf(digits, sizeof digits, "%" PRIu64, value);
    cJSON_AddStringToObject(object, key, digits);
}

void json_add_bool(cJSON *object, const char *key, bool value) {
    cJSON_AddBoolToObject(object, key, value);
}

void json_add_string(cJSON *object, const char *key, const char *value) {
    cJSON *item = cJSON_AddStringToObject(object, key, value);
    if (item && !utf8_valid(value, strlen(value)))
        utf8_mend(item->valuestring);
}

void json_add_ints(cJSON *object, const char *key, const int *values, int count) {
    cJSON_AddItemToObject(object, key,
                          count > 0 ? cJSON_CreateIntArray(values, count) : cJSON_CreateArray());
}

void json_put(cJSON *object, const char *key, cJSON *item) {
    cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    cJSON_AddItemToObject(object, key, item);
}
