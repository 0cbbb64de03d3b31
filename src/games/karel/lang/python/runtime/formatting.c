/* f-strings, format() and `%`. */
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
    field.conversion = (char)field_take_any(text, "bcdeEfFgGnosxX%");
    if (field.conversion == 'n')
        field.conversion = 'g';
    return field;
}

static void write_whole(const FieldFormat *field, int64_t whole, Buffer *text) {
    const int kind = tolower(field->conversion);
    const unsigned base = py_base_of(kind);
    uint64_t magnitude = py_magnitude(whole);
    int digits = field->precision;
    /* Zeros that pad it go after a prefix such as 0x. */
    if (field->alternate && base != DECIMAL && field->align == '=' && field->fill == '0')
        digits = MAX(digits, field->width - 2 - (whole < 0 || field->sign));
    do {
        buffer_splice(text, 0, 0, &"0123456789abcdef"[magnitude % base], 1);
        magnitude /= base;
    } while (magnitude > 0 || (int)text->length < digits);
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
        buffer_printf(text, field->alternate ? "%#.*f%s" : "%.*f%s", precision,
                      kind == '%' ? real * PERCENT : real, kind == '%' ? "%" : "");
    else if (kind == 'e')
        buffer_printf(text, field->alternate ? "%#.*e" : "%.*e", precision, real);
    else
        buffer_printf(text, field->alternate ? "%#.*g" : "%.*g", precision, real);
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
    if (kind == 'c' && py_is_whole(value) && value.integer >= 0 &&
        value.integer <= PY_LAST_CODEPOINT)
        units_write((Units){.items = &unit, .length = 1}, SIZE_MAX, &text);
    else if (number && py_is_whole(value) && (!kind || strchr("bdiox", kind)))
        write_whole(field, value.integer, &text);
    else if (number && (kind ? strchr("efg%", kind) != NULL : field->precision >= 0))
        write_real(field, py_real(value), &text);
    else if (!kind || kind == 's' || kind == 'r' ||
             (kind == 'c' && value.tag == VALUE_STRING && py_length(call->heap, value) == 1))
        good = py_add_text(call, value, kind == 'r', &text);
    else
        good = py_raise(call, PY_VALUE_ERROR,
                        PY_TEXT("Unknown format code '%c' for object of type '%.30s'",
                                field->conversion, py_type_name(call, value).text),
                        "the format `%c` does not suit %s", field->conversion,
                        py_a_type(call, value).text);
    for (size_t i = 0; kind != field->conversion && i < text.length; i++)
        text.chars[i] = (char)toupper((unsigned char)text.chars[i]);
    if (number && field->grouping && field->fill == '0' && field->align == '=')
        add_grouped_zeros(field, &text);
    field_lay_out(field, &text, number, out);
    buffer_free(&text);
    return good && (out->length < PY_LONGEST_TEXT || native_out_of_memory(call));
}

static bool add_by_method(NativeCall *call, Value method, Value object, Units format, Buffer *out) {
    Value text;
    if (!py_new_string(call, format, &text) ||
        !py_call_special(call, method, object, &text, 1, &text))
        return false;
    if (text.tag != VALUE_STRING)
        return py_raise(call, PY_TYPE_ERROR, "__format__ must return a str",
                        "`__format__` must return a string");
    return py_add_text(call, text, false, out);
}

