#include "games/karel/machine/heap.h"

enum { BOOKKEEPING_BYTES = 32, SMALLEST_COLLECTION = 64 * KIB };

typedef ARRAY(Object *) ObjectList;

static uint64_t object_size(ValueTag tag, int64_t length) {
    return sizeof(Object) + (uint64_t)length * (tag == VALUE_STRING ? sizeof(uint32_t) : sizeof(int64_t));
}

uint64_t object_cost(ValueTag tag, int64_t length) { return object_size(tag, length) + BOOKKEEPING_BYTES; }

Object *object_new(ValueTag tag, int32_t length) {
    Object *object = memory_try((size_t)object_size(tag, length), 1, NULL);
    if (object) *object = (Object){(uint8_t)tag, .length = length};
    return object;
}

Value heap_adopt(Heap *heap, Object *object) {
    while (heap->first_free < heap->objects.count && heap->objects.items[heap->first_free]) heap->first_free++;
    if (heap->first_free == heap->objects.count) ARRAY_PUSH(&heap->objects, NULL);
    heap->objects.items[heap->first_free] = object;
    heap->bytes += (size_t)object_cost(object->tag, object->length);
    return value_of(object->tag, (int64_t)(heap->constant_count + heap->first_free));
}

static void reach(const Heap *heap, Value value, ObjectList *pending) {
    if (!value_is_object(value) || (size_t)value.integer < heap->constant_count) return;
    Object *object = heap_object(heap, value);
    if (object->marked) return;
    object->marked = true;
    if (object->item_tag >= VALUE_STRING) ARRAY_PUSH(pending, object);
}

void heap_mark(Heap *heap, const Value *roots, size_t count) {
    ObjectList pending = {0};
    for (size_t i = 0; i < count; i++) reach(heap, roots[i], &pending);
    while (pending.count) {
        Object *array = ARRAY_POP(&pending);
        for (int32_t i = 0; i < array->length; i++) reach(heap, object_item(array, i), &pending);
    }
    ARRAY_FREE(&pending);
}

void heap_sweep(Heap *heap) {
    for (size_t i = 0; i < heap->objects.count; i++) {
        Object *object = heap->objects.items[i];
        if (!object) continue;
        if (object->marked) {
            object->marked = false;
            continue;
        }
        heap->bytes -= (size_t)object_cost(object->tag, object->length);
        heap->objects.items[i] = NULL;
        free(object);
    }
    while (heap->objects.count && !ARRAY_LAST(&heap->objects)) heap->objects.count--;
    heap->first_free = 0;
    heap->collect_at = 2 * heap->bytes + heap->objects.count * sizeof(Object) + SMALLEST_COLLECTION;
}

Heap heap_copy(const Heap *heap) {
    Heap copy = *heap;
    copy.objects.items = NULL;
    copy.objects.count = copy.objects.capacity = 0;
    for (size_t i = 0; i < heap->objects.count; i++) {
        const Object *object = heap->objects.items[i];
        ARRAY_PUSH(&copy.objects,
                   object ? memory_copy(object, (size_t)object_size(object->tag, object->length)) : NULL);
    }
    return copy;
}

void heap_free(Heap *heap) {
    for (size_t i = 0; i < heap->objects.count; i++) free(heap->objects.items[i]);
    ARRAY_FREE(&heap->objects);
}
