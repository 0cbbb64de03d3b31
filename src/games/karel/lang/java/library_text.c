/* String, and printing. */
#include "games/karel/lang/java/library.h"

#include "games/karel/machine/casing.h"

#include <string.h>

enum {
    SCRATCH_SIZE = 64,
    HASH_FACTOR = 31,
    LONGEST_JOINED_CONSTANT = 256,
};

static const Units nothing;

/* Room for any value other than a string, written out. */
typedef struct {
    uint32_t units[SCRATCH_SIZE];
} Scratch;

static Units as_text(const Heap *heap, Value value, Scratch *scratch) {
    if (value.tag == VALUE_STRING)
        return units_of(heap, value);
    scratch->units[0] = (uint32_t)value.integer;
    if (value.tag == VALUE_CHAR)
        return (Units){.items = scratch->units, .length = 1};
    Buffer text = {0};
    java_write(heap, value, &text);
    const size_t length = MIN(text.length, SCRATCH_SIZE);
    for (size_t i = 0; i < length; i++)
        scratch->units[i] = (unsigned char)text.chars[i];
    buffer_free(&text);
    return (Units){.items = scratch->units, .length = (int64_t)length};
}

bool java_join_constants(Emitter *emitter, Value first, Value second, Value *joined) {
    const Heap heap = {.constants = emitter->program->strings.items,
                       .constant_count = emitter->program->strings.count};
    Scratch scratch[2];
    const Units a = as_text(&heap, first, &scratch[0]);
    const Units b = as_text(&heap, second, &scratch[1]);
    uint32_t units[LONGEST_JOINED_CONSTANT];
    if (a.length + b.length > LONGEST_JOINED_CONSTANT)
        return false;
    memcpy(units, a.items, (size_t)a.length * sizeof *units);
    memcpy(units + a.length, b.items, (size_t)b.length * sizeof *units);
    *joined = emit_string(emitter, units, (size_t)(a.length + b.length));
    return true;
}

static bool concatenate(NativeCall *call) {
    Scratch scratch[2];
    return strings_return_joined(
        call, as_text(call->heap, call->arguments[0], &scratch[0]),
        call->count > 1 ? as_text(call->heap, call->arguments[1], &scratch[1]) : nothing);
}

const Native java_concatenate = {.run = concatenate};

/* A char[], where to start in it, and how many to take. */
static bool from_characters(NativeCall *call) {
    if (!java_require_objects(call, 1))
        return false;
    Object *array = heap_object(call->heap, call->arguments[0]);
    const int64_t start = call->arguments[1].integer;
    const int64_t count = call->arguments[2].integer;
    if (start < 0 || count < 0 || start + count > array->length)
        return native_raise(call, "StringIndexOutOfBoundsException",
                            "offset %d, count %d, length %d", (int)start, (int)count,
                            array->length);
    Object *string = native_allocate(call, VALUE_STRING, count, &call->arguments[0]);
    for (int64_t i = 0; string && i < count; i++)
        object_units(string)[i] = (uint32_t)object_items(array)[start + i];
    return string != NULL;
}

/* A string, a char[], and where to start in that. As much is copied as there is room for. */
static bool to_characters(NativeCall *call) {
    const Units text = units_of(call->heap, call->arguments[0]);
    Object *array = heap_object(call->heap, call->arguments[1]);
    const int64_t start = call->arguments[2].integer;
    for (int64_t i = 0; i < MIN(text.length, array->length - start); i++)
        object_items(array)[start + i] = text.items[i];
    native_charge(call, (uint64_t)text.length * sizeof *text.items);
    return true;
}

int32_t java_hash_text(NativeCall *call, Units text) {
    uint32_t sum = 0;
    for (int64_t i = 0; i < text.length; i++)
        sum = sum * HASH_FACTOR + text.items[i];
    native_charge(call, (uint64_t)text.length * sizeof *text.items);
    return (int32_t)sum;
}

/* The literal that equals a string, or null. */
static bool find_literal(NativeCall *call) {
    const Heap *heap = call->heap;
    const Units text = units_of(heap, call->arguments[0]);
    native_charge(call, heap->constant_count * sizeof(Value));
    for (size_t i = 0; i < heap->constant_count; i++)
        if (units_compare(text, units_of(heap, value_of(VALUE_STRING, (int64_t)i))) == 0)
            return native_return(call, value_of(VALUE_STRING, (int64_t)i));
    return native_return(call, value_null());
}

static bool is_control_or_space(uint32_t unit) {
    return unit <= ' ';
}

Units java_trim(Units text) {
    return units_trim(text, is_control_or_space);
}

static bool fail_index(NativeCall *call, Units text, int64_t index, Label message) {
    return java_throw(call, "StringIndexOutOfBoundsException", message.text,
                      format_label("index %d is out of range for this string of length %d",
                                   (int)index, (int)text.length)
                          .text);
}

