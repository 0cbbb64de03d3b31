/* f-strings, str.format and `%`. */
#include "games/karel/lang/python/runtime/runtime.h"

#include "base/utf8.h"
#include "games/karel/lang/python/characters.h"
#include "games/karel/machine/field.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    DEFAULT_PRECISION = 6,
    LAST_CODEPOINT = 0x10FFFF,
};

/* Python's format specification: [[fill]align][sign][#][0][width][grouping][.precision][type]. */
static FieldFormat read_format(Units *text, bool number) {
    FieldFormat field = {.precision = -1};
    Units after_fill = units_part(*text, MIN(1, text->length), text->length);
    field.align = (char)field_take_any(&after_fill, "<>^=");
    if (field.align) {
        field.fill = text->items[0];
        *text = after_fill;
    } else {
        field.align = (char)field_take_any(text, "<>^=");
    }
    const char sign = (char)field_take_any(text, "+- ");
    if (sign != '-')
        field.sign = sign;
    field.alternate = field_take_any(text, "#");
    const bool zeros = field_take_any(text, "0");
    if (zeros && !field.fill)
        field.fill = '0';
    if (!field.align && number)
        field.align = zeros ? '=' : '>';
    else if (!field.align)
        field.align = '<';
    field.width = field_take_number(text);
    field.grouping = (char)field_take_any(text, ",_");
    if (field_take_any(text, "."))
        field.precision = field_take_number(text);
    field.conversion = (char)field_take_any(text, "bcdeEfFgGosxX%");
    return field;
}

static void write_whole(const FieldFormat *field, int64_t whole, Buffer *text) {
    const int kind = tolower(field->conversion);
    const unsigned base = py_base_of(kind);
    uint64_t magnitude = py_magnitude(whole);
    do {
        buffer_splice(text, 0, 0, &"0123456789abcdef"[magnitude % base], 1);
        magnitude /= base;
    } while (magnitude > 0 || (int)text->length < field->precision);
    if (field->alternate && base != DECIMAL)
        buffer_splice(text, 0, 0, (char[]){'0', (char)kind}, 2);
    if (whole < 0)
        buffer_splice(text, 0, 0, "-", 1);
}

/* Without a letter, the precision counts all digits, and a point and a digit after it must fit in
 * them. */
static void write_real(const FieldFormat *field, double real, Buffer *text) {
    const int kind = tolower(field->conversion);
    const int precision = field->precision < 0 ? DEFAULT_PRECISION : field->precision;
    if (isnan(real))
        real = fabs(real);
    if (kind == 'f' || kind == '%')
        buffer_printf(text, "%.*f%s", precision, kind == '%' ? real * PERCENT : real,
                      kind == '%' ? "%" : "");
    else if (kind == 'e')
        buffer_printf(text, "%.*e", precision, real);
    else
        buffer_printf(text, "%.*g", precision, real);
    const size_t digits = strspn(text->chars + (*text->chars == '-'), "0123456789");
    if (kind || strpbrk(text->chars, ".en"))
        return;
    if ((int)digits < precision) {
        buffer_add(text, ".0");
        return;
    }
    buffer_clear(text);
    buffer_printf(text, "%.*e", MAX(precision - 1, 0), real);
    size_t end = strcspn(text->chars, "e");
    size_t kept = end;
    while (strchr(text->chars, '.') && text->chars[kept - 1] == '0')
        kept--;
    kept -= text->chars[kept - 1] == '.';
    buffer_splice(text, kept, end - kept, "", 0);
}

/* Zeros that pad a grouped number are grouped with it. */
static void add_grouped_zeros(const FieldFormat *field, Buffer *text) {
    const size_t minus = *buffer_text(text) == '-';
    const size_t sign = minus || field->sign;
    size_t digits = strspn(buffer_text(text) + minus, "0123456789");
    for (; digits > 0; digits++) {
        const size_t separators = (digits - 1) / FIELD_GROUP_DIGITS;
        if (text->length - minus + sign + separators >= (size_t)field->width)
            break;
        buffer_splice(text, minus, 0, "0", 1);
    }
}

