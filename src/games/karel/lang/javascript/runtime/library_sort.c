/* A stable sort that can stop for each comparison. Blocks are sorted by binary insertion and then
 * merged. Within the first block it asks what Node asks, in the same order, so that a short array
 * comes out the same even for a faulty comparison such as `(a, b) => a > b`. */
#include "games/karel/lang/javascript/runtime/library.h"

#include <string.h>

enum { BLOCK = 64 };

typedef enum {
    SORT_ITEMS,     /* an array without the undefined ones */
    SORT_SPARE,     /* an array to merge into */
    SORT_UNDEFINED, /* how many */
    SORT_LENGTH,    /* with the holes too */
    SORT_PHASE,
    SORT_NEXT, /* the item to place, or the place to fill */
    SORT_LOW,  /* the bounds of the binary search, or the heads of the two runs */
    SORT_HIGH,
    SORT_WIDTH, /* of the runs being merged; while the first run is sought, whether it falls */
    SORT_PARTS,
} SortPart;

typedef enum { SEEKING_RUN, INSERTING, MERGING } Phase;

typedef struct {
    NativeCall *call;
    Value *state;
    Value *items;
    int64_t count;
} Sort;

/* Whether `a` must come before `b`. Nothing may have changed since the last comparison's save. */
static bool precedes(NativeCall *call, Value a, Value b, bool *before) {
    const Value pair[] = {a, b};
    double order;
    if (!js_is_undefined(js_argument(call, 0))) {
        Value answer;
        if (!js_call(call, js_argument(call, 0), js_undefined(), pair, COUNT_OF(pair), &answer) ||
            !js_to_number(call, answer, &order))
            return false;
    } else {
        JsText x = {0};
        JsText y = {0};
        const bool written = js_add_text(call, &x, a) && js_add_text(call, &y, b);
        order = (double)units_compare((Units){.items = x.items, .length = (int64_t)x.count},
                                      (Units){.items = y.items, .length = (int64_t)y.count});
        ARRAY_FREE(&x);
        ARRAY_FREE(&y);
        native_charge(call, 2 * sizeof(Sequence));
        if (!written)
            return false;
    }
    *before = order < 0;
    native_save(call, native_saved(call));
    return true;
}

static void aim_insertion(const Sort *sort) {
    const int64_t next = sort->state[SORT_NEXT].integer;
    sort->state[SORT_LOW].integer = next - next % BLOCK;
    sort->state[SORT_HIGH].integer = next;
}

/* The items at the start that already rise, or strictly fall, need no insertion. */
static bool seek_run(const Sort *sort) {
    int64_t *next = &sort->state[SORT_NEXT].integer;
    int64_t *falls = &sort->state[SORT_WIDTH].integer;
    for (; *next < MIN(sort->count, BLOCK); ++*next) {
        bool before;
        if (!precedes(sort->call, sort->items[*next], sort->items[*next - 1], &before))
            return false;
        if (*next > 1 && before != *falls)
            break;
        *falls = before;
    }
    for (int64_t low = 0, high = *next - 1; *falls && low < high; low++, high--) {
        const Value item = sort->items[low];
        sort->items[low] = sort->items[high];
        sort->items[high] = item;
    }
    sort->state[SORT_PHASE].integer = INSERTING;
    aim_insertion(sort);
    return true;
}

static bool insert_all(const Sort *sort) {
    int64_t *next = &sort->state[SORT_NEXT].integer;
    int64_t *low = &sort->state[SORT_LOW].integer;
    int64_t *high = &sort->state[SORT_HIGH].integer;
    while (*next < sort->count) {
        const Value item = sort->items[*next];
        while (*low < *high) {
            const int64_t middle = (*low + *high) / 2;
            bool before;
            if (!precedes(sort->call, item, sort->items[middle], &before))
                return false;
            *(before ? high : low) = middle + !before;
        }
        memmove(sort->items + *low + 1, sort->items + *low, (size_t)(*next - *low) * sizeof item);
        sort->items[*low] = item;
        ++*next;
        aim_insertion(sort);
    }
    sort->state[SORT_PHASE].integer = MERGING;
    sort->state[SORT_WIDTH].integer = *high = BLOCK;
    *next = *low = 0;
    return true;
}

