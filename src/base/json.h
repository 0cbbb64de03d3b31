/* Checked reading and writing on top of cJSON. Every getter checks presence, type and range, and
 * its error names the key; the output is untouched on failure, so getters chain with &&. Strings
 * and nodes point into the document. */
#pragma once

#include "base/error.h"

#include <cjson/cJSON.h>

/* The largest whole number that survives JSON; json_add_u64 stores larger ones as strings. It is a
 * macro because it is too large for an enum and stands in static tables. */
#define JSON_MAX_INT INT64_C(999999999999999)

/* A parsed value takes some 80 bytes however short its text, so a document's size alone does not
 * bound its memory. */
enum { JSON_MAX_VALUES = 3000000 };
bool json_check_size(const char *text, size_t length, Error *error);

/* Parses UTF-8 that holds one value and nothing after it. Release it with cJSON_Delete. */
cJSON *json_parse(const char *text, size_t length, Error *error);

/* The document as text with a final newline, which the caller frees. Never NULL. */
char *json_print(const cJSON *json, bool indented);

bool json_has(const cJSON *object, const char *key); /* present and not null */

bool json_get_int(const cJSON *object, const char *key, int low, int high, int *value,
                  Error *error);
bool json_get_i64(const cJSON *object, const char *key, int64_t low, int64_t high, int64_t *value,
                  Error *error);
bool json_get_u64(const cJSON *object, const char *key, uint64_t *value, Error *error);
bool json_get_bool(const cJSON *object, const char *key, bool *value, Error *error);
bool json_get_string(const cJSON *object, const char *key, size_t longest, const char **value,
                     Error *error);
bool json_get_object(const cJSON *object, const char *key, const cJSON **value, Error *error);
bool json_get_array(const cJSON *object, const char *key, int fewest, int most, const cJSON **value,
                    Error *error);

/* A string that is one of `count` names; gives its position. */
bool json_get_choice(const cJSON *object, const char *key, const char *const *names, int count,
                     int *value, Error *error);

/* An array of exactly `count` whole numbers. */
bool json_get_ints(const cJSON *object, const char *key, int low, int high, int *values, int count,
                   Error *error);

/* The same checks for an array's items. `what` names the item in the error. */
bool json_as_int(const cJSON *item, const char *what, int low, int high, int *value, Error *error);
bool json_as_ints(const cJSON *item, const char *what, int low, int high, int *values, int count,
                  Error *error);
bool json_as_string(const cJSON *item, const char *what, size_t longest, const char **value,
                    Error *error);

void json_add_int(cJSON *object, const char *key, int64_t value);
void json_add_u64(cJSON *object, const char *key, uint64_t value);
void json_add_bool(cJSON *object, const char *key, bool value);
void json_add_ints(cJSON *object, const char *key, const int *values, int count);

/* Malformed UTF-8 is mended. */
void json_add_string(cJSON *object, const char *key, const char *value);

/* Adds `item` under `key`, in place of any that was there. The object takes it over. */
void json_put(cJSON *object, const char *key, cJSON *item);
