#include "games/karel/machine/field.h"

#include "base/utf8.h"

#include <string.h>

uint32_t field_take_any(Units *text, const char *choices) {
    if (!text->length || text->items[0] == 0 || text->items[0] >= ASCII_END ||
        !strchr(choices, (int)text->items[0]))
        return 0;
    text->length--;
    return *text->items++;
}

int field_take_number(Units *text) {
    int number = 0;
    for (uint32_t digit; (digit = field_take_any(text, "0123456789"));)
        number = MIN(number * DECIMAL + (int)(digit - '0'), FIELD_WIDEST);
    return number;
}

bool field_next_percent(Units *format, Buffer *out, FieldFormat *field) {
    int64_t plain = 0;
    while (plain < format->length && format->items[plain] != '%')
        plain++;
    units_write(units_part(*format, 0, plain), SIZE_MAX, out);
    if (plain == format->length)
        return false;
    *format = units_part(*format, plain + 1, format->length);
    field_read_percent(format, field);
    return true;
}

void field_read_percent(Units *format, FieldFormat *field) {
    *field = (FieldFormat){.precision = -1};
    bool zeros = false;
    for (uint32_t flag; (flag = field_take_any(format, "-+ 0,#"));) {
        if (flag == '-')
            field->align = '<';
        if (flag == '+' || (flag == ' ' && !field->sign))
            field->sign = (char)flag;
        if (flag == ',')
            field->grouping = ',';
        field->alternate |= flag == '#';
        zeros |= flag == '0';
    }
    if (zeros && !field->align) {
        field->fill = '0';
        field->align = '=';
    }
    field->width = field_take_number(format);
    if (field_take_any(format, "."))
        field->precision = field_take_number(format);
    field->conversion = (char)field_take_any(format, "%abcdefginorsxBCEFGSX");
}

static void add_sign_and_grouping(const FieldFormat *field, Buffer *text) {
    if (field->sign && *buffer_text(text) != '-')
        buffer_splice(text, 0, 0, &field->sign, 1);
    const size_t sign = strspn(buffer_text(text), "+- ");
    size_t digits = strspn(buffer_text(text) + sign, "0123456789");
    while (field->grouping && digits > FIELD_GROUP_DIGITS) {
        digits -= FIELD_GROUP_DIGITS;
        buffer_splice(text, sign + digits, 0, &field->grouping, 1);
    }
}

void field_lay_out(const FieldFormat *field, Buffer *text, bool number, Buffer *out) {
    if (number)
        add_sign_and_grouping(field, text);
    const char *chars = buffer_text(text);
    size_t length = 0;
    int count = 0;
    for (; length < text->length && (number || count != field->precision); count++)
        utf8_next(chars, text->length, &length);
    const int padding = MAX(field->width - count, 0);
    int before = field->align == '<' ? 0 : padding;
    if (field->align == '^')
        before = padding / 2;
    const size_t sign = number && field->align == '=' ? strspn(chars, "+- ") : 0;
    buffer_add_bytes(out, chars, sign);
    for (int i = 0; i <= padding; i++) {
        if (i == before)
            buffer_add_bytes(out, chars + sign, length - sign);
        else
            buffer_add_codepoint(out, field->fill ? field->fill : ' ');
    }
}
