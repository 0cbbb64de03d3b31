/* Equality, order, membership and sorting. */
#include "games/karel/lang/python/runtime/runtime.h"

#include "games/karel/machine/arithmetic.h"

#include <string.h>

static bool is_identical(Value a, Value b) {
    return a.tag == b.tag && a.integer == b.integer;
}

/* A whole number beyond 53 bits may differ from the float that it rounds to. */
static unsigned compare_numbers(Value a, Value b) {
    if (py_is_whole(a) && py_is_whole(b))
        return arithmetic_compare(a.integer, b.integer);
    const unsigned outcome = arithmetic_compare_real(py_real(a), py_real(b));
    if (outcome != OUTCOME_EQUAL || a.tag == b.tag)
        return outcome;
    if (py_real(a) >= -(double)INT64_MIN)
        return py_is_whole(a) ? OUTCOME_LESS : OUTCOME_GREATER;
    return arithmetic_compare(py_is_whole(a) ? a.integer : (int64_t)a.real,
                              py_is_whole(b) ? b.integer : (int64_t)b.real);
}

static bool compare_lists(NativeCall *call, const Sequence *a, const Sequence *b, bool order_wanted,
                          unsigned *outcome) {
    *outcome = arithmetic_compare(a->header.length, b->header.length);
    if (!order_wanted && *outcome != OUTCOME_EQUAL)
        return true;
    for (int32_t i = 0; i < a->header.length && i < b->header.length; i++) {
        bool equal;
        if (!py_equal(call, a->items[i], b->items[i], &equal))
            return false;
        if (equal)
            continue;
        *outcome = OUTCOME_UNORDERED;
        return !order_wanted || py_compare(call, a->items[i], b->items[i], true, outcome);
    }
    return true;
}

/* The smaller is less if the larger has all of its entries. */
static bool compare_mappings(NativeCall *call, Sequence *a, Sequence *b, unsigned *outcome) {
    *outcome = arithmetic_compare(a->header.length, b->header.length);
    Sequence *small = *outcome == OUTCOME_GREATER ? b : a;
    Sequence *large = small == a ? b : a;
    for (int32_t i = 0; i < small->header.length && *outcome != OUTCOME_UNORDERED; i += 2) {
        int64_t position;
        bool equal = false;
        if (!py_find_key(call, large, small->items[i], &position))
            return false;
        if (position >= 0 &&
            !py_equal(call, small->items[i + 1], large->items[position + 1], &equal))
            return false;
        if (!equal)
            *outcome = OUTCOME_UNORDERED;
    }
    return true;
}

static bool same_ranges(const Value *a, const Value *b) {
    const int64_t count = a[RANGE_COUNT].integer;
    return count == b[RANGE_COUNT].integer &&
           (count < 1 || a[RANGE_START].integer == b[RANGE_START].integer) &&
           (count < 2 || a[RANGE_STEP].integer == b[RANGE_STEP].integer);
}

static bool compare_containers(NativeCall *call, Value a, Value b, bool order_wanted,
                               unsigned *outcome) {
    Sequence *x = heap_sequence(call->heap, a);
    Sequence *y = heap_sequence(call->heap, b);
    if (!py_enter(call, x))
        return false;
    const bool good = py_is_mapping(a) ? compare_mappings(call, x, y, outcome)
                                       : compare_lists(call, x, y, order_wanted, outcome);
    call->depth--;
    return good;
}

bool py_compare(NativeCall *call, Value a, Value b, bool order_wanted, unsigned *outcome) {
    *outcome = is_identical(a, b) ? OUTCOME_EQUAL : OUTCOME_UNORDERED;
    if (py_is_number(a) && py_is_number(b)) {
        *outcome = compare_numbers(a, b);
    } else if (a.tag == b.tag && a.tag == VALUE_STRING) {
        const Units x = units_of(call->heap, a);
        const Units y = units_of(call->heap, b);
        if (!py_visit(call, MIN(x.length, y.length) / PY_LEAST_VISIT))
            return false;
        *outcome = arithmetic_compare(units_compare(x, y), 0);
    } else if (a.tag == b.tag && (py_is_list_like(a) || a.tag == VALUE_SET ||
                                  (a.tag == VALUE_DICT && !order_wanted))) {
        return compare_containers(call, a, b, order_wanted, outcome);
    } else if (order_wanted) {
        return native_fail(call, "%s and %s cannot be compared as smaller and larger",
                           py_a_type(a).text, py_a_type(b).text);
    } else if (a.tag == b.tag && a.tag == VALUE_RANGE &&
               same_ranges(heap_sequence(call->heap, a)->items,
                           heap_sequence(call->heap, b)->items)) {
        *outcome = OUTCOME_EQUAL;
    }
    return true;
}