static bool char_at(NativeCall *call, Units text) {
    const int64_t index = call->arguments[1].integer;
    if (index < 0 || index >= text.length)
        return fail_index(call, text, index,
                          format_label("String index out of range: %d", (int)index));
    return native_return(call, value_of(VALUE_CHAR, text.items[index]));
}

static bool substring(NativeCall *call, Units text) {
    const int64_t start = call->arguments[1].integer;
    const int64_t end = call->count > 2 ? call->arguments[2].integer : text.length;
    if (start < 0 || start > end || end > text.length)
        return fail_index(
            call, text, start < 0 || start > end ? start : end,
            format_label("begin %d, end %d, length %d", (int)start, (int)end, (int)text.length));
    const bool whole = end - start == text.length;
    return whole || strings_return_joined(call, units_part(text, start, end), nothing);
}

enum {
    LENGTH,
    IS_EMPTY,
    IS_BLANK,
    CHAR_AT,
    SUBSTRING,
    TRIM,
    STRIP,
    UPPER,
    LOWER,
    REPEAT,
    HASH,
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
        return native_return(call, value_bool(units_trim(text, java_is_whitespace).length == 0));
    case IS_EMPTY: return native_return(call, value_bool(text.length == 0));
    case CHAR_AT: return char_at(call, text);
    case SUBSTRING: return substring(call, text);
    case TRIM:
        native_charge(call, (uint64_t)text.length);
        return strings_return_joined(call, java_trim(text), nothing);
    case STRIP:
        native_charge(call, (uint64_t)text.length);
        return strings_return_joined(call, units_trim(text, java_is_whitespace), nothing);
    case UPPER: return casing_return(call, text, CASING_UPPER);
    case LOWER: return casing_return(call, text, CASING_LOWER);
    case HASH: return native_return(call, value_integer(java_hash_text(call, text)));
    case REPEAT:
        if (call->arguments[1].integer < 0)
            return native_fail(call, "a string cannot be repeated fewer than 0 times");
        return strings_return_repeated(call, text, call->arguments[1].integer);
    default: return true;
    }
}

enum {
    EQUALS,
    EQUALS_ANY_CASE,
    COMPARE,
    COMPARE_ANY_CASE,
    STARTS,
    ENDS,
    CONTAINS,
    INDEX,
    LAST_INDEX,
    REPLACE
};

