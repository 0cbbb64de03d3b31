#include "base/buffer.h"

#include "base/array.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

static void reserve(Buffer *buffer, size_t length) {
    buffer->chars = array_grow(buffer->chars, &buffer->capacity, length + 1, 1);
}

void buffer_splice(Buffer *buffer, size_t offset, size_t removed, const char *bytes,
                   size_t length) {
    const size_t tail = buffer->length - offset - removed;
    reserve(buffer, offset + length + tail);
    if (tail > 0)
        memmove(buffer->chars + offset + length, buffer->chars + offset + removed, tail);
    if (length > 0)
        memcpy(buffer->chars + offset, bytes, length);
    buffer->length = offset + length + tail;
    buffer->chars[buffer->length] = '\0';
}

void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length) {
    buffer_splice(buffer, buffer->length, 0, bytes, length);
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_char(Buffer *buffer, char character) {
    if (buffer->length + 1 >= buffer->capacity)
        reserve(buffer, buffer->length + 1);
    buffer->chars[buffer->length++] = character;
    buffer->chars[buffer->length] = '\0';
}

void buffer_add_codepoint(Buffer *buffer, uint32_t codepoint) {
    char bytes[UTF8_MAX_BYTES];
    buffer_add_bytes(buffer, bytes, utf8_encode(codepoint, bytes));
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, arguments);
    if (length >= 0) {
        reserve(buffer, buffer->length + (size_t)length);
        vsnprintf(buffer->chars + buffer->length, (size_t)length + 1, format, again);
        buffer->length += (size_t)length;
    }
    va_end(again);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->chars ? buffer->chars : "";
}

char *buffer_take(Buffer *buffer) {
    char *text = buffer->chars ? buffer->chars : memory_new(1, 1);
    *buffer = (Buffer){0};
    return text;
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
    if (buffer->chars)
        buffer->chars[0] = '\0';
}

void buffer_free(Buffer *buffer) {
    free(buffer->chars);
    *buffer = (Buffer){0};
}
