/* The table behind objects, Maps and Sets: keys and values in turn, in the order of insertion. A
 * small one is searched from end to end. A larger one has an open-addressed index after its items,
 * each slot holding 1 + the item of a key. */
#include "games/karel/lang/javascript/runtime/runtime.h"

#include <string.h>

enum {
    SMALL_ITEMS = 16,
    HASH_SHIFT = 32,
    /* A Map or a Set starts with two entries that have no key. Their values are these. */
    SIZE_ITEM = 1,
    TICKETS_ITEM = 3, /* how many have been handed out */
    HEAD_ITEMS = 4,
};

static const uint64_t HASH_FACTOR = 0x9E3779B97F4A7C15U;

bool js_strictly_equal(const Heap *heap, Value a, Value b) {
    if (a.tag != b.tag)
        return false;
    if (a.tag == VALUE_DOUBLE)
        return a.real == b.real;
    if (a.integer == b.integer || a.tag != VALUE_STRING)
        return a.integer == b.integer;
    const Units x = units_of(heap, a);
    const Units y = units_of(heap, b);
    return x.length == y.length &&
           memcmp(x.items, y.items, (size_t)x.length * sizeof *x.items) == 0;
}

bool js_same_value(const Heap *heap, Value a, Value b) {
    return js_strictly_equal(heap, a, b) ||
           (a.tag == VALUE_DOUBLE && b.tag == VALUE_DOUBLE && isnan(a.real) && isnan(b.real));
}

/* Multiplying by an odd constant carries low bits up, and the shift brings high ones down. */
static uint64_t mix(uint64_t bits) {
    return (bits ^ (bits >> HASH_SHIFT)) * HASH_FACTOR;
}

/* A builtin's address differs from run to run, so it must not sway the work that is charged. */
static uint32_t hash_of(NativeCall *call, Value key) {
    uint64_t bits = key.tag == VALUE_BUILTIN ? 0 : (uint64_t)key.integer;
    if (key.tag == VALUE_DOUBLE && (key.real == 0 || isnan(key.real)))
        bits = 0;
    if (key.tag == VALUE_STRING) {
        const Units units = units_of(call->heap, key);
        native_charge(call, (uint64_t)units.length * sizeof(uint32_t));
        bits = 0;
        for (int64_t i = 0; i < units.length; i++)
            bits = (bits + units.items[i] + 1) * HASH_FACTOR;
    }
    return (uint32_t)(mix(mix(bits)) >> HASH_SHIFT);
}

static int32_t *index_of(const Sequence *table) {
    return (int32_t *)(table->items + table->capacity);
}

/* The slot that holds the key, or the empty one where it would go. At most half are in use. */
static int32_t *probe(NativeCall *call, const Sequence *table, Value key) {
    int32_t *index = index_of(table);
    int32_t slot =
        (int32_t)(((uint64_t)hash_of(call, key) * (uint64_t)table->capacity) >> HASH_SHIFT);
    uint64_t tried = 0;
    for (; index[slot] && !js_same_value(call->heap, table->items[index[slot] - 1], key); tried++)
        slot = slot + 1 == table->capacity ? 0 : slot + 1;
    if (tried > SMALL_ITEMS)
        native_charge(call, tried * sizeof(Value));
    return &index[slot];
}

static bool is_collection(const Sequence *table) {
    return table->header.tag == VALUE_SET;
}

/* A collection's entry has a third item, its ticket, and a fourth that is spare. */
static int32_t stride_of(const Sequence *table) {
    return is_collection(table) ? HEAD_ITEMS : 2;
}

static int32_t head_of(const Sequence *table) {
    const JsClass kind = js_class(table);
    return kind == JS_PLAIN ? 0 : kind == JS_CONSTRUCTED ? 2 : HEAD_ITEMS;
}

Sequence *js_table_new(NativeCall *call, JsClass kind, int64_t entries, Value *value) {
    const int32_t head = head_of(&(Sequence){.class_number = (int32_t)kind});
    Sequence *table = (Sequence *)native_allocate(call, kind >= JS_MAP ? VALUE_SET : VALUE_DICT,
                                                  head + 2 * entries, value);
    if (!table)
        return NULL;
    table->class_number = (int32_t)kind;
    table->header.length = head;
    for (int32_t i = 0; i < head; i++)
        table->items[i] = value_of(VALUE_UNSET, 0);
    return table;
}

Value *js_table_find(NativeCall *call, const Sequence *table, Value key) {
    if (table->capacity > SMALL_ITEMS) {
        const int32_t found = *probe(call, table, key);
        return found ? &table->items[found] : NULL;
    }
    if (key.tag == VALUE_STRING)
        native_charge(call, (uint64_t)heap_object(call->heap, key)->length * sizeof(uint32_t));
    for (int32_t i = 0, stride = stride_of(table); i < table->header.length; i += stride)
        if (js_same_value(call->heap, table->items[i], key))
            return &table->items[i + 1];
    return NULL;
}

