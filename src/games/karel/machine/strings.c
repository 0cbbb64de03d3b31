#include "games/karel/machine/strings.h"

#include "base/utf8.h"
#include "games/karel/machine/bytecode.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 10,
    SURROGATES = 1 << SURROGATE_BITS,
    PLANE = 0x10000,
};

int64_t units_compare(Units a, Units b) {
    for (int64_t i = 0; i < a.length && i < b.length; i++)
        if (a.items[i] != b.items[i])
            return (int64_t)a.items[i] - b.items[i];
    return a.length - b.length;
}

bool units_start_with(Units units, Units prefix) {
    return prefix.length <= units.length &&
           units_compare(units_part(units, 0, prefix.length), prefix) == 0;
}

bool units_end_with(Units units, Units suffix) {
    return suffix.length <= units.length &&
           units_compare(units_part(units, units.length - suffix.length, units.length), suffix) ==
               0;
}

/* By a rolling hash, so that no pair of strings takes longer than their lengths. */
int64_t units_find(NativeCall *call, Units units, Units part, int64_t from, bool last) {
    const uint64_t base = 1000003;
    const uint64_t modulus = 4294967291U;
    if (part.length > units.length - from)
        return -1;
    if (part.length == 0)
        return last ? units.length : from;
    uint64_t wanted = 0;
    uint64_t hash = 0;
    uint64_t weight = 1;
    for (int64_t i = 0; i < part.length; i++) {
        wanted = (wanted * base + part.items[i]) % modulus;
        weight = weight * base % modulus;
    }
    const int64_t count = units.length - from;
    const int64_t step = last ? -1 : 1;
    const uint32_t *first = last ? units.items + units.length - 1 : units.items + from;
    if (last)
        wanted = 0;
    for (int64_t i = part.length - 1; last && i >= 0; i--)
        wanted = (wanted * base + part.items[i]) % modulus;
    int64_t found = -1;
    int64_t seen = 0;
    for (; seen < count && found < 0; seen++) {
        const uint64_t dropped =
            seen >= part.length ? first[(seen - part.length) * step] * weight % modulus : 0;
        hash = (hash * base + first[seen * step] + modulus - dropped) % modulus;
        const int64_t at = last ? units.length - 1 - seen : from + seen + 1 - part.length;
        if (seen + 1 >= part.length && hash == wanted &&
            units_start_with(units_part(units, at, units.length), part))
            found = at;
    }
    native_charge(call, (uint64_t)seen * sizeof(Value));
    return found;
}

uint32_t unit_upper(uint32_t unit) {
    static const uint32_t distances[] = {
        0x20, 1, 0x50}; /* from capitals, in the scripts that utf8_lower knows */
    for (int i = 0; i < COUNT_OF(distances); i++)
        if (unit > distances[i] && utf8_lower(unit - distances[i]) == unit)
            return unit - distances[i];
    return unit;
}

bool unit_is_letter(uint32_t unit) {
    const uint32_t sharp_s = 0xDF;
    const uint32_t scripts = 0x370;
    const uint32_t signs = 0x2000;
    const uint32_t kana = 0x3040;
    if (utf8_lower(unit) != unit || unit_upper(unit) != unit || unit == sharp_s)
        return true;
    return (unit >= scripts && unit < signs) || (unit >= kana && unit < HIGH_SURROGATE);
}

void units_write(Units units, size_t enough, Buffer *out) {
    for (int64_t i = 0; i < units.length && out->length < enough; i++) {
        uint32_t unit = units.items[i];
        if (unit - HIGH_SURROGATE < SURROGATES && i + 1 < units.length &&
            units.items[i + 1] - LOW_SURROGATE < SURROGATES)
            unit = PLANE + ((unit - HIGH_SURROGATE) << SURROGATE_BITS) +
                   (units.items[++i] - LOW_SURROGATE);
        buffer_add_codepoint(out, unit - HIGH_SURROGATE < 2 * SURROGATES ? '?' : unit);
    }
}

void units_write_quoted(Units units, char quote, size_t enough, Buffer *out) {
    const uint32_t delete = 0x7F;
    buffer_add_char(out, quote);
    for (int64_t i = 0; i < units.length && out->length < enough; i++) {
        const uint32_t unit = units.items[i];
        const bool pair = unit - HIGH_SURROGATE < SURROGATES && i + 1 < units.length;
        if (unit == (uint32_t)quote || unit == '\\')
            buffer_printf(out, "\\%c", (char)unit);
        else if (unit == '\n' || unit == '\t' || unit == '\r')
            buffer_add(out, unit == '\n' ? "\\n" : unit == '\t' ? "\\t" : "\\r");
        else if (unit < ' ' || (unit >= delete &&unit <= CODEPOINT_NO_BREAK_SPACE))
            buffer_printf(out, "\\x%02x", unit);
        else
            units_write(units_part(units, i, i + 1 + pair), SIZE_MAX, out);
        i += pair;
    }
    buffer_add_char(out, quote);
}

