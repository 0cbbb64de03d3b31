/* String and System.out. */
#include "games/karel/lang/java/library.h"

#include "base/utf8.h"

#include <string.h>

enum {
    SPELLING_SIZE = 64,
    LONGEST_JOINED_CONSTANT = 256,
};

static const Units nothing;

/* Room for any value other than a string, written out. */
typedef struct {
    uint32_t units[SPELLING_SIZE];
} Spelling;

static Units spell(const Heap *heap, Value value, Spelling *room) {
    if (value.tag == VALUE_STRING)
        return units_of(heap, value);
    room->units[0] = (uint32_t)value.integer;
    if (value.tag == VALUE_CHAR)
        return (Units){room->units, 1};
    Buffer text = {0};
    java_write(heap, value, &text);
    const size_t length = MIN(text.length, SPELLING_SIZE);
    for (size_t i = 0; i < length; i++)
        room->units[i] = (unsigned char)text.chars[i];
    buffer_free(&text);
    return (Units){room->units, (int64_t)length};
}

bool java_join_constants(Emitter *emitter, Value first, Value second, Value *joined) {
    const Heap heap = {emitter->program->strings.items, emitter->program->strings.count};
    Spelling rooms[2];
    const Units a = spell(&heap, first, &rooms[0]);
    const Units b = spell(&heap, second, &rooms[1]);
    uint32_t units[LONGEST_JOINED_CONSTANT];
    if (a.length + b.length > LONGEST_JOINED_CONSTANT)
        return false;
    memcpy(units, a.items, (size_t)a.length * sizeof *units);
    memcpy(units + a.length, b.items, (size_t)b.length * sizeof *units);
    *joined = emit_string(emitter, units, (size_t)(a.length + b.length));
    return true;
}

static bool concatenate(NativeCall *call) {
    Spelling rooms[2];
    return strings_return_joined(call, spell(call->heap, call->arguments[0], &rooms[0]),
                                 call->count > 1 ? spell(call->heap, call->arguments[1], &rooms[1])
                                                 : nothing);
}

const Native java_concatenate = {concatenate};

static bool from_characters(NativeCall *call) {
    if (!java_require_objects(call, 1))
        return false;
    Object *array = heap_object(call->heap, call->arguments[0]);
    Object *string = native_allocate(call, VALUE_STRING, array->length, &call->arguments[0]);
    for (int32_t i = 0; string && i < array->length; i++)
        object_units(string)[i] = (uint32_t)object_items(array)[i];
    return string != NULL;
}

static bool to_characters(NativeCall *call, Units text) {
    Object *array = native_allocate(call, VALUE_ARRAY, text.length, &call->arguments[0]);
    if (!array)
        return false;
    array->item_tag = VALUE_CHAR;
    for (int64_t i = 0; i < text.length; i++)
        object_items(array)[i] = text.items[i];
    return true;
}

static bool change_case(NativeCall *call, Units text, uint32_t (*change)(uint32_t)) {
    Object *string = native_allocate(call, VALUE_STRING, text.length, &call->arguments[0]);
    for (int64_t i = 0; string && i < text.length; i++)
        object_units(string)[i] = change(text.items[i]);
    return string != NULL;
}

Units java_trim(Units text) {
    while (text.length && text.items[text.length - 1] <= ' ')
        text.length--;
    while (text.length && text.items[0] <= ' ')
        text = units_part(text, 1, text.length);
    return text;
}

static bool take_part(NativeCall *call, Units text, bool one) {
    const int64_t start = call->arguments[1].integer;
    const int64_t end = one               ? start + 1
                        : call->count > 2 ? call->arguments[2].integer
                                          : text.length;
    if (start < 0 || end > text.length || start > end)
        return native_fail(call, "index %d is out of range for this string of length %d",
                           (int)(one || start < 0 || start > end ? start : end), (int)text.length);
    if (one)
        return native_return(call, value_of(VALUE_CHAR, text.items[start]));
    return end - start == text.length ||
           strings_return_joined(call, units_part(text, start, end), nothing);
}

enum {
    LENGTH,
    IS_EMPTY,
    IS_BLANK,
    CHAR_AT,
    SUBSTRING,
    TRIM,
    UPPER,
    LOWER,
    REPEAT,
    CHARACTERS,
    ITSELF
};