bool py_equal(NativeCall *call, Value a, Value b, bool *equal) {
    unsigned outcome = OUTCOME_EQUAL;
    const bool good = is_identical(a, b) || py_compare(call, a, b, false, &outcome);
    *equal = outcome == OUTCOME_EQUAL;
    return good;
}

/* By division, with no walk along the range. The distance is unsigned, since it may take all 64
 * bits. */
static bool range_has(const Value *range, Value item) {
    if (!py_is_number(item))
        return false;
    const int64_t number =
        py_is_whole(item) ? item.integer : arithmetic_truncate(item.real, INT64_MIN, INT64_MAX);
    const int64_t start = range[RANGE_START].integer;
    const int64_t step = range[RANGE_STEP].integer;
    if (compare_numbers(item, value_integer(number)) != OUTCOME_EQUAL ||
        (step > 0 ? number < start : number > start))
        return false;
    const uint64_t distance =
        step > 0 ? (uint64_t)number - (uint64_t)start : (uint64_t)start - (uint64_t)number;
    const uint64_t stride = MAX(py_magnitude(step), 1);
    return distance % stride == 0 && distance / stride < (uint64_t)range[RANGE_COUNT].integer;
}

bool py_contains(NativeCall *call, Value container, Value item, bool *found) {
    int64_t position = -1;
    *found = false;
    if (container.tag == VALUE_STRING && item.tag == VALUE_STRING) {
        position =
            units_find(call, units_of(call->heap, container), units_of(call->heap, item), 0, false);
    } else if (container.tag == VALUE_RANGE) {
        *found = range_has(heap_sequence(call->heap, container)->items, item);
    } else if (py_is_mapping(container)) {
        if (!py_find_key(call, heap_sequence(call->heap, container), item, &position))
            return false;
    } else if (!py_is_list_like(container)) {
        return native_fail(call, "`in` cannot look for %s in %s", py_a_type(item).text,
                           py_a_type(container).text);
    } else if (!py_find_item(call, heap_sequence(call->heap, container), item, 0, &position)) {
        return false;
    }
    *found |= position >= 0;
    return true;
}

bool py_find_item(NativeCall *call, const Sequence *list, Value item, int64_t from,
                  int64_t *position) {
    bool equal = false;
    for (*position = from; *position < list->header.length; ++*position) {
        if (!py_equal(call, list->items[*position], item, &equal))
            return false;
        if (equal)
            break;
    }
    native_charge(call, (uint64_t)(*position - from) * sizeof(Value));
    if (!equal)
        *position = -1;
    return true;
}

/* A merge sort, which keeps equal items in their order. It leaves the items as they are from a
 * failure on. */
static bool sort(NativeCall *call, Value *items, Value *spare, int32_t count, bool reverse) {
    const int32_t half = count / 2;
    if (count < 2)
        return true;
    if (!sort(call, items, spare, half, reverse) ||
        !sort(call, items + half, spare, count - half, reverse))
        return false;
    int32_t left = 0;
    int32_t right = half;
    int32_t merged = 0;
    while (left < half) {
        unsigned outcome = 0;
        if (right < count && !py_compare(call, items[right], items[left], true, &outcome))
            return false;
        const bool right_first = outcome == (reverse ? OUTCOME_GREATER : OUTCOME_LESS);
        spare[merged++] = right_first ? items[right++] : items[left++];
    }
    memcpy(items, spare, (size_t)merged * sizeof *items);
    native_charge(call, (uint64_t)count * sizeof *items);
    return true;
}

bool py_sort(NativeCall *call, Sequence *list, bool reverse) {
    Value unused;
    Sequence *spare = (Sequence *)native_allocate(call, VALUE_LIST, list->header.length, &unused);
    return spare && sort(call, list->items, spare->items, list->header.length, reverse);
}
