/* Objects, arrays, System, and what Karel has besides its commands. */
#include "games/karel/lang/java/library.h"

#include <string.h>

enum {
    LIBRARY_INFINITE = 99999999,
    STEP_BYTES = 64,
    BYTES_PER_SORTED_ITEM = 100,
};

static bool check_size(NativeCall *call, int64_t length) {
    return length >= 0 ||
           java_throw(call, "NegativeArraySizeException", format_label("%d", (int)length).text,
                      format_label("an array cannot have a size of %d", (int)length).text);
}

static Object *allocate(NativeCall *call, int class, int64_t length, Value *value) {
    Object *array =
        check_size(call, length) ? native_allocate(call, VALUE_ARRAY, length, value) : NULL;
    if (!array)
        return NULL;
    array->item_tag = (uint8_t)call->heap->classes[class].item_tag;
    array->array_class = (unsigned)class & INT16_MAX;
    for (int64_t i = 0; array->item_tag == VALUE_INSTANCE && i < length; i++)
        object_items(array)[i] = NULL_BITS;
    return array;
}

static bool add_rows(NativeCall *call, Object *array, int dimension) {
    const int row_class = call->heap->classes[array->array_class].item_class;
    for (int32_t i = 0; dimension < call->count && i < array->length; i++) {
        Value value;
        Object *row = allocate(call, row_class, call->arguments[dimension].integer, &value);
        if (!row)
            return false;
        object_items(array)[i] = value.integer;
        if (!add_rows(call, row, dimension + 1))
            return false;
    }
    return true;
}

static bool new_array(NativeCall *call) {
    for (int i = 1; i < call->count; i++)
        if (!check_size(call, call->arguments[i].integer))
            return false;
    Object *array = allocate(call, (int)call->arguments[0].integer, call->arguments[1].integer,
                             &call->arguments[0]);
    return array && add_rows(call, array, 2);
}

const Native java_new_array = {.run = new_array};

