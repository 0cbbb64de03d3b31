/* Python's classes of characters, which its lexer and its library share. */
#pragma once

#include "base/common.h"

bool py_is_space(uint32_t codepoint);
bool py_ends_line(uint32_t codepoint);
bool py_starts_name(uint32_t codepoint);
bool py_continues_name(uint32_t codepoint);

/* The base that `b`, `o` or `x` stands for in a literal or a format. Any other letter gives 10. */
unsigned py_base_of(int letter);
