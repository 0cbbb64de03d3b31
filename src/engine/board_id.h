/* Reading a leader board's id back, from the left. Each takes what it finds off `rest`, and leaves
 * `rest` alone if that is not there. */
#pragma once

#include "base/common.h"

/* The text, if a dash or the end follows it. */
bool board_id_take(const char **rest, const char *text);

/* The text and then a number: "x" and 19 from "x19-fog". */
bool board_id_take_number(const char **rest, const char *before, int *number);

/* A dash and then one of `count` names. Returns its position, or `otherwise`. */
int board_id_take_name(const char **rest, const char *const *names, int count, int otherwise);
