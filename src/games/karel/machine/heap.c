#include "games/karel/machine/heap.h"

#include <string.h>

enum {
    BOOKKEEPING_BYTES = 32,
    MOST_INLINE_ITEMS = 16,
};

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

/* A small sequence starts with its items in the same block as its header. */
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

Value heap_adopt(Heap *heap, Object *object) {
    while (heap->first_free < heap->objects.count && heap->objects.items[heap->first_free])
        heap->first_free++;
    if (heap->first_free == heap->objects.count)
        ARRAY_PUSH(&heap->objects, NULL);
    heap->objects.items[heap->first_free] = object;
    heap->bytes += cost_of(object);
    return value_of(object->tag, (int64_t)(heap->constant_count + heap->first_free));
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

/* Frees what is not marked. Objects keep their handles, and heap_adopt fills the gaps. */
void heap_sweep(Heap *heap) {
    for (size_t i = 0; i < heap->objects.count; i++) {
        Object *object = heap->objects.items[i];
        if (!object)
            continue;
        if (object->marked) {
            object->marked = false;
            continue;
        }
        heap->bytes -= cost_of(object);
        heap->objects.items[i] = NULL;
        object_free(object);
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
}
