/* The methods of strings that search, cut, join and pad them. */
#include "games/karel/lang/python/runtime/library.h"

#include "games/karel/lang/python/characters.h"
#include "games/karel/machine/field.h"

static Units text_at(const NativeCall *call, int index) {
    return units_of(call->heap, call->arguments[index]);
}

static bool is_stripped(NativeCall *call, const uint32_t *unit) {
    if (py_optional(call, 1).tag == VALUE_NULL)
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
    if (py_optional(call, 1).tag == VALUE_STRING &&
        text.length * text_at(call, 1).length > PY_LONGEST_TEXT)
        return native_out_of_memory(call);
    native_charge(call, (uint64_t)text.length);
    while (call->variant & BACK && text.length && is_stripped(call, text.items + text.length - 1))
        text.length--;
    while (call->variant & FRONT && text.length && is_stripped(call, text.items))
        text = units_part(text, 1, text.length);
    return py_new_string(call, text, &call->arguments[0]);
}

/* The part of the string between the optional second and third arguments, and where it starts.
 * False if that is past its end, where not even an empty string is found. */
static bool stretch(const NativeCall *call, Units *part, int64_t *start) {
    const Units text = text_at(call, 0);
    int64_t end = py_optional_whole(call, SLICE_PARTS, text.length);
    *start = py_optional_whole(call, 2, 0);
    end = end < 0 ? MAX(end + text.length, 0) : MIN(end, text.length);
    if (*start < 0)
        *start = MAX(*start + text.length, 0);
    *part = units_part(text, MIN(*start, end), end);
    return *start <= end;
}

/* `startswith` and `endswith`, which take a string or a tuple of them. */
static bool has_end(NativeCall *call) {
    Units text;
    int64_t start;
    const bool within = stretch(call, &text, &start);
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
            return py_raise(call, PY_TYPE_ERROR,
                            PY_TEXT("%sswith first arg must be str or a tuple of str, not %.30s",
                                    call->variant == FRONT ? "start" : "end",
                                    py_type_name(call, ends[i]).text),
                            "a string can only start or end with a string, not with %s",
                            py_a_type(call, ends[i]).text);
        const Units end = units_of(call->heap, ends[i]);
        if (!py_visit(call, 1 + end.length / (int64_t)sizeof(Value)))
            return false;
        found = call->variant == FRONT ? units_start_with(text, end) : units_end_with(text, end);
    }
    return native_return(call, value_bool(found && within));
}

static bool remove_end(NativeCall *call) {
    Units text = text_at(call, 0);
    const Units end = text_at(call, 1);
    if (call->variant == FRONT && units_start_with(text, end))
        text = units_part(text, end.length, text.length);
    if (call->variant == BACK && units_end_with(text, end))
        text.length -= end.length;
    return py_new_string(call, text, &call->arguments[0]);
}

enum { MUST_FIND = 4 }; /* added to FRONT or BACK */

static bool find(NativeCall *call) {
    Units text;
    int64_t start;
    const int64_t at = stretch(call, &text, &start)
                           ? units_find(call, text, text_at(call, 1), 0, call->variant & BACK)
                           : -1;
    if (at < 0 && call->variant & MUST_FIND)
        return py_raise(call, PY_VALUE_ERROR, "substring not found", "%s is not in this string",
                        py_quote(call, call->arguments[1]).text);
    return native_return(call, value_integer(at < 0 ? at : start + at));
}

/* Finds up to `most` places that do not overlap. `end` gets where the last of them ends. */
static int64_t find_several(NativeCall *call, Units text, Units part, int64_t most, int64_t *end) {
    int64_t found = 0;
    native_charge(call, (uint64_t)text.length * sizeof(Value));
    for (int64_t at = units_find(call, text, part, 0, false); at >= 0 && found != most; found++) {
        *end = at + part.length;
        at = units_find(call, text, part, at + MAX(part.length, 1), false);
    }
    return found;
}