static bool of_two_strings(NativeCall *call) {
    const Value *x = call->arguments;
    const bool equality = call->variant == EQUALS || call->variant == EQUALS_ANY_CASE;
    if (!java_require_objects(call, equality ? 1 : call->count))
        return false;
    if (equality && x[1].tag != VALUE_STRING)
        return native_return(call, value_bool(false));
    Scratch scratch[2];
    const Units text = units_of(call->heap, x[0]);
    const Units other = as_text(call->heap, x[1], &scratch[0]);
    native_charge(call, (uint64_t)MIN(text.length, other.length) * sizeof *text.items);
    switch (call->variant) {
    case EQUALS: return native_return(call, value_bool(units_compare(text, other) == 0));
    case EQUALS_ANY_CASE:
        return native_return(call, value_bool(java_compare_ignoring_case(text, other) == 0));
    case COMPARE: return native_return(call, value_integer(units_compare(text, other)));
    case COMPARE_ANY_CASE:
        return native_return(call, value_integer(java_compare_ignoring_case(text, other)));
    case STARTS: return native_return(call, value_bool(units_start_with(text, other)));
    case ENDS: return native_return(call, value_bool(units_end_with(text, other)));
    case REPLACE:
        return strings_return_replaced(call, text, other, as_text(call->heap, x[2], &scratch[1]));
    default: break;
    }
    const int64_t from = call->count > 2 ? CLAMP(x[2].integer, 0, text.length) : 0;
    const int64_t at = units_find(call, text, other, from, call->variant == LAST_INDEX);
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
static bool transform(NativeCall *call) {
    return keep_if_same(call, of_one_string);
}
static bool replace(NativeCall *call) {
    return keep_if_same(call, of_two_strings);
}
static bool text_of(NativeCall *call) {
    return call->arguments[0].tag == VALUE_STRING || concatenate(call);
}

/* The variant prints the text, as far as it got if the format fails. */
static bool format(NativeCall *call) {
    Buffer text = {0};
    const bool good = java_format(call, &text);
    if (good && !call->variant)
        return strings_return_buffer(call, &text);
    if (call->variant)
        native_print(call, buffer_text(&text), text.length);
    buffer_free(&text);
    return good;
}

static bool print(NativeCall *call) {
    Buffer text = {0};
    java_write(call->heap, call->arguments[0], &text);
    if (call->variant)
        buffer_add_char(&text, '\n');
    native_print(call, buffer_text(&text), text.length);
    buffer_free(&text);
    return true;
}

const JavaFunction java_text_functions[] = {
    {.class = "Native", .name = "print", .signature = "P>V", .native = {.run = print}},
    {.class = "Native",
     .name = "printLine",
     .signature = "P>V",
     .native = {.run = print, .variant = true}},
    {.class = "Native", .name = "format", .signature = "So>S", .native = {.run = format}},
    {.class = "Native",
     .name = "printFormatted",
     .signature = "So>V",
     .native = {.run = format, .variant = true}},
    {.class = "Native", .name = "text", .signature = "P>S", .native = {.run = text_of}},
    {.class = "Native",
     .name = "fromCharacters",
     .signature = "cII>S",
     .native = {.run = from_characters}},
    {.class = "Native",
     .name = "toCharacters",
     .signature = "ScI>V",
     .native = {.run = to_characters}},
    {.class = "Native", .name = "literal", .signature = "S>S", .native = {.run = find_literal}},
    {.class = "String", .name = "concat", .signature = ".S>S", .native = {.run = concat}},
    {.class = "String",
     .name = "length",
     .signature = ".>I",
     .native = {.run = of_one_string, .variant = LENGTH}},
    {.class = "String",
     .name = "isEmpty",
     .signature = ".>Z",
     .native = {.run = of_one_string, .variant = IS_EMPTY}},
    {.class = "String",
     .name = "isBlank",
     .signature = ".>Z",
     .native = {.run = of_one_string, .variant = IS_BLANK}},
    {.class = "String",
     .name = "charAt",
     .signature = ".I>C",
     .native = {.run = of_one_string, .variant = CHAR_AT}},
    {.class = "String",
     .name = "substring",
     .signature = ".I>S",
     .native = {.run = of_one_string, .variant = SUBSTRING}},
    {.class = "String",
     .name = "substring",
     .signature = ".II>S",
     .native = {.run = of_one_string, .variant = SUBSTRING}},
    {.class = "String",
     .name = "trim",
     .signature = ".>S",
     .native = {.run = transform, .variant = TRIM}},
    {.class = "String",
     .name = "strip",
     .signature = ".>S",
     .native = {.run = transform, .variant = STRIP}},
    {.class = "String",
     .name = "toUpperCase",
     .signature = ".>S",
     .native = {.run = transform, .variant = UPPER}},
    {.class = "String",
     .name = "toLowerCase",
     .signature = ".>S",
     .native = {.run = transform, .variant = LOWER}},
    {.class = "String",
     .name = "repeat",
     .signature = ".I>S",
     .native = {.run = of_one_string, .variant = REPEAT}},
    {.class = "String",
     .name = "hashCode",
     .signature = ".>I",
     .native = {.run = of_one_string, .variant = HASH}},
    {.class = "String",
     .name = "toString",
     .signature = ".>S",
     .native = {.run = of_one_string, .variant = ITSELF}},
    {.class = "String",
     .name = "equals",
     .signature = ".O>Z",
     .native = {.run = of_two_strings, .variant = EQUALS}},
    {.class = "String",
     .name = "equalsIgnoreCase",
     .signature = ".S>Z",
     .native = {.run = of_two_strings, .variant = EQUALS_ANY_CASE}},
    {.class = "String",
     .name = "compareTo",
     .signature = ".S>I",
     .native = {.run = of_two_strings, .variant = COMPARE}},
    {.class = "String",
     .name = "compareToIgnoreCase",
     .signature = ".S>I",
     .native = {.run = of_two_strings, .variant = COMPARE_ANY_CASE}},
    {.class = "String",
     .name = "startsWith",
     .signature = ".S>Z",
     .native = {.run = of_two_strings, .variant = STARTS}},
    {.class = "String",
     .name = "endsWith",
     .signature = ".S>Z",
     .native = {.run = of_two_strings, .variant = ENDS}},
    {.class = "String",
     .name = "contains",
     .signature = ".S>Z",
     .native = {.run = of_two_strings, .variant = CONTAINS}},
    {.class = "String",
     .name = "indexOf",
     .signature = ".S>I",
     .native = {.run = of_two_strings, .variant = INDEX}},
    {.class = "String",
     .name = "indexOf",
     .signature = ".C>I",
     .native = {.run = of_two_strings, .variant = INDEX}},
    {.class = "String",
     .name = "indexOf",
     .signature = ".SI>I",
     .native = {.run = of_two_strings, .variant = INDEX}},
    {.class = "String",
     .name = "indexOf",
     .signature = ".CI>I",
     .native = {.run = of_two_strings, .variant = INDEX}},
    {.class = "String",
     .name = "lastIndexOf",
     .signature = ".S>I",
     .native = {.run = of_two_strings, .variant = LAST_INDEX}},
    {.class = "String",
     .name = "lastIndexOf",
     .signature = ".C>I",
     .native = {.run = of_two_strings, .variant = LAST_INDEX}},
    {.class = "String",
     .name = "replace",
     .signature = ".SS>S",
     .native = {.run = replace, .variant = REPLACE}},
    {.class = "String",
     .name = "replace",
     .signature = ".CC>S",
     .native = {.run = replace, .variant = REPLACE}},
    {0},
};