static bool add_formatted(NativeCall *call, Value value, Units format, Buffer *out) {
    const Value method = py_special(call->heap, value, PY_NAME_FORMAT);
    if (py_is_set(method))
        return add_by_method(call, method, value, format, out);
    if (!format.length)
        return py_add_text(call, value, false, out);
    if (value.tag != VALUE_STRING && !py_is_number(value))
        return py_raise(call, PY_TYPE_ERROR,
                        PY_TEXT("unsupported format string passed to %.40s.__format__",
                                py_type_name(call, value).text),
                        "this format does not suit %s", py_a_type(call, value).text);
    const bool local = format.items[format.length - 1] == 'n';
    FieldFormat field = read_format(&format, py_is_number(value));
    if (local && py_is_whole(value))
        field.conversion = 'd';
    if (field.grouping && field.conversion && strchr("boxX", field.conversion))
        return native_fail(call,
                           "grouping digits in another base is not supported in Karel programs");
    const bool plain_whole =
        py_is_whole(value) && (!field.conversion || strchr("bcdoxX", field.conversion));
    if (format.length || (plain_whole && field.precision >= 0) ||
        (value.tag == VALUE_STRING
             ? field.sign || field.grouping || field.alternate || field.align == '='
             : field.conversion == 's'))
        return py_raise(call, PY_VALUE_ERROR, "Invalid format specifier",
                        "this format does not suit %s", py_a_type(call, value).text);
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

bool py_add_formatted(NativeCall *call, Value value, uint32_t conversion, Units format,
                      Buffer *out) {
    if (conversion) {
        Buffer text = {0};
        const bool good = py_add_text(call, value, conversion != 's', &text);
        if (good && conversion == 'a')
            escape_beyond_ascii(&text);
        if (!py_finish_text(call, good, &text, &value))
            return false;
    }
    return add_formatted(call, value, format, out);
}

static bool format_field(NativeCall *call) {
    Buffer text = {0};
    const bool good =
        py_add_formatted(call, call->arguments[0], (uint32_t)call->arguments[1].integer,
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

/* What a `%` format takes its values from. */
typedef struct {
    Value given;
    const Value *items;
    int32_t count;
    int32_t used;
} Values;

static bool take_value(NativeCall *call, Values *values, Value *value) {
    if (values->used >= values->count)
        return py_raise(call, PY_TYPE_ERROR, "not enough arguments for format string",
                        "this string has more `%%` fields than there are values for it");
    *value = values->items[values->used++];
    return true;
}

/* `(name)`, which looks the value up. */
static bool take_named_value(NativeCall *call, Units *format, Values *values, Value *value) {
    int64_t end = 0;
    while (end < format->length && format->items[end] != ')')
        end++;
    if (end == format->length)
        return py_raise(call, PY_VALUE_ERROR, "incomplete format key",
                        "a `%%(` in this string is never closed");
    const Units name = units_part(*format, 0, end);
    *format = units_part(*format, end + 1, format->length);
    values->used = values->count;
    return py_new_string(call, name, value) && py_get_item(call, values->given, *value, value);
}

/* Digits, or a `*` for the next value. */
static bool take_size(NativeCall *call, Units *format, Values *values, int *size) {
    Value given = value_integer(field_take_number(format));
    if (field_take_any(format, "*") && !take_value(call, values, &given))
        return false;
    *size = (int)CLAMP(given.integer, -FIELD_WIDEST, FIELD_WIDEST);
    return py_is_whole(given) ||
           py_raise(call, PY_TYPE_ERROR, "* wants int", "a `*` in a format needs a whole number");
}

static bool read_percent(NativeCall *call, Units *format, Values *values, FieldFormat *field) {
    bool zeros = false;
    for (uint32_t flag; (flag = field_take_any(format, "-+ 0#"));) {
        if (flag == '-')
            field->align = '<';
        if (flag == '+' || (flag == ' ' && !field->sign))
            field->sign = (char)flag;
        field->alternate |= flag == '#';
        zeros |= flag == '0';
    }
    if (!take_size(call, format, values, &field->width) ||
        (field_take_any(format, ".") && !take_size(call, format, values, &field->precision)))
        return false;
    if (field->width < 0)
        field->align = '<';
    field->width = abs(field->width);
    field_take_any(format, "hlL");
    field->conversion = (char)field_take_any(format, "acdeEfFgGiorsuxX");
    if (field->conversion == 'u')
        field->conversion = 'd';
    if (zeros && !field->align && !strchr("acrs", field->conversion)) {
        field->fill = '0';
        field->align = '=';
    }
    return field->conversion ||
           py_raise(call, PY_VALUE_ERROR,
                    format->length ? "unsupported format character" : "incomplete format",
                    "a `%%` in this string needs a letter such as `d` or `s` after it");
}

static bool add_percent_field(NativeCall *call, Units *format, Values *values, Buffer *out) {
    FieldFormat field = {.precision = -1};
    Value value = py_unset();
    if ((field_take_any(format, "(") && !take_named_value(call, format, values, &value)) ||
        !read_percent(call, format, values, &field) ||
        (!py_is_set(value) && !take_value(call, values, &value)))
        return false;
    if (field.conversion == 'a') {
        Buffer text = {0};
        field.conversion = 's';
        if (!py_finish_text(call, py_add_formatted(call, value, 'a', (Units){0}, &text), &text,
                            &value))
            return false;
    }
    const bool numeric = !strchr("crs", field.conversion);
    if ((numeric && !py_index(call, &value)) ||
        (strchr("di", field.conversion) && value.tag == VALUE_DOUBLE &&
         !py_whole_from_real(call, value.real, &value)))
        return false;
    if (numeric && !(strchr("oxX", field.conversion) ? py_is_whole(value) : py_is_number(value))) {
        const Label type = py_type_name(call, value);
        return py_raise(call, PY_TYPE_ERROR,
                        strchr("di", field.conversion)
                            ? PY_TEXT("%%%c format: a real number is required, not %.40s",
                                      field.conversion, type.text)
                            : PY_TEXT("must be real number, not %.40s", type.text),
                        "the format `%c` does not suit %s", field.conversion,
                        py_a_type(call, value).text);
    }
    return add_field(call, &field, value, out);
}

bool py_format_percent(NativeCall *call, Value format, Value given, Value *made) {
    const Sequence *tuple = given.tag == VALUE_TUPLE ? heap_sequence(call->heap, given) : NULL;
    Values values = {.given = given,
                     .items = tuple ? tuple->items : &given,
                     .count = tuple ? tuple->header.length : 1};
    Buffer text = {0};
    bool good = true;
    for (Units rest = units_of(call->heap, format); good && rest.length;) {
        const Units first = units_part(rest, 0, 1);
        rest = units_part(rest, 1, rest.length);
        if (*first.items == '%' && !field_take_any(&rest, "%"))
            good = add_percent_field(call, &rest, &values, &text);
        else
            units_write(first, SIZE_MAX, &text);
    }
    if (good && values.used < values.count && given.tag != VALUE_DICT && given.tag != VALUE_LIST)
        good = py_raise(call, PY_TYPE_ERROR, "not all arguments converted during string formatting",
                        "there are more values than this string has `%%` fields");
    return py_finish_text(call, good, &text, made);
}