static bool add_field(NativeCall *call, const FieldFormat *field, Value value, Buffer *out) {
    const int kind = tolower(field->conversion);
    const bool number = py_is_number(value) && kind != 's' && kind != 'r' && kind != 'c';
    Buffer text = {0};
    const uint32_t unit = (uint32_t)value.integer;
    bool good = true;
    if (kind == 'c' && py_is_whole(value) && value.integer >= 0 && value.integer <= LAST_CODEPOINT)
        units_write((Units){.items = &unit, .length = 1}, SIZE_MAX, &text);
    else if (number && py_is_whole(value) && (!kind || strchr("bdiox", kind)))
        write_whole(field, value.integer, &text);
    else if (number && (kind ? strchr("efg%", kind) != NULL : field->precision >= 0))
        write_real(field, py_real(value), &text);
    else if (!kind || kind == 's' || kind == 'r' ||
             (kind == 'c' && value.tag == VALUE_STRING && py_length(call->heap, value) == 1))
        good = py_add_text(call, value, kind == 'r', &text);
    else
        good = native_fail(call, "the format `%c` does not suit %s", field->conversion,
                           py_a_type(value).text);
    for (size_t i = 0; kind != field->conversion && i < text.length; i++)
        text.chars[i] = (char)toupper((unsigned char)text.chars[i]);
    if (number && field->grouping && field->fill == '0' && field->align == '=')
        add_grouped_zeros(field, &text);
    field_lay_out(field, &text, number, out);
    buffer_free(&text);
    return good && (out->length < PY_LONGEST_TEXT || native_out_of_memory(call));
}

bool py_add_formatted(NativeCall *call, Value value, Units format, Buffer *out) {
    if (!format.length)
        return py_add_text(call, value, false, out);
    const FieldFormat field = read_format(&format, py_is_number(value));
    const bool plain_whole =
        py_is_whole(value) && (!field.conversion || strchr("bcdoxX", field.conversion));
    if (format.length || (plain_whole && field.precision >= 0) ||
        (value.tag != VALUE_STRING && (!py_is_number(value) || field.conversion == 's')))
        return native_fail(call, "this format does not suit %s", py_a_type(value).text);
    return add_field(call, &field, value, out);
}

static void escape_beyond_ascii(Buffer *text) {
    Buffer escaped = {0};
    for (size_t at = 0; at < text->length;) {
        const uint32_t codepoint = utf8_next(text->chars, text->length, &at);
        if (codepoint < ASCII_END)
            buffer_add_char(&escaped, (char)codepoint);
        else
            unit_write_escaped(codepoint, &escaped);
    }
    buffer_free(text);
    *text = escaped;
}

/* `conversion` is the letter after a `!`, or 0. */
static bool add_converted(NativeCall *call, Value value, uint32_t conversion, Units format,
                          Buffer *out) {
    if (conversion) {
        Buffer text = {0};
        const bool good = py_add_text(call, value, conversion != 's', &text);
        if (good && conversion == 'a')
            escape_beyond_ascii(&text);
        if (!py_finish_text(call, good, &text, &value))
            return false;
    }
    return py_add_formatted(call, value, format, out);
}

static bool format_field(NativeCall *call) {
    Buffer text = {0};
    const bool good = add_converted(call, call->arguments[0], (uint32_t)call->arguments[1].integer,
                                    units_of(call->heap, call->arguments[2]), &text);
    return py_finish_text(call, good, &text, &call->arguments[0]);
}

static bool join_text(NativeCall *call) {
    const Sequence *parts = heap_sequence(call->heap, call->arguments[0]);
    Buffer text = {0};
    bool good = true;
    for (int32_t i = 0; good && i < parts->header.length; i++)
        good = py_add_text(call, parts->items[i], false, &text);
    return py_finish_text(call, good, &text, &call->arguments[0]);
}

