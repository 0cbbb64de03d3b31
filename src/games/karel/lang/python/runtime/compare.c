/* Equality, order, membership and sorting. */
#include "games/karel/lang/python/runtime/runtime.h"

#include "games/karel/machine/arithmetic.h"

#include <string.h>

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

static bool is_ordering(unsigned wanted) {
    return wanted != OUTCOME_EQUAL && wanted != OUTCOME_DIFFERENT;
}

/* The result of `__bool__`, or else of `__len__`. */
static bool truth_of_object(NativeCall *call, Value object, bool *truth) {
    Value method = py_special(call->heap, object, PY_NAME_BOOL);
    const bool by_length = !py_is_set(method);
    Value result = value_bool(true);
    if (by_length)
        method = py_special(call->heap, object, PY_NAME_LEN);
    if (py_is_set(method) && !py_call_special(call, method, object, NULL, 0, &result))
        return false;
    *truth = result.integer != 0;
    return result.tag == VALUE_BOOL || (by_length && result.tag == VALUE_INTEGER) ||
           py_raise(call, PY_TYPE_ERROR,
                    PY_TEXT("__bool__ should return bool, returned %.40s",
                            py_type_name(call, result).text),
                    "`%s` cannot return %s", by_length ? "__len__" : "__bool__",
                    py_a_type(call, result).text);
}

bool py_truth(NativeCall *call, Value value, bool *truth) {
    *truth =
        value.tag == VALUE_VIEW ? py_length(call->heap, value) > 0 : heap_truth(call->heap, value);
    return value.tag != VALUE_INSTANCE || truth_of_object(call, value, truth);
}

/* The first items that differ decide, and without any the lengths do. */
static bool compare_lists(NativeCall *call, unsigned wanted, const Sequence *a, const Sequence *b,
                          Value *result) {
    const unsigned lengths = arithmetic_compare(a->header.length, b->header.length);
    *result = value_bool(lengths & wanted);
    if (!is_ordering(wanted) && lengths != OUTCOME_EQUAL)
        return true;
    for (int32_t i = 0; i < a->header.length && i < b->header.length; i++) {
        bool equal;
        if (!py_equal(call, a->items[i], b->items[i], &equal))
            return false;
        if (equal)
            continue;
        *result = value_bool(wanted == OUTCOME_DIFFERENT);
        return !is_ordering(wanted) || py_compare(call, wanted, a->items[i], b->items[i], result);
    }
    return true;
}

static bool has_entry(NativeCall *call, Value dict, const Value pair[2], bool *found) {
    Value *entry;
    *found = false;
    return py_find_key(call, heap_sequence(call->heap, dict), pair[ENTRY_KEY], &entry) &&
           (!entry || py_equal(call, entry[ENTRY_VALUE], pair[ENTRY_VALUE], found));
}

/* For two dicts, or two of sets and views. The smaller is less if the larger has all of its items.
 */
static bool compare_members(NativeCall *call, unsigned wanted, Value a, Value b, Value *result) {
    const unsigned lengths = arithmetic_compare(py_length(call->heap, a), py_length(call->heap, b));
    const Value small = lengths == OUTCOME_GREATER ? b : a;
    const Value large = lengths == OUTCOME_GREATER ? a : b;
    bool found = is_ordering(wanted) || lengths == OUTCOME_EQUAL;
    for (int64_t cursor = 0; found;) {
        Value item;
        if (!py_next(call, small, &cursor, &item))
            return false;
        if (!py_is_set(item))
            break;
        if (!(a.tag == VALUE_DICT
                  ? has_entry(call, large, py_parts(call->heap, small) + cursor - ENTRY_PARTS,
                              &found)
                  : py_contains(call, large, item, &found)))
            return false;
    }
    *result = value_bool((found ? lengths : OUTCOME_UNORDERED) & wanted);
    return true;
}

static bool same_ranges(const Value *a, const Value *b) {
    const int64_t count = a[RANGE_COUNT].integer;
    return count == b[RANGE_COUNT].integer &&
           (count < 1 || a[RANGE_START].integer == b[RANGE_START].integer) &&
           (count < 2 || a[RANGE_STEP].integer == b[RANGE_STEP].integer);
}

static bool is_set_like(const Heap *heap, Value value) {
    return value.tag == VALUE_SET ||
           (value.tag == VALUE_VIEW && py_parts(heap, value)[VIEW_TYPE].integer != PY_VALUES);
}

static PyName method_for(unsigned wanted) {
    const unsigned orders = wanted & (OUTCOME_LESS | OUTCOME_EQUAL | OUTCOME_GREATER);
    return (PyName)(PY_NAME_LT + orders - 1);
}

static unsigned mirrored(unsigned wanted) {
    return is_ordering(wanted) ? wanted ^ (OUTCOME_LESS | OUTCOME_GREATER) : wanted;
}