size_t unit_split(uint32_t codepoint, uint32_t out[2]) {
    out[0] = codepoint;
    if (codepoint < PLANE)
        return 1;
    out[0] = HIGH_SURROGATE + ((codepoint - PLANE) >> SURROGATE_BITS);
    out[1] = LOW_SURROGATE + (codepoint - PLANE) % SURROGATES;
    return 2;
}

static uint32_t *append(uint32_t *to, Units units) {
    if (units.length)
        memcpy(to, units.items, (size_t)units.length * sizeof *to);
    return to + units.length;
}

bool strings_return_joined(NativeCall *call, Units first, Units second) {
    Value result;
    Object *string = native_allocate(call, VALUE_STRING, first.length + second.length, &result);
    if (!string)
        return false;
    append(append(object_units(string), first), second);
    return native_return(call, result);
}

bool strings_return_repeated(NativeCall *call, Units units, int64_t times) {
    Value result;
    times = units.length ? CLAMP(times, 0, MACHINE_MAX_DATA) : 0;
    Object *string = native_allocate(call, VALUE_STRING, units.length * times, &result);
    if (!string)
        return false;
    for (uint32_t *to = object_units(string); times > 0; times--)
        to = append(to, units);
    return native_return(call, result);
}

/* Counts the places where `old` is and, unless `to` is NULL, writes the string with each replaced.
 */
static int64_t replace(NativeCall *call, Units units, Units old, Units replacement, uint32_t *to) {
    int64_t count = 0;
    int64_t copied = 0;
    for (int64_t at = 0; (at = units_find(call, units, old, at, false)) >= 0;
         at += MAX(old.length, 1)) {
        if (to)
            to = append(append(to, units_part(units, copied, at)), replacement);
        copied = at + old.length;
        count++;
    }
    if (to)
        append(to, units_part(units, copied, units.length));
    return count;
}

bool strings_return_replaced(NativeCall *call, Units units, Units old, Units replacement) {
    Value result;
    const int64_t count = replace(call, units, old, replacement, NULL);
    Object *string = native_allocate(
        call, VALUE_STRING, units.length + count * (replacement.length - old.length), &result);
    if (!string)
        return false;
    replace(call, units, old, replacement, object_units(string));
    return native_return(call, result);
}

static int64_t decode(const char *text, size_t length, bool utf16, uint32_t *to) {
    size_t count = 0;
    for (size_t at = 0; at < length;) {
        uint32_t units[2] = {utf8_next(text, length, &at)};
        const size_t size = utf16 ? unit_split(units[0], units) : 1;
        if (to)
            memcpy(to + count, units, size * sizeof *to);
        count += size;
    }
    return (int64_t)count;
}

bool strings_make(NativeCall *call, const char *text, size_t length, Value *string) {
    const bool utf16 = native_program(call)->runtime->utf16_strings;
    Object *object = native_allocate(call, VALUE_STRING, decode(text, length, utf16, NULL), string);
    if (object)
        decode(text, length, utf16, object_units(object));
    return object != NULL;
}

bool strings_return_buffer(NativeCall *call, Buffer *text) {
    const bool made = strings_make(call, buffer_text(text), text->length, &call->arguments[0]);
    buffer_free(text);
    return made;
}

RealDigits real_digits(Value real) {
    const double magnitude = fabs(real.real);
    const bool single = real.tag == VALUE_FLOAT;
    char text[REAL_DIGITS_SIZE];
    /* Any shorter form of a normal number shows as trailing zeros at the precision that its type
     * always keeps. */
    const int first = magnitude < (single ? (double)FLT_MIN : DBL_MIN) ? 1
                      : single                                         ? FLT_DIG
                                                                       : DBL_DIG;
    for (int digits = first; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*e", digits - 1, magnitude);
        if ((single ? (double)strtof(text, NULL) : strtod(text, NULL)) == magnitude)
            break;
    }
    RealDigits result = {.digits = {0}};
    size_t count = 0;
    const char *at = text;
    for (; *at && *at != 'e'; at++)
        if (*at != '.')
            result.digits[count++] = *at;
    while (count > 1 && result.digits[count - 1] == '0')
        result.digits[--count] = '\0';
    result.exponent = *at ? (int)strtol(at + 1, NULL, DECIMAL) : 0;
    return result;
}

void real_digits_write(const RealDigits *real, Buffer *out) {
    const int count = (int)strlen(real->digits);
    const int whole = real->exponent + 1;
    for (int i = MIN(whole - 1, 0); i < MAX(count, whole + 1); i++) {
        if (i == whole)
            buffer_add_char(out, '.');
        buffer_add_bytes(out, i >= 0 && i < count ? &real->digits[i] : "0", 1);
    }
}
