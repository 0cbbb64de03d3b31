/* The methods of strings, which are UTF-16 units. */
#include "games/karel/lang/javascript/runtime/library.h"

#include "base/utf8.h"
#include "games/karel/lang/javascript/runtime/numbers.h"
#include "games/karel/machine/casing.h"

#include <ctype.h>
#include <string.h>

enum { LAST_CODEPOINT = 0x10FFFF };

static bool read_units(NativeCall *call, Value value, Units *units) {
    if (!js_to_string(call, value, &value))
        return false;
    *units = units_of(call->heap, value);
    return true;
}

static bool this_units(NativeCall *call, Units *units) {
    if (call->arguments[JS_RECEIVER].tag != VALUE_NULL)
        return read_units(call, call->arguments[JS_RECEIVER], units);
    js_wrong_receiver(call, "strings");
    return false;
}

static bool return_part(NativeCall *call, Units units, int64_t start, int64_t end) {
    return js_make_string(call, units_part(units, start, MAX(start, end)), &call->arguments[0]);
}

/* An argument as a position within the string, where a negative one is its start. */
static bool read_clamped(NativeCall *call, int argument, Units units, int64_t otherwise,
                         int64_t *position) {
    double whole;
    if (!js_to_whole(call, js_argument(call, argument), (double)otherwise, &whole))
        return false;
    *position = (int64_t)fmin(fmax(whole, 0), (double)units.length);
    return true;
}

typedef enum { CHAR_AT, AT, CHAR_CODE_AT, CODE_POINT_AT } Pick;

static bool pick(NativeCall *call) {
    Units units;
    double index;
    if (!this_units(call, &units) || !js_to_whole(call, js_argument(call, 0), 0, &index))
        return false;
    index += call->variant == AT && index < 0 ? (double)units.length : 0;
    if (index < 0 || index >= (double)units.length)
        return call->variant == CHAR_AT
                   ? return_part(call, units, 0, 0)
                   : native_return(call, call->variant == CHAR_CODE_AT ? value_double((double)NAN)
                                                                       : js_undefined());
    int64_t at = (int64_t)index;
    if (call->variant <= AT)
        return return_part(call, units, at, at + 1);
    return native_return(call,
                         value_double(units_next(units, call->variant == CODE_POINT_AT, &at)));
}

typedef enum { INDEX_OF, INCLUDES, STARTS_WITH, ENDS_WITH, LAST_INDEX_OF } Search;

static bool search(NativeCall *call) {
    Units units;
    Units part;
    double from = 0;
    if (!this_units(call, &units) || !read_units(call, js_argument(call, 0), &part) ||
        !js_to_number(call, js_argument(call, 1), &from))
        return false;
    const bool last = call->variant == LAST_INDEX_OF;
    if (isnan(from))
        from = last || (call->variant == ENDS_WITH && js_is_undefined(js_argument(call, 1)))
                   ? HUGE_VAL
                   : 0;
    const int64_t at = (int64_t)fmin(fmax(from, 0), (double)units.length);
    native_charge(call, (uint64_t)part.length * sizeof(uint32_t));
    if (call->variant == STARTS_WITH)
        return native_return(
            call, value_bool(units_start_with(units_part(units, at, units.length), part)));
    if (call->variant == ENDS_WITH)
        return native_return(call, value_bool(units_end_with(units_part(units, 0, at), part)));
    if (last)
        units.length = MIN(units.length, at + part.length);
    const int64_t found = units_find(call, units, part, last ? 0 : at, last);
    return native_return(call, call->variant == INCLUDES ? value_bool(found >= 0)
                                                         : value_double((double)found));
}

static bool slice(NativeCall *call) {
    Units units;
    int64_t start;
    int64_t end;
    return this_units(call, &units) &&
           js_to_position(call, js_argument(call, 0), units.length, 0, &start) &&
           js_to_position(call, js_argument(call, 1), units.length, units.length, &end) &&
           return_part(call, units, start, end);
}

static bool substring(NativeCall *call) {
    Units units;
    int64_t start;
    int64_t end;
    return this_units(call, &units) && read_clamped(call, 0, units, 0, &start) &&
           read_clamped(call, 1, units, units.length, &end) &&
           return_part(call, units, MIN(start, end), MAX(start, end));
}

static bool substr(NativeCall *call) {
    Units units;
    int64_t start;
    int64_t count;
    return this_units(call, &units) &&
           js_to_position(call, js_argument(call, 0), units.length, 0, &start) &&
           read_clamped(call, 1, units, units.length, &count) &&
           return_part(call, units, start, MIN(start + count, units.length));
}

static bool change_case(NativeCall *call) {
    Units units;
    return this_units(call, &units) && casing_return(call, units, (Casing)call->variant);
}

typedef enum { AT_START = 1, AT_END = 2 } Ends;