const Native py_format_field = {.run = format_field};
const Native py_join_text = {.run = join_text};

static bool add_percent_fields(NativeCall *call, Units format, const Value *values, int32_t count,
                               Buffer *out) {
    FieldFormat field;
    int32_t used = 0;
    while (field_next_percent(&format, out, &field)) {
        if (field.conversion == '%') {
            buffer_add_char(out, '%');
            continue;
        }
        if (!field.conversion || !strchr("cdeEfFgGiorsxX", field.conversion))
            return native_fail(call,
                               "a `%%` in this string needs a letter such as `d` or `s` after it");
        if (used == count)
            return native_fail(call,
                               "this string has more `%%` fields than there are values for it");
        Value value = values[used++];
        if (strchr("di", field.conversion) && value.tag == VALUE_DOUBLE &&
            !py_whole_from_real(call, value.real, &value))
            return false;
        if (strchr("crs", field.conversion))
            field.fill = 0;
        if (!add_field(call, &field, value, out))
            return false;
    }
    return used == count ||
           native_fail(call, "there are more values than this string has `%%` fields");
}

bool py_format_percent(NativeCall *call, Value format, Value values, Value *made) {
    const Sequence *tuple = values.tag == VALUE_TUPLE ? heap_sequence(call->heap, values) : NULL;
    Buffer text = {0};
    const bool good =
        add_percent_fields(call, units_of(call->heap, format), tuple ? tuple->items : &values,
                           tuple ? tuple->header.length : 1, &text);
    return py_finish_text(call, good, &text, made);
}

/* The argument that a field starts by naming or numbering, or else the next one. */
static bool take_argument(NativeCall *call, Units *rest, int *next, Value *value) {
    int64_t length = 0;
    while (length < rest->length &&
           (rest->items[length] >= ASCII_END || !strchr("!:}.[", (int)rest->items[length])))
        length++;
    Units name = units_part(*rest, 0, length);
    Units digits = name;
    *rest = units_part(*rest, length, rest->length);
    const int index = 1 + (length ? field_take_number(&digits) : (*next)++);
    if (digits.length) {
        if (!py_new_string(call, name, value))
            return false;
        return call->named ? py_get_item(call, call->arguments[call->count], *value, value)
                           : py_missing_key(call, *value);
    }
    if (index >= call->count)
        return native_fail(call, "this string has more `{}` fields than there are values for it");
    *value = call->arguments[index];
    return true;
}

/* `rest` starts after a `{`. */
static bool add_brace_field(NativeCall *call, Units *rest, int *next, Buffer *out) {
    Value value = value_null();
    if (!take_argument(call, rest, next, &value))
        return false;
    const uint32_t conversion = field_take_any(rest, "!") ? field_take_any(rest, "rsa") : 0;
    const bool has_format = field_take_any(rest, ":");
    int64_t end = 0;
    while (has_format && end < rest->length && rest->items[end] != '}')
        end++;
    const Units format = units_part(*rest, 0, end);
    *rest = units_part(*rest, end, rest->length);
    if (!field_take_any(rest, "}"))
        return native_fail(call, "`format` takes fields such as `{}`, `{0}` or `{n:.2f}` in Karel "
                                 "programs; for more, use an f-string");
    return add_converted(call, value, conversion, format, out);
}

bool py_format_braces(NativeCall *call) {
    Units rest = units_of(call->heap, call->arguments[0]);
    Buffer text = {0};
    bool good = true;
    for (int next = 0; good && rest.length;) {
        const Units first = units_part(rest, 0, 1);
        rest = units_part(rest, 1, rest.length);
        if (*first.items == '{' && !field_take_any(&rest, "{"))
            good = add_brace_field(call, &rest, &next, &text);
        else if (*first.items == '}' && !field_take_any(&rest, "}"))
            good = native_fail(call, "a `}` in this string has no `{`");
        else
            units_write(first, SIZE_MAX, &text);
    }
    return py_finish_text(call, good, &text, &call->arguments[0]);
}
