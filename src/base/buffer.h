/* A growable string, always NUL-terminated once it has content. A zeroed Buffer is empty;
 * buffer_free releases it. */
#pragma once

#include "base/memory.h"

#include <stdarg.h>

typedef struct {
    char *chars; /* NULL until something is added: read it through buffer_text */
    size_t length;
    size_t capacity;
} Buffer;

void buffer_add(Buffer *buffer, const char *text);
void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length);
void buffer_add_char(Buffer *buffer, char character);
void buffer_add_codepoint(Buffer *buffer, uint32_t codepoint);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Replaces `removed` bytes at `offset` with `length` others, which must not lie in the buffer. */
void buffer_splice(Buffer *buffer, size_t offset, size_t removed, const char *bytes, size_t length);

NEVER_NULL const char *buffer_text(const Buffer *buffer);

/* The caller frees the string; the buffer is left empty. */
NEVER_NULL char *buffer_take(Buffer *buffer);

void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);