/* Leaves NotImplemented if `a` has no say. Without `__ne__`, `!=` is the opposite of `__eq__`. */
static bool ask_object(NativeCall *call, unsigned wanted, Value a, Value b, Value *result) {
    Value method = py_special(call->heap, a, method_for(wanted));
    const bool opposite = !py_is_set(method) && wanted == OUTCOME_DIFFERENT;
    *result = py_singleton(PY_NOT_IMPLEMENTED);
    if (opposite)
        method = py_special(call->heap, a, PY_NAME_EQ);
    if (py_is_set(method) && !py_call_special(call, method, a, &b, 1, result))
        return false;
    bool truth;
    if (!opposite || py_identical(*result, py_singleton(PY_NOT_IMPLEMENTED)))
        return true;
    if (!py_truth(call, *result, &truth))
        return false;
    *result = value_bool(!truth);
    return true;
}

/* The right side is asked first if its class is based on the left side's. */
static bool ask_objects(NativeCall *call, unsigned wanted, Value a, Value b, Value *result) {
    const Value left = py_type_of(call->heap, a);
    const Value right = py_type_of(call->heap, b);
    const bool swapped = !py_identical(left, right) && py_is_subclass(call->heap, right, left);
    *result = py_singleton(PY_NOT_IMPLEMENTED);
    for (int turn = 0; turn < 2 && py_identical(*result, py_singleton(PY_NOT_IMPLEMENTED)); turn++)
        if (!(turn == swapped ? ask_object(call, wanted, a, b, result)
                              : ask_object(call, mirrored(wanted), b, a, result)))
            return false;
    return true;
}

static bool compare_others(NativeCall *call, unsigned wanted, Value a, Value b, Value *result) {
    static const char *const symbols[] = {"<", "==", "<=", ">", "!=", ">="};
    if (py_is_custom(a) || py_is_custom(b)) {
        if (!ask_objects(call, wanted, a, b, result))
            return false;
        if (!py_identical(*result, py_singleton(PY_NOT_IMPLEMENTED)))
            return true;
    }
    if (is_ordering(wanted))
        return py_raise(call, PY_TYPE_ERROR,
                        PY_TEXT("'%s' not supported between instances of '%.22s' and '%.22s'",
                                symbols[method_for(wanted) - PY_NAME_LT],
                                py_type_name(call, a).text, py_type_name(call, b).text),
                        "%s and %s cannot be compared as smaller and larger",
                        py_a_type(call, a).text, py_a_type(call, b).text);
    bool equal = py_identical(a, b);
    if (a.tag == b.tag && a.tag == VALUE_RANGE)
        equal = same_ranges(py_parts(call->heap, a), py_parts(call->heap, b));
    *result = value_bool(equal == (wanted == OUTCOME_EQUAL));
    return true;
}

bool py_compare(NativeCall *call, unsigned wanted, Value a, Value b, Value *result) {
    if (py_is_number(a) && py_is_number(b)) {
        *result = value_bool(compare_numbers(a, b) & wanted);
        return true;
    }
    if (a.tag == b.tag && a.tag == VALUE_STRING) {
        const Units x = units_of(call->heap, a);
        const Units y = units_of(call->heap, b);
        *result = value_bool(arithmetic_compare(units_compare(x, y), 0) & wanted);
        return py_visit(call, MIN(x.length, y.length) / PY_LEAST_VISIT);
    }
    const bool alike = a.tag == b.tag && (py_is_list_like(a) || !is_ordering(wanted));
    const bool by_position =
        alike && (py_is_list_like(a) || a.tag == VALUE_SLICE || a.tag == VALUE_METHOD);
    if (!by_position && !(alike && a.tag == VALUE_DICT) &&
        !(is_set_like(call->heap, a) && is_set_like(call->heap, b)))
        return compare_others(call, wanted, a, b, result);
    const Sequence *first = heap_sequence(call->heap, a);
    if (!py_enter(call, first))
        return false;
    const bool good = by_position
                          ? compare_lists(call, wanted, first, heap_sequence(call->heap, b), result)
                          : compare_members(call, wanted, a, b, result);
    call->depth--;
    return good;
}

bool py_holds(NativeCall *call, unsigned wanted, Value a, Value b, bool *holds) {
    Value result = value_null();
    *holds = false;
    return py_compare(call, wanted, a, b, &result) && py_truth(call, result, holds);
}

bool py_equal(NativeCall *call, Value a, Value b, bool *equal) {
    *equal = true;
    return py_identical(a, b) || py_holds(call, OUTCOME_EQUAL, a, b, equal);
}

/* It looks two levels down, and takes the rest on trust: a wrong answer only costs time. */
static bool holds_custom(const Heap *heap, Value value, int levels, uint64_t *seen) {
    if (!py_is_list_like(value) || levels == 0)
        return value.tag == VALUE_INSTANCE;
    const Sequence *list = heap_sequence(heap, value);
    for (int32_t i = 0; i < list->header.length && ++*seen < PY_MOST_ITEMS; i++)
        if (value_is_object(list->items[i]) && holds_custom(heap, list->items[i], levels - 1, seen))
            return true;
    return false;
}