/* Closes the gaps, grows to twice what is left, and builds the index again. */
static bool make_room(NativeCall *call, Sequence *table) {
    const int32_t stride = stride_of(table);
    int32_t used = head_of(table);
    for (int32_t i = used; i < table->header.length; i += stride) {
        if (table->items[i].tag == VALUE_UNSET)
            continue;
        memmove(&table->items[used], &table->items[i], (size_t)stride * sizeof(Value));
        used += stride;
    }
    table->header.length = used;
    if (!native_reserve(call, table, 2 * (int64_t)used + stride))
        return false;
    native_charge(call, (uint64_t)table->capacity * sizeof(Value));
    if (table->capacity <= SMALL_ITEMS)
        return true;
    memset(index_of(table), 0, (size_t)table->capacity * sizeof(int32_t));
    for (int32_t i = head_of(table); i < used; i += stride)
        *probe(call, table, table->items[i]) = i + 1;
    return true;
}

bool js_table_put(NativeCall *call, Sequence *table, Value key, Value value) {
    if (key.tag == VALUE_STRING && !native_within_limit(call))
        return false;
    Value *known = js_table_find(call, table, key);
    if (known) {
        *known = value;
        return true;
    }
    /* One slot of the index must stay empty, which it does: an entry takes two or more items. */
    if (table->header.length + stride_of(table) > table->capacity && !make_room(call, table))
        return false;
    if (table->capacity > SMALL_ITEMS)
        *probe(call, table, key) = table->header.length + 1;
    Value *entry = &table->items[table->header.length];
    table->header.length += stride_of(table);
    entry[0] = key.tag == VALUE_DOUBLE && key.real == 0 ? value_double(0) : key;
    entry[1] = value;
    if (is_collection(table)) {
        entry[2] = entry[HEAD_ITEMS - 1] = value_integer(table->items[TICKETS_ITEM].integer++);
        table->items[SIZE_ITEM].integer++;
    }
    return true;
}

bool js_table_remove(NativeCall *call, Sequence *table, Value key) {
    Value *known = js_table_find(call, table, key);
    if (!known)
        return false;
    known[-1] = known[0] = value_of(VALUE_UNSET, 0);
    if (is_collection(table))
        table->items[SIZE_ITEM].integer--;
    return true;
}

void js_table_clear(Sequence *table) {
    for (int32_t i = HEAD_ITEMS; i < table->header.length; i += HEAD_ITEMS)
        table->items[i] = table->items[i + 1] = value_of(VALUE_UNSET, 0);
    table->items[SIZE_ITEM].integer = 0;
}

int64_t js_table_size(const Sequence *table) {
    return table->items[SIZE_ITEM].integer;
}

/* Tickets rise along the table, so a binary search finds the place again. */
int32_t js_table_next(NativeCall *call, const Sequence *table, int64_t *ticket) {
    int32_t low = 1;
    for (int32_t high = table->header.length / HEAD_ITEMS; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        if (table->items[middle * HEAD_ITEMS + 2].integer < *ticket)
            low = middle + 1;
        else
            high = middle;
    }
    int32_t item = low * HEAD_ITEMS;
    while (item < table->header.length && table->items[item].tag == VALUE_UNSET)
        item += HEAD_ITEMS;
    native_charge(call, (uint64_t)(item - low * HEAD_ITEMS));
    if (item >= table->header.length)
        return -1;
    *ticket = table->items[item + 2].integer + 1;
    return item;
}

typedef struct {
    double index;
    int32_t item;
} Indexed;

static int compare_indexes(const void *a, const void *b) {
    return ((const Indexed *)a)->index < ((const Indexed *)b)->index ? -1 : 1;
}

/* An object's indexes come first, rising, and then its other keys as they were added. */
JsOrder js_table_order(const Heap *heap, Value value) {
    const Sequence *table = heap_sequence(heap, value);
    const bool sorts = !is_collection(table);
    ARRAY(Indexed) indexes = {0};
    for (int32_t i = 0; sorts && i < table->header.length; i += 2)
        if (table->items[i].tag == VALUE_DOUBLE)
            ARRAY_PUSH(&indexes, (Indexed){.index = table->items[i].real, .item = i});
    if (indexes.count)
        qsort(indexes.items, indexes.count, sizeof *indexes.items, compare_indexes);
    JsOrder order = {0};
    for (size_t i = 0; i < indexes.count; i++)
        ARRAY_PUSH(&order, indexes.items[i].item);
    for (int32_t i = 0; i < table->header.length; i += stride_of(table))
        if (table->items[i].tag != VALUE_UNSET && !(sorts && table->items[i].tag == VALUE_DOUBLE))
            ARRAY_PUSH(&order, i);
    ARRAY_FREE(&indexes);
    return order;
}
