#include "games/karel/machine/strings.h"

#include "base/utf8.h"
#include "games/karel/machine/bytecode.h"

#include <inttypes.h>
#include <string.h>
#include <unictype.h>

/* UTF-16 writes a character from FIRST_PAIRED on as two units. Each holds ten bits of its distance
 * from there, the high ones first. */
enum {
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 10,
    SURROGATES = 1 << SURROGATE_BITS,
    FIRST_PAIRED = 0x10000,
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
    const int64_t start = units.length - suffix.length;
    return start >= 0 && units_compare(units_part(units, start, units.length), suffix) == 0;
}

/* Rabin-Karp, so that no pair of strings takes longer than their lengths. A window as long as
 * `part` slides over the text, and its hash is a polynomial in `base`: one multiplication takes a
 * unit in, and another drops the oldest. Only equal hashes are compared in full. A search for the
 * last place reads both strings backward. */
int64_t units_find(NativeCall *call, Units units, Units part, int64_t from, bool last) {
    const uint64_t base = 1000003;
    const uint64_t modulus = 4294967291U; /* the largest prime of 32 bits */
    const int64_t count = units.length - from;
    if (part.length > count)
        return -1;
    if (part.length == 0)
        return last ? units.length : from;
    uint64_t wanted = 0;
    uint64_t oldest_weight = 1;
    for (int64_t i = 0; i < part.length; i++) {
        wanted = (wanted * base + part.items[last ? part.length - 1 - i : i]) % modulus;
        oldest_weight = oldest_weight * base % modulus;
    }
    const int64_t step = last ? -1 : 1;
    const uint32_t *first = units.items + (last ? units.length - 1 : from);
    uint64_t hash = 0;
    int64_t found = -1;
    int64_t seen = 0;
    for (; seen < count && found < 0; seen++) {
        const uint32_t oldest = seen >= part.length ? first[(seen - part.length) * step] : 0;
        const uint64_t dropped = oldest * oldest_weight % modulus;
        hash = (hash * base + first[seen * step] + modulus - dropped) % modulus;
        if (seen + 1 < part.length || hash != wanted)
            continue;
        const int64_t at = last ? units.length - 1 - seen : from + seen + 1 - part.length;
        if (units_start_with(units_part(units, at, units.length), part))
            found = at;
    }
    native_charge(call, (uint64_t)seen * sizeof(Value));
    return found;
}

/* `first` is HIGH_SURROGATE or LOW_SURROGATE. */
static bool is_surrogate(uint32_t unit, uint32_t first) {
    return unit >= first && unit < first + SURROGATES;
}

uint32_t units_next(Units units, bool utf16, int64_t *at) {
    const uint32_t unit = units.items[(*at)++];
    if (!utf16 || !is_surrogate(unit, HIGH_SURROGATE) || *at == units.length ||
        !is_surrogate(units.items[*at], LOW_SURROGATE))
        return unit;
    const uint32_t high_bits = unit - HIGH_SURROGATE;
    const uint32_t low_bits = units.items[(*at)++] - LOW_SURROGATE;
    return FIRST_PAIRED + (high_bits << SURROGATE_BITS) + low_bits;
}

size_t unit_split(uint32_t codepoint, uint32_t out[2]) {
    out[0] = codepoint;
    if (codepoint < FIRST_PAIRED)
        return 1;
    out[0] = HIGH_SURROGATE + ((codepoint - FIRST_PAIRED) >> SURROGATE_BITS);
    out[1] = LOW_SURROGATE + (codepoint - FIRST_PAIRED) % SURROGATES;
    return 2;
}

Units units_trim(Units units, bool (*is_blank)(uint32_t unit)) {
    while (units.length && is_blank(units.items[units.length - 1]))
        units.length--;
    while (units.length && is_blank(units.items[0]))
        units = units_part(units, 1, units.length);
    return units;
}

/* UTF-8 cannot hold half a pair. Java prints a question mark for one. */
static void write_character(uint32_t codepoint, Buffer *out) {
    const bool half =
        is_surrogate(codepoint, HIGH_SURROGATE) || is_surrogate(codepoint, LOW_SURROGATE);
    buffer_add_codepoint(out, half ? '?' : codepoint);
}

void units_write(Units units, size_t enough, Buffer *out) {
    for (int64_t at = 0; at < units.length && out->length < enough;)
        write_character(units_next(units, true, &at), out);
}

void units_write_digits(Units units, size_t enough, Buffer *out) {
    for (int64_t at = 0; at < units.length && out->length < enough; at++) {
        const int digit = uc_decimal_value(units.items[at]);
        write_character(digit >= 0 ? (uint32_t)('0' + digit) : units.items[at], out);
    }
}

bool unit_is_printable(uint32_t codepoint) {
    const uint32_t unseen = UC_CATEGORY_MASK_C | UC_CATEGORY_MASK_Z;
    return codepoint == ' ' || !uc_is_general_category_withtable(codepoint, unseen);
}

void unit_write_escaped(uint32_t codepoint, Buffer *out) {
    if (codepoint <= UINT8_MAX)
        buffer_printf(out, "\\x%02" PRIx32, codepoint);
    else if (codepoint <= UINT16_MAX)
        buffer_printf(out, "\\u%04" PRIx32, codepoint);
    else
        buffer_printf(out, "\\U%08" PRIx32, codepoint);
}

void units_write_quoted(Units units, char quote, size_t enough, Buffer *out) {
    buffer_add_char(out, quote);
    for (int64_t at = 0; at < units.length && out->length < enough;) {
        const uint32_t codepoint = units_next(units, true, &at);
        if (codepoint == (uint32_t)quote || codepoint == '\\')
            buffer_printf(out, "\\%c", (char)codepoint);
        else if (codepoint == '\n')
            buffer_add(out, "\\n");
        else if (codepoint == '\t')
            buffer_add(out, "\\t");
        else if (codepoint == '\r')
            buffer_add(out, "\\r");
        else if (unit_is_printable(codepoint))
            buffer_add_codepoint(out, codepoint);
        else
            unit_write_escaped(codepoint, out);
    }
    buffer_add_char(out, quote);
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

/* Counts the places where `old` is. Unless `to` is NULL, writes the string with each replaced. */
static int64_t replace(NativeCall *call, Units units, Units old, Units replacement, uint32_t *to) {
    int64_t count = 0;
    int64_t copied = 0;
    int64_t at = units_find(call, units, old, 0, false);
    while (at >= 0) {
        if (to) {
            to = append(to, units_part(units, copied, at));
            to = append(to, replacement);
        }
        copied = at + old.length;
        count++;
        at = units_find(call, units, old, at + MAX(old.length, 1), false);
    }
    if (to)
        append(to, units_part(units, copied, units.length));
    return count;
}

bool strings_return_replaced(NativeCall *call, Units units, Units old, Units replacement) {
    Value result;
    const int64_t count = replace(call, units, old, replacement, NULL);
    const int64_t length = units.length + count * (replacement.length - old.length);
    Object *string = native_allocate(call, VALUE_STRING, length, &result);
    if (!string)
        return false;
    replace(call, units, old, replacement, object_units(string));
    return native_return(call, result);
}

/* Counts the units of UTF-8 text. Unless `to` is NULL, writes them there. */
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