static int compare_whole(const void *a, const void *b) {
    const int64_t x = *(const int64_t *)a;
    const int64_t y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

/* The bits of a negative double, all but the sign turned over, sort as a whole number does. */
static void flip_negatives(const Object *array, int64_t *items, int64_t count) {
    if (array->item_tag != VALUE_FLOAT && array->item_tag != VALUE_DOUBLE)
        return;
    for (int64_t i = 0; i < count; i++)
        if (items[i] < 0)
            items[i] ^= INT64_MAX;
}

static bool check_range(NativeCall *call, const Object *array, int64_t start, int64_t count) {
    if (start >= 0 && count >= 0 && start + count <= array->length)
        return true;
    return native_raise(call, "ArrayIndexOutOfBoundsException",
                        "the indexes from %d up to %d are not all in this array of length %d",
                        (int)start, (int)(start + count), array->length);
}

enum { FILL, SORT };

/* An array of primitive values, where to start and to stop, and for FILL the value. */
static bool change_range(NativeCall *call) {
    Object *array = heap_object(call->heap, call->arguments[0]);
    const int64_t count = call->arguments[2].integer - call->arguments[1].integer;
    if (!check_range(call, array, call->arguments[1].integer, count))
        return false;
    int64_t *items = object_items(array) + call->arguments[1].integer;
    native_charge(call, (uint64_t)count *
                            (call->variant == SORT ? BYTES_PER_SORTED_ITEM : sizeof *items));
    if (call->variant == SORT) {
        flip_negatives(array, items, count);
        qsort(items, (size_t)count, sizeof *items, compare_whole);
        flip_negatives(array, items, count);
    }
    for (int64_t i = 0; call->variant == FILL && i < count; i++)
        items[i] = call->arguments[call->count - 1].integer;
    return true;
}

static bool change_array(NativeCall *call) {
    return java_require_objects(call, 1) && change_range(call);
}

static bool resize(NativeCall *call) {
    if (!java_require_objects(call, 1))
        return false;
    Object *array = heap_object(call->heap, call->arguments[0]);
    const int64_t length = call->count > 1 ? call->arguments[1].integer : array->length;
    Object *made = allocate(call, array->array_class, length, &call->arguments[0]);
    if (made)
        memcpy(object_items(made), object_items(array),
               (size_t)MIN(made->length, array->length) * sizeof(int64_t));
    return made != NULL;
}

static bool can_hold(NativeCall *call, const Object *target, Object *source, int64_t start,
                     int64_t count) {
    const Program *program = native_program(call);
    const int item_class = program->classes.items[target->array_class].item_class;
    if (source->array_class == target->array_class)
        return true;
    if (source->item_tag != VALUE_INSTANCE || target->item_tag != VALUE_INSTANCE)
        return false;
    for (int64_t i = start; item_class != ANY_CLASS && i < start + count; i++) {
        const Value item = heap_item(call->heap, source, i);
        if (item.tag != VALUE_NULL &&
            !program_is_subclass(program, native_class_of(call, item), item_class))
            return false;
    }
    return true;
}

static bool copy_items(NativeCall *call) {
    enum { SOURCE, FROM, TARGET, TO, COUNT };
    const Value *x = call->arguments;
    if (!java_require_objects(call, TO))
        return false;
    if (x[SOURCE].tag != VALUE_ARRAY || x[TARGET].tag != VALUE_ARRAY)
        return native_raise(call, "ArrayStoreException", "`arraycopy` copies between two arrays");
    Object *source = heap_object(call->heap, x[SOURCE]);
    Object *target = heap_object(call->heap, x[TARGET]);
    if (!check_range(call, source, x[FROM].integer, x[COUNT].integer) ||
        !check_range(call, target, x[TO].integer, x[COUNT].integer))
        return false;
    if (!can_hold(call, target, source, x[FROM].integer, x[COUNT].integer))
        return native_raise(call, "ArrayStoreException", "one array cannot hold the other's items");
    const size_t bytes = (size_t)x[COUNT].integer * sizeof(int64_t);
    memmove(object_items(target) + x[TO].integer, object_items(source) + x[FROM].integer, bytes);
    native_charge(call, bytes / sizeof(int64_t));
    return true;
}

static bool copy_object(NativeCall *call) {
    const Value original = call->arguments[0];
    if (original.tag != VALUE_INSTANCE)
        return original.tag == VALUE_STRING || resize(call);
    const Sequence *fields = heap_sequence(call->heap, original);
    Sequence *copy = native_new_instance(call, fields->class_number, &call->arguments[0]);
    if (copy)
        memcpy(copy->items, fields->items, (size_t)fields->header.length * sizeof(Value));
    return copy != NULL;
}

/* An object keeps its handle, so that stands for its address, spread by a multiplicative hash. */
static bool identity(NativeCall *call) {
    static const uint64_t golden_ratio = 0x9E3779B1U;
    return native_return(
        call, value_integer((int64_t)(((uint64_t)call->arguments[0].integer + 1) * golden_ratio &
                                      INT32_MAX)));
}

static bool class_of(NativeCall *call) {
    return java_require_objects(call, 1) &&
           native_return(call, value_integer(native_class_of(call, call->arguments[0])));
}

static bool class_name(NativeCall *call) {
    const ClassInfo *info = &call->heap->classes[call->arguments[0].integer];
    const char *name = call->variant ? info->full_name : info->name;
    return strings_make(call, name, strlen(name), &call->arguments[0]);
}

static bool is_subclass(NativeCall *call) {
    return native_return(
        call, value_bool(program_is_subclass(native_program(call), (int)call->arguments[0].integer,
                                             (int)call->arguments[1].integer)));
}

static bool is_box(NativeCall *call) {
    return native_return(call,
                         value_bool(java_has_view(call->heap, call->arguments[0], JAVA_VIEW_BOX)));
}

static bool is_same_key(const NativeCall *call, Value key, Value other) {
    if (key.tag != other.tag)
        return false;
    if (key.tag == VALUE_STRING)
        return units_compare(units_of(call->heap, key), units_of(call->heap, other)) == 0;
    const Sequence *a = heap_sequence(call->heap, key);
    const Sequence *b = heap_sequence(call->heap, other);
    return a->class_number == b->class_number &&
           a->items[JAVA_VALUE_FIELD].integer == b->items[JAVA_VALUE_FIELD].integer;
}

/* HashMap's short cut is for the keys whose hashCode and equals are known: strings, and boxes whose
 * hash is their value. The arguments are a table and a key. False for any other key, or no table.
 * `found` gets the entry's fields, or NULL. */
static bool find_plain_key(NativeCall *call, Value **found) {
    enum { HALF_BITS = 16 };
    const Heap *heap = call->heap;
    const Value key = call->arguments[1];
    const Value plain = java_unbox(heap, key);
    const bool is_number = (plain.tag == VALUE_INTEGER || plain.tag == VALUE_CHAR) &&
                           plain.integer >= 0 && plain.integer <= INT32_MAX;
    if (call->arguments[0].tag == VALUE_NULL || (!is_number && key.tag != VALUE_STRING))
        return false;
    uint32_t hash =
        (uint32_t)(is_number ? plain.integer : java_hash_text(call, units_of(heap, key)));
    hash ^= hash >> HALF_BITS;
    Object *table = heap_object(heap, call->arguments[0]);
    *found = NULL;
    for (Value entry = object_item(table, hash & ((uint32_t)table->length - 1));
         !*found && entry.tag != VALUE_NULL;) {
        /* The fields and the value are fetched while the header and the key are awaited. */
        const Sequence *object = heap_sequence(heap, entry);
        __builtin_prefetch((const Value *)(object + 1) + JAVA_NEXT_FIELD);
        Value *fields = object->items;
        if (value_is_object(fields[JAVA_ENTRY_VALUE_FIELD]))
            __builtin_prefetch(heap_object(heap, fields[JAVA_ENTRY_VALUE_FIELD]));
        if (fields[JAVA_HASH_FIELD].integer == (int32_t)hash &&
            is_same_key(call, key, fields[JAVA_KEY_FIELD]))
            *found = fields;
        else
            native_charge(call, STEP_BYTES);
        entry = fields[JAVA_NEXT_FIELD];
    }
    return true;
}

/* These two give the table back when the map has to do the work itself. The first gives the key's
 * value, or else its third argument. The second makes that the value, and gives the old one. */
static bool get_value(NativeCall *call) {
    Value *entry;
    return !find_plain_key(call, &entry) ||
           native_return(call, entry ? entry[JAVA_ENTRY_VALUE_FIELD] : call->arguments[2]);
}

static bool replace_value(NativeCall *call) {
    Value *entry;
    if (!find_plain_key(call, &entry) || !entry)
        return true;
    call->arguments[0] = entry[JAVA_ENTRY_VALUE_FIELD];
    entry[JAVA_ENTRY_VALUE_FIELD] = call->arguments[2];
    return true;
}

static bool color_for_karel(NativeCall *call) {
    if (call->arguments[0].tag != VALUE_INSTANCE)
        return true;
    const Value color = heap_sequence(call->heap, call->arguments[0])->items[JAVA_VALUE_FIELD];
    return native_return(call, value_of(VALUE_COLOR, color.integer & CORNER_COLOR_MAX));
}

const Native java_color_for_karel = {.run = color_for_karel};

static bool exit_run(NativeCall *call) {
    native_exit(call);
    return true;
}

/* Time is the count of steps, so that a run stays the same each time. */
static bool count_steps(NativeCall *call) {
    return native_return(call, value_integer(machine_steps(call->machine)));
}

static bool get_bag(NativeCall *call) {
    const int32_t bag = native_world(call)->robot.bag;
    return native_return(call, value_integer(bag == BEEPERS_INFINITE ? LIBRARY_INFINITE : bag));
}

static bool set_bag(NativeCall *call) {
    const int64_t count = call->arguments[1].integer;
    if (count < 0)
        return native_fail(call, "the bag cannot hold %d beepers", (int)count);
    native_world(call)->robot.bag = count == LIBRARY_INFINITE ? BEEPERS_INFINITE : (int32_t)count;
    return true;
}

const JavaFunction java_object_functions[] = {
    {.class = "Karel", .name = "getBeepersInBag", .signature = ".>I", .native = {.run = get_bag}},
    {.class = "Karel", .name = "setBeepersInBag", .signature = ".I>V", .native = {.run = set_bag}},
    {.class = "System", .name = "exit", .signature = "I>V", .native = {.run = exit_run}},
    {.class = "System", .name = "arraycopy", .signature = "OIOII>V", .native = {.run = copy_items}},
    {.class = "System",
     .name = "identityHashCode",
     .signature = "O>I",
     .native = {.run = identity}},
    {.class = "Native",
     .name = "fill",
     .signature = "AIIP>V",
     .native = {.run = change_array, .variant = FILL}},
    {.class = "Native",
     .name = "sort",
     .signature = "AII>V",
     .native = {.run = change_array, .variant = SORT}},
    {.class = "Native", .name = "resized", .signature = "AI>A", .native = {.run = resize}},
    {.class = "Native", .name = "copy", .signature = "O>O", .native = {.run = copy_object}},
    {.class = "Native", .name = "classOf", .signature = "O>I", .native = {.run = class_of}},
    {.class = "Native", .name = "simpleName", .signature = "I>S", .native = {.run = class_name}},
    {.class = "Native",
     .name = "fullName",
     .signature = "I>S",
     .native = {.run = class_name, .variant = true}},
    {.class = "Native", .name = "isSubclass", .signature = "II>Z", .native = {.run = is_subclass}},
    {.class = "Native", .name = "isBox", .signature = "O>Z", .native = {.run = is_box}},
    {.class = "Native", .name = "steps", .signature = ">J", .native = {.run = count_steps}},
    {.class = "Native", .name = "getValue", .signature = "oOO>O", .native = {.run = get_value}},
    {.class = "Native",
     .name = "replaceValue",
     .signature = "oOO>O",
     .native = {.run = replace_value}},
    {0},
};
