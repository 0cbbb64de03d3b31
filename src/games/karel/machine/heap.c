#include "games/karel/machine/heap.h"

#include <string.h>

enum {
    BOOKKEEPING_BYTES = 32,
    SWEEP_AHEAD = 24, /* objects that are fetched before their turn */
};

/* Spares take at most 10 MB. They would hide from ASan a use of what was collected. */
#if defined(__SANITIZE_ADDRESS__)
enum { MOST_SPARES = 2 };
#else
enum { MOST_SPARES = 32768 };
#endif

typedef ARRAY(Object *) ObjectList;

static bool is_sequence(ValueTag tag) {
    return tag >= VALUE_LIST;
}

static size_t item_size(ValueTag tag) {
    if (!is_sequence(tag))
        return tag == VALUE_STRING ? sizeof(uint32_t) : sizeof(int64_t);
    return sizeof(Value) + (tag == VALUE_DICT || tag == VALUE_SET ? sizeof(int32_t) : 0);
}

uint64_t object_cost(ValueTag tag, int64_t length) {
    const size_t fixed = is_sequence(tag) ? sizeof(Sequence) + 2 * BOOKKEEPING_BYTES
                                          : sizeof(Object) + BOOKKEEPING_BYTES;
    return fixed + (uint64_t)MIN(length, INT32_MAX) * item_size(tag);
}

static size_t cost_of(const Object *object) {
    const int32_t room =
        is_sequence(object->tag) ? ((const Sequence *)object)->capacity : object->length;
    return (size_t)object_cost(object->tag, room);
}

static bool has_inline_items(const Sequence *sequence) {
    return sequence->header.item_tag == VALUE_NULL;
}

Object *object_new(ValueTag tag, int32_t length) {
    if (!is_sequence(tag)) {
        Object *object = memory_try(sizeof(Object) + (size_t)length * item_size(tag), 1, NULL);
        if (object)
            *object = (Object){.tag = (uint8_t)tag, .length = length};
        return object;
    }
    if (length <= MOST_INLINE_ITEMS) {
        Sequence *small = memory_try(sizeof *small + (size_t)length * item_size(tag), 1, NULL);
        if (small)
            *small = (Sequence){.header = {.tag = (uint8_t)tag, .item_tag = VALUE_NULL},
                                .capacity = length,
                                .items = (Value *)(small + 1)};
        return (Object *)small;
    }
    const Sequence sequence = {.header = {.tag = (uint8_t)tag},
                               .capacity = length,
                               .items = memory_try((size_t)length, item_size(tag), NULL)};
    return sequence.items ? memory_copy(&sequence, sizeof sequence) : NULL;
}

static Object *object_copy(const Object *object) {
    if (!is_sequence(object->tag))
        return memory_copy(object,
                           sizeof(Object) + (size_t)object->length * item_size(object->tag));
    const Sequence *sequence = (const Sequence *)object;
    const size_t bytes = (size_t)sequence->capacity * item_size(object->tag);
    const bool small = has_inline_items(sequence);
    Sequence *copy = memory_copy(object, sizeof *copy + (small ? bytes : 0));
    copy->items = small ? (Value *)(copy + 1) : memory_copy(copy->items, bytes);
    return &copy->header;
}

static void object_free(Object *object) {
    if (object && is_sequence(object->tag) && !has_inline_items((Sequence *)object))
        free(((Sequence *)object)->items);
    free(object);
}

bool heap_grow(Heap *heap, Sequence *sequence, int32_t capacity) {
    Value *items = memory_try((size_t)capacity, item_size(sequence->header.tag), NULL);
    if (!items)
        return false;
    memcpy(items, sequence->items, (size_t)sequence->header.length * sizeof *items);
    if (!has_inline_items(sequence))
        free(sequence->items);
    sequence->header.item_tag = VALUE_UNSET;
    heap->bytes += (size_t)(capacity - sequence->capacity) * item_size(sequence->header.tag);
    sequence->items = items;
    sequence->capacity = capacity;
    return true;
}

static inline Value adopt(Heap *heap, Object *object) {
    while (heap->first_free < heap->objects.count && heap->objects.items[heap->first_free])
        heap->first_free++;
    if (heap->first_free == heap->objects.count)
        ARRAY_PUSH(&heap->objects, NULL);
    heap->objects.items[heap->first_free] = object;
    heap->bytes += cost_of(object);
    return value_of(object->tag, (int64_t)(heap->constant_count + heap->first_free));
}

/* Whether a block holds a header and values, and nothing else. */
static bool holds_only_values(ValueTag tag) {
    return item_size(tag) == sizeof(Value);
}