static bool count(NativeCall *call) {
    Units text;
    int64_t start;
    const bool within = stretch(call, &text, &start);
    return native_return(
        call, value_integer(within ? find_several(call, text, text_at(call, 1), -1, &start) : 0));
}

static bool replace(NativeCall *call) {
    const Units text = text_at(call, 0);
    const int64_t most = py_optional_whole(call, SLICE_PARTS, -1);
    int64_t end = text.length;
    if (most >= 0 && find_several(call, text, text_at(call, 1), most, &end) == 0)
        return true;
    return strings_return_replaced(call, units_part(text, 0, end), text_at(call, 1),
                                   text_at(call, 2)) &&
           (end == text.length ||
            strings_return_joined(call, text_at(call, 0), units_part(text, end, text.length)));
}

static bool append_part(NativeCall *call, Sequence *list, Units part) {
    Value string;
    return py_new_string(call, part, &string) && py_append(call, list, string);
}

/* Takes that many characters off one end of the text, and returns them. */
static Units cut(Units *text, int64_t length, bool back) {
    const Units whole = *text;
    *text = back ? units_part(whole, 0, whole.length - length)
                 : units_part(whole, length, whole.length);
    return back ? units_part(whole, whole.length - length, whole.length)
                : units_part(whole, 0, length);
}

static int64_t run_length(Units text, bool of_spaces, bool back) {
    int64_t length = 0;
    while (length < text.length &&
           py_is_space(text.items[back ? text.length - 1 - length : length]) == of_spaces)
        length++;
    return length;
}

static bool append_words(NativeCall *call, Sequence *list, Units text, int64_t most, bool back) {
    for (cut(&text, run_length(text, true, back), back); text.length;
         cut(&text, run_length(text, true, back), back)) {
        const int64_t length =
            list->header.length == most ? text.length : run_length(text, false, back);
        if (!append_part(call, list, cut(&text, length, back)))
            return false;
    }
    return true;
}

static bool append_fields(NativeCall *call, Sequence *list, Units text, Units separator,
                          int64_t most, bool back) {
    for (;; cut(&text, separator.length, back)) {
        const int64_t at =
            list->header.length == most ? -1 : units_find(call, text, separator, 0, back);
        if (at < 0)
            return append_part(call, list, text);
        if (!append_part(call, list,
                         cut(&text, back ? text.length - at - separator.length : at, back)))
            return false;
    }
}

static bool fail_separator(NativeCall *call) {
    return py_raise(call, PY_VALUE_ERROR, "empty separator",
                    "a string cannot be split at an empty string");
}

static bool split(NativeCall *call) {
    const Units text = text_at(call, 0);
    const bool back = call->variant == BACK;
    const bool fields = py_optional(call, 1).tag == VALUE_STRING;
    const int64_t most = py_optional_whole(call, 2, -1);
    Value made;
    if (fields && text_at(call, 1).length == 0)
        return fail_separator(call);
    Sequence *list = py_new(call, VALUE_LIST, NULL, 0, &made);
    native_charge(call, (uint64_t)text.length);
    if (!list || !(fields ? append_fields(call, list, text, text_at(call, 1), most, back)
                          : append_words(call, list, text, most, back)))
        return false;
    const Value order[SLICE_PARTS] = {value_null(), value_null(), value_integer(-1)};
    return back ? py_slice(call, made, order, &call->arguments[0]) : native_return(call, made);
}

static bool partition(NativeCall *call) {
    const Units text = text_at(call, 0);
    const Units separator = text_at(call, 1);
    if (separator.length == 0)
        return fail_separator(call);
    int64_t at = units_find(call, text, separator, 0, call->variant == BACK);
    const int64_t length = at < 0 ? 0 : separator.length;
    if (at < 0)
        at = call->variant == BACK ? 0 : text.length;
    Sequence *parts = py_new(call, VALUE_TUPLE, NULL, 0, &call->arguments[0]);
    return parts && append_part(call, parts, units_part(text, 0, at)) &&
           append_part(call, parts, units_part(text, at, at + length)) &&
           append_part(call, parts, units_part(text, at + length, text.length));
}