static bool of_one_string(NativeCall *call) {
    if (!java_require_objects(call, 1))
        return false;
    const Units text = units_of(call->heap, call->arguments[0]);
    switch (call->variant) {
    case LENGTH: return native_return(call, value_integer(text.length));
    case IS_BLANK:
        native_charge(call, (uint64_t)text.length);
        return native_return(call, value_bool(java_trim(text).length == 0));
    case IS_EMPTY: return native_return(call, value_bool(text.length == 0));
    case CHAR_AT:
    case SUBSTRING: return take_part(call, text, call->variant == CHAR_AT);
    case TRIM:
        native_charge(call, (uint64_t)text.length);
        return strings_return_joined(call, java_trim(text), nothing);
    case UPPER: return change_case(call, text, unit_upper);
    case LOWER: return change_case(call, text, utf8_lower);
    case CHARACTERS: return to_characters(call, text);
    case REPEAT:
        if (call->arguments[1].integer < 0)
            return native_fail(call, "a string cannot be repeated fewer than 0 times");
        return strings_return_repeated(call, text, call->arguments[1].integer);
    default: return true;
    }
}

static bool equal_but_for_case(Units a, Units b) {
    for (int64_t i = 0; a.length == b.length && i < a.length; i++)
        if (utf8_lower(a.items[i]) != utf8_lower(b.items[i]))
            return false;
    return a.length == b.length;
}

enum { EQUALS, EQUALS_ANY_CASE, COMPARE, STARTS, ENDS, CONTAINS, INDEX, LAST_INDEX, REPLACE };

static bool of_two_strings(NativeCall *call) {
    const Value *x = call->arguments;
    if (!java_require_objects(call, call->variant <= EQUALS_ANY_CASE ? 1 : call->count))
        return false;
    if (call->variant <= EQUALS_ANY_CASE && x[1].tag != VALUE_STRING)
        return native_return(call, value_bool(false));
    Spelling rooms[2];
    const Units text = units_of(call->heap, x[0]);
    const Units other = spell(call->heap, x[1], &rooms[0]);
    native_charge(call, (uint64_t)MIN(text.length, other.length) * sizeof *text.items);
    switch (call->variant) {
    case EQUALS: return native_return(call, value_bool(units_compare(text, other) == 0));
    case EQUALS_ANY_CASE: return native_return(call, value_bool(equal_but_for_case(text, other)));
    case COMPARE: return native_return(call, value_integer(units_compare(text, other)));
    case STARTS: return native_return(call, value_bool(units_start_with(text, other)));
    case ENDS: return native_return(call, value_bool(units_end_with(text, other)));
    case REPLACE:
        return strings_return_replaced(call, text, other, spell(call->heap, x[2], &rooms[1]));
    default: break;
    }
    const int64_t at =
        units_find(call, text, other, call->count > 2 ? CLAMP(x[2].integer, 0, text.length) : 0,
                   call->variant == LAST_INDEX);
    return native_return(call, call->variant == CONTAINS ? value_bool(at >= 0) : value_integer(at));
}

/* A method that finds nothing to change returns the very string that it was given, which `==` can
 * tell. */
static bool keep_if_same(NativeCall *call, bool (*change)(NativeCall *call)) {
    const Value before = call->arguments[0];
    if (!change(call))
        return false;
    const bool same =
        units_compare(units_of(call->heap, before), units_of(call->heap, call->arguments[0])) == 0;
    return !same || native_return(call, before);
}

static bool join_to(NativeCall *call) {
    return java_require_objects(call, 2) && concatenate(call);
}
static bool concat(NativeCall *call) {
    return keep_if_same(call, join_to);
}
static bool tidy(NativeCall *call) {
    return keep_if_same(call, of_one_string);
}
static bool replace(NativeCall *call) {
    return keep_if_same(call, of_two_strings);
}
static bool text_of(NativeCall *call) {
    return call->arguments[0].tag == VALUE_STRING || concatenate(call);
}
static bool new_string(NativeCall *call) {
    return java_require_objects(call, 1) && concatenate(call);
}

