/* Arrays of bits as JSON strings: six bits to a character of the Base64 alphabet, lowest first, with no padding. */
#pragma once

#include "base/json.h"

void maze_json_add_bits(cJSON *object, const char *key, const uint8_t *bits, size_t count);

/* The string must hold exactly `count` bits. Returns them as from bits_new, or NULL. */
uint8_t *maze_json_get_bits(const cJSON *object, const char *key, size_t count, Error *error);