static bool split_lines(NativeCall *call) {
    const Units text = text_at(call, 0);
    Sequence *list = py_new(call, VALUE_LIST, NULL, 0, &call->arguments[0]);
    for (int64_t start = 0; list && start < text.length;) {
        int64_t end = start;
        while (end < text.length && !py_ends_line(text.items[end]))
            end++;
        const bool crlf =
            end + 1 < text.length && text.items[end] == '\r' && text.items[end + 1] == '\n';
        const int64_t next = MIN(end + (crlf ? 2 : 1), text.length);
        if (!append_part(call, list,
                         units_part(text, start, py_optional_whole(call, 1, 0) ? next : end)))
            return false;
        start = next;
    }
    return list != NULL;
}

static bool add_joined(NativeCall *call, Buffer *text) {
    const int64_t parts = py_length(call->heap, call->arguments[1]);
    for (int64_t i = 0, cursor = 0; i < parts; i++) {
        Value part;
        if (!py_next(call, call->arguments[1], &cursor, &part))
            return false;
        if (part.tag != VALUE_STRING)
            return py_raise(
                call, PY_TYPE_ERROR,
                PY_TEXT("sequence item %d: expected str instance, %.30s found", (int)i,
                        py_type_name(call, part).text),
                "`join` needs strings, but one item is %s; `str()` turns a value into a string",
                py_a_type(call, part).text);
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
        return py_raise(call, PY_TYPE_ERROR,
                        "The fill character must be exactly one character long",
                        "the padding must be one character");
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
    PY_NATIVE("strip", ".s|S", strip, .variant = FRONT | BACK),
    PY_NATIVE("lstrip", ".s|S", strip, .variant = FRONT),
    PY_NATIVE("rstrip", ".s|S", strip, .variant = BACK),
    PY_NATIVE("startswith", ".so|II", has_end, .variant = FRONT),
    PY_NATIVE("endswith", ".so|II", has_end, .variant = BACK),
    PY_NATIVE("removeprefix", ".ss", remove_end, .variant = FRONT),
    PY_NATIVE("removesuffix", ".ss", remove_end, .variant = BACK),
    PY_NATIVE("find", ".ss|II", find, .variant = FRONT),
    PY_NATIVE("rfind", ".ss|II", find, .variant = BACK),
    PY_NATIVE("index", ".ss|II", find, .variant = FRONT | MUST_FIND),
    PY_NATIVE("rindex", ".ss|II", find, .variant = BACK | MUST_FIND),
    PY_NATIVE("count", ".ss|II", count),
    PY_NATIVE("replace", ".sss|i", replace),
    PY_NATIVE("split", ".s|Si", split, .variant = FRONT, .parameters = "- sep maxsplit "),
    PY_NATIVE("rsplit", ".s|Si", split, .variant = BACK, .parameters = "- sep maxsplit "),
    PY_NATIVE("partition", ".ss", partition, .variant = FRONT),
    PY_NATIVE("rpartition", ".ss", partition, .variant = BACK),
    PY_NATIVE("splitlines", ".s|i", split_lines, .parameters = "- keepends "),
    PY_NATIVE("join", ".sc", join),
    PY_NATIVE("ljust", ".si|s", pad, .variant = '<'),
    PY_NATIVE("rjust", ".si|s", pad, .variant = '>'),
    PY_NATIVE("center", ".si|s", pad, .variant = '^'),
    PY_NATIVE("zfill", ".si", pad, .variant = '='),
    PY_IN_PYTHON("format", ".s", FORMAT_BRACES),
    PY_IN_PYTHON("format_map", ".s", FORMAT_MAP),
    PY_IN_PYTHON("expandtabs", ".s", EXPAND_TABS),
    PY_IN_PYTHON("translate", ".s", TRANSLATE),
    PY_IN_PYTHON("maketrans", ":s", MAKE_TABLE),
    {0},
};