bool py_holds_custom(NativeCall *call, Value value) {
    uint64_t seen = 0;
    const bool found = holds_custom(call->heap, value, 2, &seen);
    native_charge(call, seen * sizeof(int32_t));
    return found;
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

static bool view_has(NativeCall *call, Value view, Value item, bool *found) {
    const Value *parts = py_parts(call->heap, view);
    if (parts[VIEW_TYPE].integer == PY_KEYS)
        return py_contains(call, parts[VIEW_DICT], item, found);
    if (parts[VIEW_TYPE].integer == PY_ITEMS)
        return item.tag != VALUE_TUPLE || py_length(call->heap, item) != 2 ||
               has_entry(call, parts[VIEW_DICT], py_parts(call->heap, item), found);
    return py_collect(call, VALUE_LIST, view, &view) && py_contains(call, view, item, found);
}

static bool object_has(NativeCall *call, Value container, Value item, bool *found) {
    const Value method = py_special(call->heap, container, PY_NAME_CONTAINS);
    Value result;
    return (py_is_set(method) ? py_call_special(call, method, container, &item, 1, &result)
                              : py_call_helper(call, PY_HELPER_CONTAINS, (Value[]){container, item},
                                               2, &result)) &&
           py_truth(call, result, found);
}

static bool list_has(NativeCall *call, Value list, Value item, bool *found) {
    int64_t position = -1;
    if (py_holds_custom(call, item))
        return object_has(call, list, item, found);
    const bool good =
        py_find_item(call, heap_sequence(call->heap, list), item, 0, INT64_MAX, &position);
    *found = position >= 0;
    return good;
}

bool py_contains(NativeCall *call, Value container, Value item, bool *found) {
    Value *entry = NULL;
    *found = false;
    switch (container.tag) {
    case VALUE_RANGE: *found = range_has(py_parts(call->heap, container), item); return true;
    case VALUE_SET: return py_set_has(call, heap_sequence(call->heap, container), item, found);
    case VALUE_VIEW: return view_has(call, container, item, found);
    case VALUE_LIST:
    case VALUE_TUPLE: return list_has(call, container, item, found);
    case VALUE_INSTANCE:
    case VALUE_CLASS:
    case VALUE_GENERATOR: return object_has(call, container, item, found);
    case VALUE_DICT:
        if (!py_find_key(call, heap_sequence(call->heap, container), item, &entry))
            return false;
        *found = entry != NULL;
        return true;
    default: break;
    }
    const bool text = container.tag == VALUE_STRING;
    if (text && item.tag == VALUE_STRING) {
        *found = units_find(call, units_of(call->heap, container), units_of(call->heap, item), 0,
                            false) >= 0;
        return true;
    }
    return py_raise(call, PY_TYPE_ERROR,
                    text ? PY_TEXT("'in <string>' requires string as left operand, not %.40s",
                                   py_type_name(call, item).text)
                         : PY_TEXT("argument of type '%.40s' is not iterable",
                                   py_type_name(call, container).text),
                    "`in` cannot look for %s in %s", py_a_type(call, item).text,
                    py_a_type(call, container).text);
}

bool py_find_item(NativeCall *call, const Sequence *list, Value item, int64_t from, int64_t to,
                  int64_t *position) {
    bool equal = false;
    for (*position = from; *position < MIN(to, list->header.length); ++*position) {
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

typedef struct {
    Value key;
    Value item;
} Keyed;

/* A merge sort, which keeps items with equal keys in their order. */
static bool sort(NativeCall *call, Keyed *items, Keyed *spare, int32_t count) {
    const int32_t half = count / 2;
    if (count < 2)
        return true;
    if (!sort(call, items, spare, half) || !sort(call, items + half, spare, count - half))
        return false;
    int32_t left = 0;
    int32_t right = half;
    int32_t merged = 0;
    while (left < half) {
        bool right_first = false;
        if (right < count &&
            !py_holds(call, OUTCOME_LESS, items[right].key, items[left].key, &right_first))
            return false;
        spare[merged++] = right_first ? items[right++] : items[left++];
    }
    memcpy(items, spare, (size_t)merged * sizeof *items);
    native_charge(call, (uint64_t)count * sizeof(Value));
    return true;
}

bool py_sort(NativeCall *call, Sequence *list, const Sequence *keys) {
    const int32_t count = MIN(list->header.length, keys->header.length);
    Keyed *work = memory_try(2 * (size_t)count + 1, sizeof *work, NULL);
    if (!work)
        return native_out_of_memory(call);
    for (int32_t i = 0; i < count; i++)
        work[i] = (Keyed){.key = keys->items[i], .item = list->items[i]};
    const bool good = sort(call, work, work + count, count);
    for (int32_t i = 0; good && i < count; i++)
        list->items[i] = work[i].item;
    free(work);
    return good;
}
