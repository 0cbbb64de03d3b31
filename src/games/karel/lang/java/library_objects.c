/* Arrays, Color, System, and what Karel has besides its commands. */
#include "games/karel/lang/java/library.h"

#include "games/karel/machine/arithmetic.h"

#include <limits.h>
#include <string.h>

enum {
    CHANNEL_MAX = 255,
    LIBRARY_INFINITE = 99999999,
};

static bool check_size(NativeCall *call, int64_t length) {
    return length >= 0 || native_fail(call, "an array cannot have a size of %d", (int)length);
}

static Object *allocate(NativeCall *call, ValueTag item_tag, int64_t length, Value *value) {
    if (!check_size(call, length))
        return NULL;
    Object *array = native_allocate(call, VALUE_ARRAY, length, value);
    if (!array)
        return NULL;
    array->item_tag = (uint8_t)item_tag;
    for (int64_t i = 0; item_tag >= VALUE_COLOR && i < length; i++)
        object_items(array)[i] = NULL_BITS;
    return array;
}

/* Each row is put in its place before its own rows are made, which keeps it from the collector. */
static bool add_rows(NativeCall *call, Object *array, ValueTag item_tag, int dimension) {
    for (int32_t i = 0; dimension < call->count && i < array->length; i++) {
        Value value;
        Object *row = allocate(call, dimension + 1 < call->count ? VALUE_ARRAY : item_tag,
                               call->arguments[dimension].integer, &value);
        if (!row)
            return false;
        object_items(array)[i] = value.integer;
        if (!add_rows(call, row, item_tag, dimension + 1))
            return false;
    }
    return true;
}

static bool new_array(NativeCall *call) {
    const ValueTag item_tag = (ValueTag)call->arguments[0].integer;
    for (int i = 1; i < call->count; i++)
        if (!check_size(call, call->arguments[i].integer))
            return false;
    Object *array = allocate(call, call->count > 2 ? VALUE_ARRAY : item_tag,
                             call->arguments[1].integer, &call->arguments[0]);
    return array && add_rows(call, array, item_tag, 2);
}

const Native java_new_array = {.run = new_array};

