#include "games/karel/rules/items.h"

#include "base/memory.h"
#include "base/str.h"
#include "base/utf8.h"

#include <limits.h>
#include <string.h>

static bool comes_before(ItemPlace a, ItemPlace b) {
    if (a.layer != b.layer)
        return a.layer < b.layer;
    return a.street != b.street ? a.street < b.street : a.avenue < b.avenue;
}

static size_t first_from(const Items *items, ItemPlace place) {
    size_t low = 0;
    size_t high = items->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (comes_before(items->items[middle].place, place))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static ItemSpan span_between(const Items *items, ItemPlace first, ItemPlace past) {
    if (items->count == 0)
        return (ItemSpan){0};
    const size_t start = first_from(items, first);
    return (ItemSpan){.items = items->items + start,
                      .count = (int)(first_from(items, past) - start)};
}

static ItemPlace place_after(ItemPlace place) {
    place.avenue++;
    return place;
}

ItemSpan items_at(const Items *items, ItemPlace place) {
    return span_between(items, place, place_after(place));
}

ItemSpan items_in_layer(const Items *items, ItemLayer layer) {
    return span_between(items, (ItemPlace){.layer = layer, .street = INT_MIN},
                        (ItemPlace){.layer = layer, .street = INT_MAX});
}

Item *items_find(const Items *items, ItemPlace place, const char *kind) {
    const ItemSpan span = items_at(items, place);
    for (int i = 0; i < span.count; i++) {
        if (string_equal(span.items[i].kind, kind))
            return span.items + i;
    }
    return NULL;
}

Item *items_add(Items *items, ItemPlace place, const char *kind) {
    Item *found = items_find(items, place, kind);
    if (found)
        return found;
    Item item = {.place = place};
    utf8_copy(item.kind, sizeof item.kind, kind);
    const size_t index = first_from(items, place_after(place));
    ARRAY_PUSH(items, item);
    memmove(items->items + index + 1, items->items + index,
            (items->count - 1 - index) * sizeof item);
    items->items[index] = item;
    return &items->items[index];
}

void items_remove_span(Items *items, ItemSpan span) {
    if (span.count == 0)
        return;
    const Item *rest = span.items + span.count;
    memmove(span.items, rest, (size_t)(items->items + items->count - rest) * sizeof *rest);
    items->count -= (size_t)span.count;
}

void items_remove(Items *items, const Item *item) {
    items_remove_span(items, (ItemSpan){.items = items->items + (item - items->items), .count = 1});
}

Items items_copy(const Items *items) {
    if (items->count == 0)
        return (Items){0};
    return (Items){.items = memory_copy(items->items, items->count * sizeof *items->items),
                   .count = items->count,
                   .capacity = items->count};
}

bool items_equal(const Items *a, const Items *b) {
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, a->count * sizeof *a->items) == 0);
}