/* Its items are left as they were. NULL if there is none of that capacity. */
static inline Sequence *take_spare(Heap *heap, ValueTag tag, int32_t capacity) {
    Sequence *spare = capacity <= MOST_INLINE_ITEMS ? heap->spares[capacity] : NULL;
    if (!spare)
        return NULL;
    heap->spares[capacity] = (Sequence *)spare->items;
    __builtin_prefetch(spare->items);
    heap->spare_count--;
    *spare = (Sequence){.header = {.tag = (uint8_t)tag, .item_tag = VALUE_NULL},
                        .capacity = capacity,
                        .items = (Value *)(spare + 1)};
    return spare;
}

Object *heap_allocate(Heap *heap, ValueTag tag, int32_t length, Value *value) {
    Sequence *spare = holds_only_values(tag) ? take_spare(heap, tag, length) : NULL;
    for (int32_t i = 0; spare && i < length; i++)
        value_store(&spare->items[i], value_of(VALUE_UNSET, 0));
    Object *object = spare ? &spare->header : object_new(tag, length);
    if (object)
        value_store(value, adopt(heap, object));
    return object;
}

Sequence *heap_new_instance(Heap *heap, int class_number, Value *value) {
    const ClassInfo *info = &heap->classes[class_number];
    const int32_t count = (int32_t)info->fields.count;
    Sequence *instance = take_spare(heap, VALUE_INSTANCE, count);
    if (!instance && !(instance = (Sequence *)object_new(VALUE_INSTANCE, count)))
        return NULL;
    instance->class_number = class_number;
    instance->header.length = count;
    for (int32_t i = 0; i < count; i++)
        instance->items[i] = info->fields.items[i].initial;
    value_store(value, adopt(heap, &instance->header));
    return instance;
}

static void mark(const Heap *heap, Value value, ObjectList *pending) {
    if (!value_is_object(value) || (size_t)value.integer < heap->constant_count)
        return;
    Object *object = heap_object(heap, value);
    if (object->marked)
        return;
    object->marked = true;
    if (object->item_tag >= VALUE_STRING || is_sequence(object->tag))
        ARRAY_PUSH(pending, object);
}

/* Most values are numbers, which are passed over without a call. */
static void mark_all(const Heap *heap, const Value *values, size_t count, ObjectList *pending) {
    for (size_t i = 0; i < count; i++)
        if (value_is_object(values[i]))
            mark(heap, values[i], pending);
}

/* The first half of mark and sweep. Objects whose items are still to be marked wait in a list, so
 * that deeply nested data cannot overflow the C stack. */
void heap_mark(Heap *heap, const Value *roots, size_t count) {
    ObjectList pending = {0};
    mark_all(heap, roots, count, &pending);
    while (pending.count) {
        Object *object = ARRAY_POP(&pending);
        if (is_sequence(object->tag)) {
            mark_all(heap, ((Sequence *)object)->items, (size_t)object->length, &pending);
            continue;
        }
        for (int32_t i = 0; i < object->length; i++)
            mark(heap, object_item(object, i), &pending);
    }
    ARRAY_FREE(&pending);
}

static void discard(Heap *heap, Object *object) {
    Sequence *sequence = (Sequence *)object;
    heap->bytes -= cost_of(object);
    if (!holds_only_values(object->tag) || !has_inline_items(sequence) ||
        heap->spare_count == MOST_SPARES) {
        object_free(object);
        return;
    }
    sequence->items = (Value *)heap->spares[sequence->capacity];
    heap->spares[sequence->capacity] = sequence;
    heap->spare_count++;
}

/* Frees what is not marked. Objects keep their handles, and new ones fill the gaps. */
void heap_sweep(Heap *heap) {
    for (size_t i = 0; i < heap->objects.count; i++) {
        Object *object = heap->objects.items[i];
        if (i + SWEEP_AHEAD < heap->objects.count)
            __builtin_prefetch(heap->objects.items[i + SWEEP_AHEAD]);
        if (!object)
            continue;
        if (object->marked) {
            object->marked = false;
            continue;
        }
        heap->objects.items[i] = NULL;
        discard(heap, object);
    }
    while (heap->objects.count && !ARRAY_LAST(&heap->objects))
        heap->objects.count--;
    heap->first_free = 0;
}

Heap heap_copy(const Heap *heap) {
    Heap copy = *heap;
    copy.objects.items = NULL;
    copy.objects.count = 0;
    copy.objects.capacity = 0;
    memset(copy.spares, 0, sizeof copy.spares);
    copy.spare_count = 0;
    for (size_t i = 0; i < heap->objects.count; i++) {
        const Object *object = heap->objects.items[i];
        ARRAY_PUSH(&copy.objects, object ? object_copy(object) : NULL);
    }
    return copy;
}

void heap_free(Heap *heap) {
    for (size_t i = 0; i < heap->objects.count; i++)
        object_free(heap->objects.items[i]);
    ARRAY_FREE(&heap->objects);
    for (int32_t capacity = 0; capacity <= MOST_INLINE_ITEMS; capacity++)
        while (heap->spares[capacity])
            free(take_spare(heap, VALUE_LIST, capacity));
}