static bool trim(NativeCall *call) {
    Units units;
    if (!this_units(call, &units))
        return false;
    int64_t start = 0;
    int64_t end = units.length;
    while ((call->variant & AT_START) && start < end && js_is_blank(units.items[start]))
        start++;
    while ((call->variant & AT_END) && start < end && js_is_blank(units.items[end - 1]))
        end--;
    native_charge(call, (uint64_t)units.length * sizeof(uint32_t));
    return return_part(call, units, start, end);
}

static bool pad(NativeCall *call) {
    static const uint32_t space = ' ';
    Units units;
    Units filler = {.items = &space, .length = 1};
    double width;
    if (!this_units(call, &units) || !js_to_whole(call, js_argument(call, 0), 0, &width) ||
        (!js_is_undefined(js_argument(call, 1)) &&
         !read_units(call, js_argument(call, 1), &filler)))
        return false;
    const int64_t added =
        filler.length ? (int64_t)fmin(fmax(width - (double)units.length, 0), INT32_MAX) : 0;
    Value result;
    Object *string = native_allocate(call, VALUE_STRING, units.length + added, &result);
    if (!string)
        return false;
    const bool before = call->variant == AT_START;
    memcpy(object_units(string) + (before ? added : 0), units.items,
           (size_t)units.length * sizeof space);
    for (int64_t i = 0; i < added; i++)
        object_units(string)[(before ? 0 : units.length) + i] = filler.items[i % filler.length];
    return native_return(call, result);
}

static bool repeat(NativeCall *call) {
    Units units;
    double times;
    if (!this_units(call, &units) || !js_to_whole(call, js_argument(call, 0), 0, &times))
        return false;
    if (times < 0 || isinf(times))
        return native_raise(call, "RangeError", "`repeat` needs a count from 0 up");
    return strings_return_repeated(call, units, (int64_t)fmin(times, INT32_MAX));
}

static bool concat(NativeCall *call) {
    Units units;
    JsText text = {0};
    bool complete = this_units(call, &units) && js_add_units(call, &text, units);
    for (int i = 0; complete && i < js_argument_count(call); i++)
        complete = js_add_text(call, &text, js_argument(call, i));
    return js_return_text(call, &text, complete);
}

static bool split(NativeCall *call) {
    Units units;
    Units separator;
    double limit = -1;
    Value result;
    if (!this_units(call, &units) || !js_to_whole(call, js_argument(call, 1), -1, &limit) ||
        !read_units(call, js_argument(call, 0), &separator) ||
        !js_make_array(call, NULL, 0, &result))
        return false;
    Sequence *parts = heap_sequence(call->heap, result);
    const bool whole = js_is_undefined(js_argument(call, 0));
    const int64_t last_start = units.length - (separator.length == 0);
    for (int64_t start = 0;
         start <= last_start && (uint32_t)parts->header.length < js_low_bits(limit);) {
        int64_t end =
            separator.length ? units_find(call, units, separator, start, false) : start + 1;
        if (end < 0 || whole)
            end = units.length;
        Value part;
        if (!js_make_string(call, units_part(units, start, end), &part) ||
            !js_push(call, parts, part))
            return false;
        start = end + separator.length;
    }
    return native_return(call, result);
}

/* In a replacement, `$&` is the match, "$`" and `$'` the text around it, and `$$` a dollar. */
static bool add_expanded(NativeCall *call, JsText *text, Units pattern, Units units, int64_t start,
                         int64_t end) {
    native_charge(call, (uint64_t)pattern.length * sizeof(Value));
    for (int64_t i = 0; i < pattern.length; i++) {
        const uint32_t code =
            pattern.items[i] == '$' && i + 1 < pattern.length ? pattern.items[i + 1] : 0;
        const Units part = code == '&'    ? units_part(units, start, end)
                           : code == '`'  ? units_part(units, 0, start)
                           : code == '\'' ? units_part(units, end, units.length)
                                          : units_part(pattern, i, i + 1);
        i += code == '&' || code == '`' || code == '\'' || code == '$';
        if (!js_add_units(call, text, part))
            return false;
    }
    return true;
}

static bool add_computed(NativeCall *call, JsText *text, Value match, int64_t at) {
    const Value arguments[] = {match, value_double((double)at), call->arguments[JS_RECEIVER]};
    Value answer;
    return js_call(call, js_argument(call, 1), js_undefined(), arguments, COUNT_OF(arguments),
                   &answer) &&
           js_add_text(call, text, answer);
}

/* The variant says whether to replace every match. */
static bool replace(NativeCall *call) {
    Units units;
    Value match;
    Units pattern = {0};
    const bool computed = js_is_function(js_argument(call, 1));
    if (!this_units(call, &units) || !js_to_string(call, js_argument(call, 0), &match) ||
        (!computed && !read_units(call, js_argument(call, 1), &pattern)))
        return false;
    const Units old = units_of(call->heap, match);
    JsText text = {0};
    int64_t copied = 0;
    bool complete = true;
    for (int64_t at = units_find(call, units, old, 0, false); complete && at >= 0;) {
        complete = js_add_units(call, &text, units_part(units, copied, at)) &&
                   (computed ? add_computed(call, &text, match, at)
                             : add_expanded(call, &text, pattern, units, at, at + old.length));
        copied = at + old.length;
        at = call->variant ? units_find(call, units, old, at + MAX(old.length, 1), false) : -1;
    }
    return js_return_text(call, &text,
                          complete &&
                              js_add_units(call, &text, units_part(units, copied, units.length)));
}

