/* Values as text: as Java prints them, and as printf lays them out. */
#include "games/karel/lang/java/library.h"

#include "games/karel/machine/field.h"
#include "games/karel/machine/real_digits.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <unicase.h>

enum {
    LOWEST_PLAIN_EXPONENT = -3,
    HIGHEST_PLAIN_EXPONENT = 6,
    DEFAULT_PRECISION = 6,
};

static void write_real(Value value, Buffer *out) {
    if (signbit(value.real) && !isnan(value.real))
        buffer_add_char(out, '-');
    if (!isfinite(value.real)) {
        buffer_add(out, isnan(value.real) ? "NaN" : "Infinity");
        return;
    }
    const RealDigits real = real_digits(value);
    if (real.exponent >= LOWEST_PLAIN_EXPONENT && real.exponent <= HIGHEST_PLAIN_EXPONENT)
        real_digits_write(&real, out);
    else
        buffer_printf(out, "%c.%sE%d", real.digits[0], real.digits[1] ? real.digits + 1 : "0",
                      real.exponent);
}

void java_write(const Heap *heap, Value value, Buffer *out) {
    const uint32_t bits = (uint32_t)value.integer;
    switch (value.tag) {
    case VALUE_BOOL: buffer_add(out, bits ? "true" : "false"); break;
    case VALUE_INTEGER: buffer_printf(out, "%" PRId64, value.integer); break;
    case VALUE_CHAR: units_write((Units){.items = &bits, .length = 1}, SIZE_MAX, out); break;
    case VALUE_FLOAT:
    case VALUE_DOUBLE: write_real(value, out); break;
    case VALUE_STRING: units_write(units_of(heap, value), SIZE_MAX, out); break;
    default: buffer_add(out, "null");
    }
}

/* Java rounds the number's shortest digits half up, where C rounds its exact value. */
static void write_fixed(Value value, int precision, Buffer *out) {
    const RealDigits real = real_digits(value_double(value.real));
    Buffer text = {0};
    buffer_add_char(&text, '0');
    real_digits_write(&real, &text);
    const size_t point = strcspn(text.chars, ".");
    const size_t end = point + 1 + (size_t)precision;
    while (text.length <= end)
        buffer_add_char(&text, '0');
    bool carry = text.chars[end] >= '5';
    for (char *digit = text.chars + end - 1; carry; digit--) {
        if (*digit == '.')
            continue;
        carry = *digit == '9';
        *digit = (char)(carry ? '0' : *digit + 1);
    }
    const size_t start = text.chars[0] == '0';
    if (signbit(value.real))
        buffer_add_char(out, '-');
    buffer_add_bytes(out, text.chars + start, (precision ? end : point) - start);
    buffer_free(&text);
}

static void make_upper_case(Buffer *text) {
    size_t length = 0;
    char *upper = memory_or_give_up(
        u8_toupper((const uint8_t *)buffer_text(text), text->length, NULL, NULL, NULL, &length));
    buffer_splice(text, 0, text->length, upper, length);
    free(upper);
}

/* False if the conversion does not suit the value. */
static bool convert(const Heap *heap, const FieldFormat *field, Value value, Buffer *out) {
    const int kind = tolower(field->conversion);
    const int precision = field->precision < 0 ? DEFAULT_PRECISION : field->precision;
    const bool truth = value.tag == VALUE_BOOL ? value.integer != 0 : value.tag != VALUE_NULL;
    if (kind == 'b')
        java_write(heap, value_bool(truth), out);
    else if (kind == 'c' && value.tag == VALUE_INTEGER)
        java_write(heap, value_of(VALUE_CHAR, (uint16_t)value.integer), out);
    else if ((kind == 'x' || kind == 'o') && value.tag == VALUE_INTEGER)
        buffer_printf(out, kind == 'x' ? "%" PRIx64 : "%" PRIo64,
                      value.integer == (int32_t)value.integer ? (uint32_t)value.integer
                                                              : (uint64_t)value.integer);
    else if (kind == 'f' && value_is_real(value) && isfinite(value.real))
        write_fixed(value, precision, out);
    else if (kind == 'e' && value_is_real(value) && isfinite(value.real))
        buffer_printf(out, "%.*e", precision, value.real);
    else if (kind == 's' || value.tag == VALUE_NULL || (kind == 'c' && value.tag == VALUE_CHAR) ||
             (kind == 'd' && value.tag == VALUE_INTEGER) ||
             ((kind == 'f' || kind == 'e') && value_is_real(value)))
        java_write(heap, value, out);
    else
        return false;
    if (kind != field->conversion)
        make_upper_case(out);
    return true;
}

static bool add_field(NativeCall *call, const FieldFormat *field, int *used, Buffer *out) {
    if (field->conversion == '%' || field->conversion == 'n') {
        buffer_add(out, field->conversion == '%' ? "%" : "\n");
        return true;
    }
    if (!field->conversion)
        return native_fail(call, "a `%%` in this format starts no field that Karel programs "
                                 "support; for the sign itself write `%%%%`");
    Object *values = heap_object(call->heap, call->arguments[1]);
    if (++*used > values->length)
        return native_fail(call, "this format has more `%%` fields than there are values for it");
    Buffer text = {0};
    const Value value = java_unbox(call->heap, heap_item(call->heap, values, *used - 1));
    const bool good = convert(call->heap, field, value, &text);
    const bool number = value.tag == VALUE_INTEGER || value_is_real(value);
    field_lay_out(field, &text, number && tolower(field->conversion) != 's', out);
    buffer_free(&text);
    return good || native_fail(call,
                               "value %d does not suit its field in the format: use `%%d` for an "
                               "`int`, `%%f` for a `double` and `%%s` for anything",
                               *used);
}

bool java_format(NativeCall *call, Buffer *out) {
    if (!java_require_objects(call, 2))
        return false;
    Units format = units_of(call->heap, call->arguments[0]);
    FieldFormat field;
    for (int used = 0; field_next_percent(&format, out, &field) &&
                       out->length < MACHINE_MAX_DATA / sizeof(uint32_t);) {
        /* In `%2$5d`, what was read as a width chooses the value, and the field follows the `$`. */
        int chosen = field.width - 1;
        const bool numbered = !field.conversion && chosen >= 0 && field_take_any(&format, "$");
        if (numbered)
            field_read_percent(&format, &field);
        if (!add_field(call, &field, numbered ? &chosen : &used, out))
            return false;
    }
    return true;
}
