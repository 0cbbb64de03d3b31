/* The methods of strings. */
#include "games/karel/lang/python/runtime/library.h"

#include "base/utf8.h"
#include "games/karel/machine/field.h"

static Units text_at(const NativeCall *call, int index) {
    return units_of(call->heap, call->arguments[index]);
}

enum { UPPER, LOWER, CAPITALIZE, TITLE, SWAP };

static bool change_case(NativeCall *call) {
    const Units text = text_at(call, 0);
    Object *made = native_allocate(call, VALUE_STRING, text.length, &call->arguments[0]);
    for (int64_t i = 0; made && i < text.length; i++) {
        const bool starts =
            i == 0 || (call->variant == TITLE && !unit_is_letter(text.items[i - 1]));
        const bool upper = call->variant == SWAP
                               ? utf8_lower(text.items[i]) == text.items[i]
                               : call->variant == UPPER || (call->variant != LOWER && starts);
        object_units(made)[i] = upper ? unit_upper(text.items[i]) : utf8_lower(text.items[i]);
    }
    return made != NULL;
}

enum {
    DIGIT = 1,
    SMALL = 2,
    CAPITAL = 4,
    OTHER_LETTER = 8,
    SPACE = 16,
    ANYTHING_ELSE = 32,
    LETTER = SMALL | CAPITAL | OTHER_LETTER,
};

static int kind_of(uint32_t unit) {
    if (unit >= '0' && unit <= '9')
        return DIGIT;
    if (utf8_is_space(unit))
        return SPACE;
    return utf8_lower(unit) != unit   ? CAPITAL
           : unit_upper(unit) != unit ? SMALL
           : unit_is_letter(unit)     ? OTHER_LETTER
                                      : ANYTHING_ELSE;
}

static bool is_all(NativeCall *call) {
    const Units text = text_at(call, 0);
    int kinds = 0;
    for (int64_t i = 0; i < text.length; i++)
        kinds |= kind_of(text.items[i]);
    native_charge(call, (uint64_t)text.length * sizeof(Value));
    if (call->variant == SMALL || call->variant == CAPITAL)
        kinds &= SMALL | CAPITAL;
    return native_return(call, value_bool(kinds && !(kinds & ~call->variant)));
}

static bool is_stripped(NativeCall *call, const uint32_t *unit) {
    return call->count > 1 ? units_find(call, text_at(call, 1), (Units){.items = unit, .length = 1},
                                        0, false) >= 0
                           : utf8_is_space(*unit);
}

enum {
    FRONT = 1,
    BACK = 2,
};

static bool strip(NativeCall *call) {
    Units text = text_at(call, 0);
    if (call->count > 1 && text.length * text_at(call, 1).length > PY_LONGEST_TEXT)
        return native_out_of_memory(call);
    native_charge(call, (uint64_t)text.length);
    while (call->variant & BACK && text.length && is_stripped(call, text.items + text.length - 1))
        text.length--;
    while (call->variant & FRONT && text.length && is_stripped(call, text.items))
        text = units_part(text, 1, text.length);
    return py_new_string(call, text, &call->arguments[0]);
}

static bool has_end(NativeCall *call) {
    const Sequence *tuple = call->arguments[1].tag == VALUE_TUPLE
                                ? heap_sequence(call->heap, call->arguments[1])
                                : NULL;
    bool found = false;
    for (int32_t i = 0; !found && i < (tuple ? tuple->header.length : 1); i++) {
        const Value end = tuple ? tuple->items[i] : call->arguments[1];
        if (end.tag != VALUE_STRING)
            return native_fail(call, "a string can only start or end with a string, not with %s",
                               py_a_type(end).text);
        if (!py_visit(call, 1 + py_length(call->heap, end) / (int64_t)sizeof(Value)))
            return false;
        found = (call->variant == FRONT ? units_start_with : units_end_with)(
            text_at(call, 0), units_of(call->heap, end));
    }
    return native_return(call, value_bool(found));
}

enum { FIND, FIND_LAST, INDEX };

