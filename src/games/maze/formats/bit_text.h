/* Arrays of bits as JSON strings: six bits to a character of the Base64 alphabet, lowest first,
 * with no padding. */
#pragma once

#include "base/json.h"
#include "games/maze/rules/walk.h"

void maze_json_add_bits(cJSON *object, const char *key, const uint8_t *bits, size_t count);

/* The string must hold exactly `count` bits. Returns them as from bits_new, or NULL. */
uint8_t *maze_json_get_bits(const cJSON *object, const char *key, size_t count, Error *error);

/* Times in order, as 32 bits each. The string must hold exactly `count`. The caller frees the list
 * either way. */
void maze_json_add_times(cJSON *object, const char *key, const TimeList *times);
bool maze_json_get_times(const cJSON *object, const char *key, size_t count, TimeList *times,
                         Error *error);

/* A route's moves in two bits each, or four if it is wide. What is read holds only the side by
 * which each move leaves its cell. The caller frees it either way. */
void maze_json_add_moves(cJSON *object, const char *key, const MazeRoute *route);
bool maze_json_get_moves(const cJSON *object, const char *key, size_t count, bool wide,
                         MazeRoute *route, Error *error);
