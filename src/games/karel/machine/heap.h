/* Strings, arrays and sequences, found by handle so that a whole heap can be copied. A Heap owns
 * its objects. The lowest handles are the program's string constants, which it borrows. */
#pragma once

#include "base/array.h"
#include "games/karel/machine/value.h"

#include <limits.h>

/* A header; the content follows it. A string has 32-bit units, in its language's own encoding. An
 * array has the 64 bits of each item, and one tag for them all: VALUE_INSTANCE there stands for
 * any object. */
typedef struct {
    uint8_t tag;
    uint8_t item_tag;
    uint16_t marked : 1;
    uint16_t array_class : 15; /* of an array, in a language whose arrays have classes */
    int32_t length;
} Object;

/* An object of values that can grow. A dict or a set has `capacity` slots of a hash index after its
 * items. */
typedef struct {
    Object header;
    int32_t capacity;
    int32_t class_number; /* of an instance */
    Value *items;
} Sequence;

typedef struct {
    char *name; /* NULL hides it from the debugger */
    Value initial;
} FieldInfo;

enum { ANY_CLASS = -1 };

typedef struct {
    char *name;
    char *full_name;         /* with its package; may be NULL */
    int kind;                /* for the language's own use */
    ARRAY(FieldInfo) fields; /* inherited ones first */
    ARRAY(int) methods;      /* functions by slot, for OP_CALL_METHOD */
    ARRAY(int) ancestors;    /* every other class that its instances belong to */
    /* Of a class of arrays. What is stored in an array of objects must belong to `item_class`. */
    ValueTag item_tag;
    int item_class;
} ClassInfo;

/* A sequence up to this size starts with its items in the same block as its header. */
enum { MOST_INLINE_ITEMS = 16 };

typedef struct {
    Object *const *constants;
    size_t constant_count;
    const ClassInfo *classes; /* the program's */
    ARRAY(Object *) objects;  /* NULL where one has been collected */
    size_t first_free;        /* no slot before this one is free */
    size_t bytes;
    size_t collect_at;
    /* Small sequences that were collected, by capacity. Using one again is quicker than the
     * allocator. Each list goes on through `items`. They are no part of `bytes`. */
    Sequence *spares[MOST_INLINE_ITEMS + 1];
    size_t spare_count;
    /* The names that only the runtime may add to an instance, as a heap_name_bit each. */
    uint64_t watched_names;
} Heap;

/* Names share bits. One that is watched for another's sake is only slower. */
static inline uint64_t heap_name_bit(Value name) {
    return UINT64_C(1) << ((uint64_t)name.integer % (sizeof(uint64_t) * CHAR_BIT));
}

static inline uint32_t *object_units(Object *string) {
    return (uint32_t *)(string + 1);
}
static inline int64_t *object_items(Object *array) {
    return (int64_t *)(array + 1);
}

static inline Value object_item(Object *array, int64_t index) {
    const int64_t bits = object_items(array)[index];
    return value_of(array->item_tag >= VALUE_COLOR && bits == NULL_BITS ? VALUE_NULL
                                                                        : (ValueTag)array->item_tag,
                    bits);
}

/* `value` is an object. */
static inline Object *heap_object(const Heap *heap, Value value) {
    const size_t handle = (size_t)value.integer;
    return handle < heap->constant_count ? heap->constants[handle]
                                         : heap->objects.items[handle - heap->constant_count];
}

/* An item of an array, with its own tag. */
static inline Value heap_item(const Heap *heap, Object *array, int64_t index) {
    Value item = object_item(array, index);
    if (item.tag == VALUE_INSTANCE)
        item.tag = heap_object(heap, item)->tag;
    return item;
}

static inline Sequence *heap_sequence(const Heap *heap, Value value) {
    return (Sequence *)heap_object(heap, value);
}

static inline const ClassInfo *heap_class(const Heap *heap, Value instance) {
    return &heap->classes[heap_sequence(heap, instance)->class_number];
}

/* False for zero, for nothing and for what is empty. */
static inline bool heap_truth(const Heap *heap, Value value) {
    if (value.tag == VALUE_BOOL || value.tag == VALUE_INTEGER)
        return value.integer != 0;
    if (value.tag == VALUE_DOUBLE)
        return value.real != 0;
    if (value.tag == VALUE_INSTANCE)
        return true;
    if (value.tag == VALUE_RANGE)
        return heap_sequence(heap, value)->items[RANGE_COUNT].integer != 0;
    return value_is_object(value) ? heap_object(heap, value)->length != 0 : value.tag > VALUE_NULL;
}

/* JavaScript's rule: false for zero, not-a-number, nothing and the empty string. */
static inline bool heap_is_truthy(const Heap *heap, Value value) {
    if (value.tag == VALUE_BOOL)
        return value.integer != 0;
    if (value.tag == VALUE_DOUBLE)
        return value.real < 0 || value.real > 0;
    return value.tag == VALUE_STRING ? heap_object(heap, value)->length != 0
                                     : value.tag > VALUE_NULL;
}

/* The memory that an object counts for. Here and below, a sequence's `length` is its capacity. */
uint64_t object_cost(ValueTag tag, int64_t length);

/* A zeroed object, which the caller frees; NULL if memory is short. */
Object *object_new(ValueTag tag, int32_t length);

/* The same, owned by the heap, with its handle in `value`. */
Object *heap_allocate(Heap *heap, ValueTag tag, int32_t length, Value *value);

/* The same for an instance, whose fields get their initial values. */
Sequence *heap_new_instance(Heap *heap, int class_number, Value *value);

/* Moves a sequence's items to a larger block, with an empty index. False if memory is short. */
bool heap_grow(Heap *heap, Sequence *sequence, int32_t capacity);

/* A collection marks every root, then sweeps. */
void heap_mark(Heap *heap, const Value *roots, size_t count);
void heap_sweep(Heap *heap);

Heap heap_copy(const Heap *heap);
void heap_free(Heap *heap);