static int compare_whole(const void *a, const void *b) {
    const int64_t x = *(const int64_t *)a;
    const int64_t y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

/* The bits of a negative double, all but the sign turned over, sort as a whole number does. */
static void flip_negatives(Object *array) {
    if (array->item_tag != VALUE_FLOAT && array->item_tag != VALUE_DOUBLE)
        return;
    for (int32_t i = 0; i < array->length; i++)
        if (object_items(array)[i] < 0)
            object_items(array)[i] ^= INT64_MAX;
}

static bool sort(NativeCall *call, Object *array) {
    if (array->item_tag >= VALUE_COLOR)
        return native_fail(call,
                           "`Arrays.sort` only sorts numbers and characters in Karel programs");
    native_charge(call, (uint64_t)array->length * PERCENT);
    flip_negatives(array);
    qsort(object_items(array), (size_t)array->length, sizeof(int64_t), compare_whole);
    flip_negatives(array);
    return true;
}

static bool copy(NativeCall *call, Object *array) {
    const int64_t length = call->count > 1 ? call->arguments[1].integer : array->length;
    Object *made = allocate(call, array->item_tag, length, &call->arguments[0]);
    if (made)
        memcpy(object_items(made), object_items(array),
               (size_t)MIN(made->length, array->length) * sizeof(int64_t));
    return made != NULL;
}

static bool list_items(NativeCall *call, Object *array) {
    Buffer text = {0};
    buffer_add_char(&text, '[');
    for (int32_t i = 0; i < array->length && text.length < MACHINE_MAX_DATA / sizeof(uint32_t);
         i++) {
        if (i)
            buffer_add(&text, ", ");
        java_write(call->heap, object_item(array, i), &text);
    }
    buffer_add_char(&text, ']');
    return strings_return_buffer(call, &text);
}

enum { FILL, SORT, COPY, LIST };

static bool of_array(NativeCall *call) {
    if (call->variant == LIST && call->arguments[0].tag == VALUE_NULL)
        return java_concatenate.run(call);
    if (!java_require_objects(call, 1))
        return false;
    Object *array = heap_object(call->heap, call->arguments[0]);
    native_charge(call, (uint64_t)array->length * sizeof(int64_t));
    for (int32_t i = 0; call->variant == FILL && i < array->length; i++)
        object_items(array)[i] = call->arguments[1].integer;
    if (call->variant == SORT)
        return sort(call, array);
    if (call->variant == COPY)
        return copy(call, array);
    return call->variant == FILL || list_items(call, array);
}

static bool new_color(NativeCall *call) {
    int64_t color = 0;
    for (int i = 0; i < call->count; i++) {
        const int64_t part = call->arguments[i].integer;
        if (call->count > 1 && (part < 0 || part > CHANNEL_MAX))
            return native_fail(call, "red, green and blue go from 0 to %d, and one of these is %d",
                               CHANNEL_MAX, (int)part);
        color = color << CHAR_BIT | (part & CORNER_COLOR_MAX);
    }
    return native_return(call, value_of(VALUE_COLOR, color));
}

static bool new_color_of_fractions(NativeCall *call) {
    for (Value *part = call->arguments; part < call->arguments + call->count; part++) {
        if (part->real < 0 || part->real > 1)
            return native_fail(call, "as fractions, red, green and blue go from 0 to 1");
        const double scaled = value_real(VALUE_FLOAT, part->real * CHANNEL_MAX).real;
        *part = value_integer(arithmetic_truncate(scaled + 0.5, 0, CHANNEL_MAX));
    }
    return new_color(call);
}

static bool color_equals(NativeCall *call) {
    const Value *x = call->arguments;
    return java_require_objects(call, 1) &&
           native_return(call, value_bool(x[1].tag == VALUE_COLOR && x[0].integer == x[1].integer));
}

/* A colour is 0xRRGGBB, and the variant is the place of the channel's lowest bit. */
static bool color_part(NativeCall *call) {
    const int64_t channel = (call->arguments[0].integer >> call->variant) & CHANNEL_MAX;
    return java_require_objects(call, 1) && native_return(call, value_integer(channel));
}

static bool exit_run(NativeCall *call) {
    native_exit(call);
    return true;
}

/* Eclipse starts an overriding run() with `super.run();`, which does nothing. */
static bool do_nothing(NativeCall *call) {
    return native_return(call, value_null());
}

static bool get_bag(NativeCall *call) {
    const int32_t bag = native_world(call)->robot.bag;
    return native_return(call, value_integer(bag == BEEPERS_INFINITE ? LIBRARY_INFINITE : bag));
}

static bool set_bag(NativeCall *call) {
    const int64_t count = call->arguments[0].integer;
    if (count < 0)
        return native_fail(call, "the bag cannot hold %d beepers", (int)count);
    native_world(call)->robot.bag = count == LIBRARY_INFINITE ? BEEPERS_INFINITE : (int32_t)count;
    return true;
}

const JavaFunction java_object_functions[] = {
    {.class = "Karel", .name = "getBeepersInBag", .signature = ">I", .native = {.run = get_bag}},
    {.class = "Karel", .name = "setBeepersInBag", .signature = "I>V", .native = {.run = set_bag}},
    {.class = "Karel", .name = "run", .signature = ">V", .native = {.run = do_nothing}},
    {.class = "Arrays",
     .name = "fill",
     .signature = "AE>V",
     .native = {.run = of_array, .variant = FILL}},
    {.class = "Arrays",
     .name = "sort",
     .signature = "A>V",
     .native = {.run = of_array, .variant = SORT}},
    {.class = "Arrays",
     .name = "copyOf",
     .signature = "AI>A",
     .native = {.run = of_array, .variant = COPY}},
    {.class = "Arrays",
     .name = "toString",
     .signature = "A>S",
     .native = {.run = of_array, .variant = LIST}},
    {.class = "array",
     .name = "clone",
     .signature = ".>A",
     .native = {.run = of_array, .variant = COPY}},
    {.class = "Color", .name = "new", .signature = "I>K", .native = {.run = new_color}},
    {.class = "Color", .name = "new", .signature = "III>K", .native = {.run = new_color}},
    {.class = "Color",
     .name = "new",
     .signature = "FFF>K",
     .native = {.run = new_color_of_fractions}},
    {.class = "Color", .name = "equals", .signature = ".O>Z", .native = {.run = color_equals}},
    {.class = "Color",
     .name = "getRed",
     .signature = ".>I",
     .native = {.run = color_part, .variant = 2 * CHAR_BIT}},
    {.class = "Color",
     .name = "getGreen",
     .signature = ".>I",
     .native = {.run = color_part, .variant = CHAR_BIT}},
    {.class = "Color",
     .name = "getBlue",
     .signature = ".>I",
     .native = {.run = color_part, .variant = 0}},
    {.class = "System", .name = "exit", .signature = "I>V", .native = {.run = exit_run}},
    {0},
};