/* English dictionary order, for ASCII: the characters decide, and then small letters go first. */
static bool locale_compare(NativeCall *call) {
    static const char order[] =
        "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";
    Units sides[2];
    if (!this_units(call, &sides[0]) || !read_units(call, js_argument(call, 0), &sides[1]))
        return false;
    int64_t by_letter = 0;
    int64_t by_case = 0;
    for (int64_t i = 0; !by_letter && i < MAX(sides[0].length, sides[1].length); i++) {
        for (int side = 0; side < 2; side++) {
            if (i >= sides[side].length)
                continue;
            const uint32_t unit = sides[side].items[i];
            const char *rank = unit && unit < ASCII_END ? strchr(order, tolower((int)unit)) : NULL;
            if (!rank || js_argument_count(call) > 1)
                return js_unsupported(call, "uses of `localeCompare` with options or beyond ASCII");
            by_letter += (side ? -1 : 1) * (rank - order + 1);
        }
        if (!by_letter && !by_case)
            by_case = (int64_t)sides[1].items[i] - sides[0].items[i];
        native_charge(call, sizeof order);
    }
    const int64_t result = by_letter ? by_letter : by_case;
    return native_return(call, value_double((result > 0) - (result < 0)));
}

/* The variant says whether the codes are whole characters, and not units. */
static bool from_codes(NativeCall *call) {
    JsText text = {0};
    bool complete = true;
    for (int i = 0; complete && i < js_argument_count(call); i++) {
        double code = 0;
        complete = js_to_number(call, js_argument(call, i), &code);
        if (complete && call->variant &&
            !(code >= 0 && code <= LAST_CODEPOINT && code == floor(code)))
            complete = native_raise(call, "RangeError", "this is not the code of a character");
        uint32_t units[2];
        const uint32_t bits = call->variant ? js_low_bits(code) : (uint16_t)js_low_bits(code);
        const Units character = {.items = units, .length = (int64_t)unit_split(bits, units)};
        complete = complete && js_add_units(call, &text, character);
    }
    return js_return_text(call, &text, complete);
}

bool js_convert_to_string(NativeCall *call) {
    Value string;
    return (js_argument_count(call) ? js_to_string(call, js_argument(call, 0), &string)
                                    : js_make_text(call, "", &string)) &&
           native_return(call, string);
}

const JsBuiltin js_string_methods[] = {
    JS_BUILTIN("charAt", pick, CHAR_AT),
    JS_BUILTIN("charCodeAt", pick, CHAR_CODE_AT),
    JS_BUILTIN("codePointAt", pick, CODE_POINT_AT),
    JS_BUILTIN("at", pick, AT),
    JS_BUILTIN("indexOf", search, INDEX_OF),
    JS_BUILTIN("lastIndexOf", search, LAST_INDEX_OF),
    JS_BUILTIN("includes", search, INCLUDES),
    JS_BUILTIN("startsWith", search, STARTS_WITH),
    JS_BUILTIN("endsWith", search, ENDS_WITH),
    JS_BUILTIN("slice", slice, 0),
    JS_BUILTIN("substring", substring, 0),
    JS_BUILTIN("substr", substr, 0),
    JS_BUILTIN("toUpperCase", change_case, CASING_UPPER),
    JS_BUILTIN("toLowerCase", change_case, CASING_LOWER),
    JS_BUILTIN("toLocaleUpperCase", change_case, CASING_UPPER),
    JS_BUILTIN("toLocaleLowerCase", change_case, CASING_LOWER),
    JS_BUILTIN("trim", trim, AT_START | AT_END),
    JS_BUILTIN("trimStart", trim, AT_START),
    JS_BUILTIN("trimEnd", trim, AT_END),
    JS_BUILTIN("trimLeft", trim, AT_START),
    JS_BUILTIN("trimRight", trim, AT_END),
    JS_BUILTIN("padStart", pad, AT_START),
    JS_BUILTIN("padEnd", pad, AT_END),
    JS_BUILTIN("repeat", repeat, 0),
    JS_BUILTIN("concat", concat, 0),
    JS_BUILTIN("split", split, 0),
    JS_BUILTIN("replace", replace, false),
    JS_BUILTIN("replaceAll", replace, true),
    JS_BUILTIN("localeCompare", locale_compare, 0),
    {0},
};

const JsBuiltin js_string_functions[] = {
    JS_BUILTIN("fromCharCode", from_codes, false),
    JS_BUILTIN("fromCodePoint", from_codes, true),
    {0},
};