enum { PRINT, PRINT_LINE, PRINT_FORMATTED, FORMAT };

static bool print(NativeCall *call) {
    Buffer text = {0};
    const bool good = call->variant < PRINT_FORMATTED || java_format(call, &text);
    if (good && call->variant == FORMAT)
        return strings_return_buffer(call, &text);
    if (call->variant < PRINT_FORMATTED && call->count)
        java_write(call->heap, call->arguments[0], &text);
    if (call->variant == PRINT_LINE)
        buffer_add_char(&text, '\n');
    native_print(call, buffer_text(&text), text.length);
    buffer_free(&text);
    return good;
}

static bool print_characters(NativeCall *call) {
    return from_characters(call) && print(call);
}

const JavaFunction java_text_functions[] = {
    {"System.out", "print", "O>V", {print, PRINT}},
    {"System.out", "print", "c>V", {print_characters, PRINT}},
    {"System.out", "println", ">V", {print, PRINT_LINE}},
    {"System.out", "println", "O>V", {print, PRINT_LINE}},
    {"System.out", "println", "c>V", {print_characters, PRINT_LINE}},
    {"System.out", "printf", "S*>V", {print, PRINT_FORMATTED}},
    {"System.out", "format", "S*>V", {print, PRINT_FORMATTED}},
    {"System.out", "flush", ">V", {print, PRINT}},
    {"String", "format", "S*>S", {print, FORMAT}},
    {"String", "valueOf", "O>S", {text_of}},
    {"String", "valueOf", "c>S", {from_characters}},
    {"String", "new", "S>S", {new_string}},
    {"String", "new", "c>S", {from_characters}},
    {"Integer", "toString", "I>S", {concatenate}},
    {"Long", "toString", "J>S", {concatenate}},
    {"Double", "toString", "D>S", {concatenate}},
    {"Boolean", "toString", "Z>S", {concatenate}},
    {"Character", "toString", "C>S", {concatenate}},
    {"String", "concat", ".S>S", {concat}},
    {"String", "length", ".>I", {of_one_string, LENGTH}},
    {"String", "isEmpty", ".>Z", {of_one_string, IS_EMPTY}},
    {"String", "isBlank", ".>Z", {of_one_string, IS_BLANK}},
    {"String", "charAt", ".I>C", {of_one_string, CHAR_AT}},
    {"String", "substring", ".I>S", {of_one_string, SUBSTRING}},
    {"String", "substring", ".II>S", {of_one_string, SUBSTRING}},
    {"String", "trim", ".>S", {tidy, TRIM}},
    {"String", "strip", ".>S", {tidy, TRIM}},
    {"String", "toUpperCase", ".>S", {tidy, UPPER}},
    {"String", "toLowerCase", ".>S", {tidy, LOWER}},
    {"String", "repeat", ".I>S", {of_one_string, REPEAT}},
    {"String", "toCharArray", ".>c", {of_one_string, CHARACTERS}},
    {"String", "toString", ".>S", {of_one_string, ITSELF}},
    {"String", "equals", ".O>Z", {of_two_strings, EQUALS}},
    {"String", "equalsIgnoreCase", ".S>Z", {of_two_strings, EQUALS_ANY_CASE}},
    {"String", "compareTo", ".S>I", {of_two_strings, COMPARE}},
    {"String", "startsWith", ".S>Z", {of_two_strings, STARTS}},
    {"String", "endsWith", ".S>Z", {of_two_strings, ENDS}},
    {"String", "contains", ".S>Z", {of_two_strings, CONTAINS}},
    {"String", "indexOf", ".S>I", {of_two_strings, INDEX}},
    {"String", "indexOf", ".C>I", {of_two_strings, INDEX}},
    {"String", "indexOf", ".SI>I", {of_two_strings, INDEX}},
    {"String", "indexOf", ".CI>I", {of_two_strings, INDEX}},
    {"String", "lastIndexOf", ".S>I", {of_two_strings, LAST_INDEX}},
    {"String", "lastIndexOf", ".C>I", {of_two_strings, LAST_INDEX}},
    {"String", "replace", ".SS>S", {replace, REPLACE}},
    {"String", "replace", ".CC>S", {replace, REPLACE}},
    {0},
};