static bool find(NativeCall *call) {
    const Units text = text_at(call, 0);
    const int64_t from = call->count > 2 ? call->arguments[2].integer : 0;
    const int64_t at =
        units_find(call, text, text_at(call, 1), from < 0 ? MAX(from + text.length, 0) : from,
                   call->variant == FIND_LAST);
    if (at < 0 && call->variant == INDEX)
        return native_fail(call, "%s is not in this string",
                           py_quote(call, call->arguments[1]).text);
    return native_return(call, value_integer(at));
}

static bool count(NativeCall *call) {
    const Units text = text_at(call, 0);
    const Units part = text_at(call, 1);
    int64_t found = 0;
    native_charge(call, (uint64_t)text.length * sizeof(Value));
    for (int64_t at = 0; (at = units_find(call, text, part, at, false)) >= 0;
         at += MAX(part.length, 1))
        found++;
    return native_return(call, value_integer(found));
}

static bool replace(NativeCall *call) {
    return strings_return_replaced(call, text_at(call, 0), text_at(call, 1), text_at(call, 2));
}

static bool split(NativeCall *call) {
    const bool on_blanks = call->count == 1;
    const Units text = text_at(call, 0);
    const Units separator = text_at(call, !on_blanks);
    if (!on_blanks && !separator.length)
        return native_fail(call, "`split` cannot split at an empty string");
    Sequence *list = py_new(call, VALUE_LIST, NULL, 0, &call->arguments[0]);
    native_charge(call, (uint64_t)text.length);
    for (int64_t start = 0, end; list && start <= text.length;
         start = end + (on_blanks ? 1 : separator.length)) {
        end = on_blanks ? start : units_find(call, text, separator, start, false);
        while (on_blanks && end < text.length && !utf8_is_space(text.items[end]))
            end++;
        if (end < 0)
            end = text.length;
        Value part;
        if ((!on_blanks || end > start) &&
            (!py_new_string(call, units_part(text, start, end), &part) ||
             !py_append(call, list, part)))
            return false;
    }
    return list != NULL;
}

static bool split_lines(NativeCall *call) {
    const Units text = text_at(call, 0);
    Sequence *list = py_new(call, VALUE_LIST, NULL, 0, &call->arguments[0]);
    for (int64_t start = 0, end = 0; list && start < text.length; start = ++end) {
        while (end < text.length && text.items[end] != '\n' && text.items[end] != '\r')
            end++;
        Value line;
        if (!py_new_string(call, units_part(text, start, end), &line) ||
            !py_append(call, list, line))
            return false;
        end += end + 1 < text.length && text.items[end] == '\r' && text.items[end + 1] == '\n';
    }
    return list != NULL;
}

static bool add_joined(NativeCall *call, Buffer *text) {
    int64_t parts;
    if (!py_count_items(call, call->arguments[1], &parts))
        return false;
    for (int64_t i = 0; i < parts; i++) {
        Value part;
        if (!py_item_at(call, call->arguments[1], i, &part))
            return false;
        if (part.tag != VALUE_STRING)
            return native_fail(
                call,
                "`join` needs strings, but one item is %s; `str()` turns a value into a string",
                py_a_type(part).text);
        if ((i && !py_add_text(call, call->arguments[0], false, text)) ||
            !py_add_text(call, part, false, text))
            return false;
    }
    return true;
}

static bool join(NativeCall *call) {
    Buffer text = {0};
    return py_finish_text(call, add_joined(call, &text), &text, &call->arguments[0]);
}

/* `center` puts the odd one of the padding on the left when the width is odd. */
static bool pad(NativeCall *call) {
    const int64_t width = MAX(call->arguments[1].integer, 0);
    const int64_t length = text_at(call, 0).length;
    if (width > FIELD_WIDEST)
        return native_fail(call, "a string can be padded to %d characters at most", FIELD_WIDEST);
    if (call->count > 2 && text_at(call, 2).length != 1)
        return native_fail(call, "the padding must be one character");
    const uint32_t fill = call->count > 2        ? text_at(call, 2).items[0]
                          : call->variant == '=' ? '0'
                                                 : ' ';
    const bool odd = call->variant == '^' && width > length && width % 2 && length % 2 == 0;
    Buffer plain = {0};
    Buffer text = {0};
    if (odd)
        units_write((Units){.items = &fill, .length = 1}, SIZE_MAX, &plain);
    const bool good = py_add_text(call, call->arguments[0], false, &plain);
    field_lay_out(
        &(FieldFormat){
            .fill = fill, .align = (char)call->variant, .width = (int)width, .precision = -1},
        &plain, call->variant == '=', &text);
    buffer_free(&plain);
    return py_finish_text(call, good, &text, &call->arguments[0]);
}