static bool merge_all(const Sort *sort) {
    Value *spare = heap_sequence(sort->call->heap, sort->state[SORT_SPARE])->items;
    int64_t *next = &sort->state[SORT_NEXT].integer;
    int64_t *low = &sort->state[SORT_LOW].integer;
    int64_t *high = &sort->state[SORT_HIGH].integer;
    for (int64_t *width = &sort->state[SORT_WIDTH].integer; *width < sort->count;) {
        const int64_t middle = *next - *next % (2 * *width) + *width;
        const int64_t end = MIN(middle + *width, sort->count);
        bool right = *low == middle;
        if (!right && *high < end &&
            !precedes(sort->call, sort->items[*high], sort->items[*low], &right))
            return false;
        spare[(*next)++] = sort->items[right ? (*high)++ : (*low)++];
        if (*next < end)
            continue;
        if (*next == sort->count) {
            memcpy(sort->items, spare, (size_t)sort->count * sizeof *spare);
            *width *= 2;
            *next = 0;
        }
        *low = *next;
        *high = *next + *width;
    }
    return true;
}

static bool begin(NativeCall *call, const Sequence *array, Value *state) {
    if (!js_make_array(call, array->items, array->header.length, &state[SORT_ITEMS]) ||
        !js_make_array(call, array->items, array->header.length, &state[SORT_SPARE]))
        return false;
    Sequence *items = heap_sequence(call->heap, state[SORT_ITEMS]);
    items->header.length = 0;
    for (int32_t i = 0; i < array->header.length; i++) {
        if (!js_is_undefined(js_item(array, i)))
            items->items[items->header.length++] = array->items[i];
        else if (call->variant || array->items[i].tag != VALUE_UNSET)
            state[SORT_UNDEFINED].integer++;
    }
    state[SORT_LENGTH].integer = array->header.length;
    state[SORT_NEXT].integer = 1;
    return true;
}

/* The undefined items go after the others, and the holes last. */
static bool finish(const Sort *sort, Sequence *array) {
    NativeCall *call = sort->call;
    const int64_t length = sort->state[SORT_LENGTH].integer;
    Sequence *sorted = heap_sequence(call->heap, sort->state[SORT_ITEMS]);
    if (!js_resize(call, sorted, length))
        return false;
    for (int64_t i = 0; i < sort->state[SORT_UNDEFINED].integer; i++)
        sorted->items[sort->count + i] = js_undefined();
    if (call->variant)
        return native_return(call, sort->state[SORT_ITEMS]);
    if (!js_resize(call, array, MAX(length, array->header.length)))
        return false;
    memcpy(array->items, sorted->items, (size_t)length * sizeof(Value));
    return native_return(call, call->arguments[JS_RECEIVER]);
}

bool js_sort(NativeCall *call) {
    Sequence *array = js_this_array(call, !call->variant);
    if (array && !js_is_undefined(js_argument(call, 0)) && !js_is_function(js_argument(call, 0)))
        return native_raise(call, "TypeError",
                            "`sort` takes a function that compares two items, or nothing");
    bool fresh;
    Value *state = array ? js_saved_state(call, SORT_PARTS, &fresh) : NULL;
    if (!state || (fresh && !begin(call, array, state)))
        return false;
    const Sequence *items = heap_sequence(call->heap, state[SORT_ITEMS]);
    const Sort sort = {
        .call = call, .state = state, .items = items->items, .count = items->header.length};
    return (state[SORT_PHASE].integer != SEEKING_RUN || seek_run(&sort)) &&
           (state[SORT_PHASE].integer != INSERTING || insert_all(&sort)) && merge_all(&sort) &&
           finish(&sort, array);
}
