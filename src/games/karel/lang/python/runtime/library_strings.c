/* The methods of strings that search, cut, join and pad them. */
#include "games/karel/lang/python/runtime/library.h"

#include "games/karel/lang/python/characters.h"
#include "games/karel/machine/field.h"

static Units text_at(const NativeCall *call, int index) {
    return units_of(call->heap, call->arguments[index]);
}

static bool is_stripped(NativeCall *call, const uint32_t *unit) {
    if (call->count == 1)
        return py_is_space(*unit);
    const Units character = {.items = unit, .length = 1};
    return units_find(call, text_at(call, 1), character, 0, false) >= 0;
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

/* `startswith` and `endswith`, which take a string or a tuple of them. */
static bool has_end(NativeCall *call) {
    const Units text = text_at(call, 0);
    const Value *ends = &call->arguments[1];
    int32_t end_count = 1;
    if (ends->tag == VALUE_TUPLE) {
        const Sequence *tuple = heap_sequence(call->heap, *ends);
        ends = tuple->items;
        end_count = tuple->header.length;
    }
    bool found = false;
    for (int32_t i = 0; !found && i < end_count; i++) {
        if (ends[i].tag != VALUE_STRING)
            return native_fail(call, "a string can only start or end with a string, not with %s",
                               py_a_type(ends[i]).text);
        const Units end = units_of(call->heap, ends[i]);
        if (!py_visit(call, 1 + end.length / (int64_t)sizeof(Value)))
            return false;
        found = call->variant == FRONT ? units_start_with(text, end) : units_end_with(text, end);
    }
    return native_return(call, value_bool(found));
}

enum { FIND, FIND_LAST, INDEX };

static bool find(NativeCall *call) {
    const Units text = text_at(call, 0);
    int64_t from = call->count > 2 ? call->arguments[2].integer : 0;
    if (from < 0)
        from = MAX(from + text.length, 0);
    const int64_t at = units_find(call, text, text_at(call, 1), from, call->variant == FIND_LAST);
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
    int64_t at = units_find(call, text, part, 0, false);
    while (at >= 0) {
        found++;
        at = units_find(call, text, part, at + MAX(part.length, 1), false);
    }
    return native_return(call, value_integer(found));
}

static bool replace(NativeCall *call) {
    return strings_return_replaced(call, text_at(call, 0), text_at(call, 1), text_at(call, 2));
}

static bool append_part(NativeCall *call, Sequence *list, Units part) {
    Value string;
    return py_new_string(call, part, &string) && py_append(call, list, string);
}

static bool append_words(NativeCall *call, Sequence *list, Units text) {
    for (int64_t start = 0; start < text.length;) {
        int64_t end = start;
        while (end < text.length && !py_is_space(text.items[end]))
            end++;
        if (end > start && !append_part(call, list, units_part(text, start, end)))
            return false;
        start = end + 1;
    }
    return true;
}

static bool append_fields(NativeCall *call, Sequence *list, Units text, Units separator) {
    for (int64_t start = 0; start <= text.length;) {
        const int64_t found = units_find(call, text, separator, start, false);
        const int64_t end = found < 0 ? text.length : found;
        if (!append_part(call, list, units_part(text, start, end)))
            return false;
        start = end + separator.length;
    }
    return true;
}

static bool split(NativeCall *call) {
    const Units text = text_at(call, 0);
    if (call->count > 1 && text_at(call, 1).length == 0)
        return native_fail(call, "`split` cannot split at an empty string");
    Sequence *list = py_new(call, VALUE_LIST, NULL, 0, &call->arguments[0]);
    native_charge(call, (uint64_t)text.length);
    if (!list)
        return false;
    return call->count > 1 ? append_fields(call, list, text, text_at(call, 1))
                           : append_words(call, list, text);
}

static bool split_lines(NativeCall *call) {
    const Units text = text_at(call, 0);
    Sequence *list = py_new(call, VALUE_LIST, NULL, 0, &call->arguments[0]);
    for (int64_t start = 0; list && start < text.length;) {
        int64_t end = start;
        while (end < text.length && !py_ends_line(text.items[end]))
            end++;
        if (!append_part(call, list, units_part(text, start, end)))
            return false;
        const bool crlf =
            end + 1 < text.length && text.items[end] == '\r' && text.items[end + 1] == '\n';
        start = end + (crlf ? 2 : 1);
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

/* The variant is a FieldFormat's `align`. `center` puts the odd one of the padding on the left when
 * the width is odd. */
static bool pad(NativeCall *call) {
    const int64_t width = MAX(call->arguments[1].integer, 0);
    const int64_t length = text_at(call, 0).length;
    if (width > FIELD_WIDEST)
        return native_fail(call, "a string can be padded to %d characters at most", FIELD_WIDEST);
    if (call->count > 2 && text_at(call, 2).length != 1)
        return native_fail(call, "the padding must be one character");
    const bool zeros = call->variant == '=';
    uint32_t fill = zeros ? '0' : ' ';
    if (call->count > 2)
        fill = text_at(call, 2).items[0];
    const bool odd = call->variant == '^' && width > length && width % 2 && length % 2 == 0;
    Buffer plain = {0};
    Buffer text = {0};
    if (odd)
        units_write((Units){.items = &fill, .length = 1}, SIZE_MAX, &plain);
    const bool good = py_add_text(call, call->arguments[0], false, &plain);
    const FieldFormat field = {
        .fill = fill, .align = (char)call->variant, .width = (int)width, .precision = -1};
    field_lay_out(&field, &plain, zeros, &text);
    buffer_free(&plain);
    return py_finish_text(call, good, &text, &call->arguments[0]);
}

const PyBuiltin py_string_methods[] = {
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