const PyBuiltin py_string_methods[] = {
    {.owner = ".str",
     .name = "upper",
     .signature = "s",
     .native = {.run = change_case, .variant = UPPER}},
    {.owner = ".str",
     .name = "lower",
     .signature = "s",
     .native = {.run = change_case, .variant = LOWER}},
    {.owner = ".str",
     .name = "capitalize",
     .signature = "s",
     .native = {.run = change_case, .variant = CAPITALIZE}},
    {.owner = ".str",
     .name = "title",
     .signature = "s",
     .native = {.run = change_case, .variant = TITLE}},
    {.owner = ".str",
     .name = "swapcase",
     .signature = "s",
     .native = {.run = change_case, .variant = SWAP}},
    {.owner = ".str",
     .name = "isdigit",
     .signature = "s",
     .native = {.run = is_all, .variant = DIGIT}},
    {.owner = ".str",
     .name = "isnumeric",
     .signature = "s",
     .native = {.run = is_all, .variant = DIGIT}},
    {.owner = ".str",
     .name = "isalpha",
     .signature = "s",
     .native = {.run = is_all, .variant = LETTER}},
    {.owner = ".str",
     .name = "isalnum",
     .signature = "s",
     .native = {.run = is_all, .variant = LETTER | DIGIT}},
    {.owner = ".str",
     .name = "isspace",
     .signature = "s",
     .native = {.run = is_all, .variant = SPACE}},
    {.owner = ".str",
     .name = "isupper",
     .signature = "s",
     .native = {.run = is_all, .variant = CAPITAL}},
    {.owner = ".str",
     .name = "islower",
     .signature = "s",
     .native = {.run = is_all, .variant = SMALL}},
    {.owner = ".str",
     .name = "strip",
     .signature = "s|s",
     .native = {.run = strip, .variant = FRONT | BACK}},
    {.owner = ".str",
     .name = "lstrip",
     .signature = "s|s",
     .native = {.run = strip, .variant = FRONT}},
    {.owner = ".str",
     .name = "rstrip",
     .signature = "s|s",
     .native = {.run = strip, .variant = BACK}},
    {.owner = ".str",
     .name = "startswith",
     .signature = "so",
     .native = {.run = has_end, .variant = FRONT}},
    {.owner = ".str",
     .name = "endswith",
     .signature = "so",
     .native = {.run = has_end, .variant = BACK}},
    {.owner = ".str",
     .name = "find",
     .signature = "ss|i",
     .native = {.run = find, .variant = FIND}},
    {.owner = ".str",
     .name = "rfind",
     .signature = "ss|i",
     .native = {.run = find, .variant = FIND_LAST}},
    {.owner = ".str",
     .name = "index",
     .signature = "ss|i",
     .native = {.run = find, .variant = INDEX}},
    {.owner = ".str", .name = "count", .signature = "ss", .native = {.run = count}},
    {.owner = ".str", .name = "replace", .signature = "sss", .native = {.run = replace}},
    {.owner = ".str", .name = "split", .signature = "s|s", .native = {.run = split}},
    {.owner = ".str", .name = "splitlines", .signature = "s", .native = {.run = split_lines}},
    {.owner = ".str", .name = "join", .signature = "so", .native = {.run = join}},
    {.owner = ".str",
     .name = "format",
     .signature = "s*",
     .native = {.run = py_format_braces},
     .keywords = "*"},
    {.owner = ".str", .name = "ljust", .signature = "si|s", .native = {.run = pad, .variant = '<'}},
    {.owner = ".str", .name = "rjust", .signature = "si|s", .native = {.run = pad, .variant = '>'}},
    {.owner = ".str",
     .name = "center",
     .signature = "si|s",
     .native = {.run = pad, .variant = '^'}},
    {.owner = ".str", .name = "zfill", .signature = "si", .native = {.run = pad, .variant = '='}},
    {0},
};
