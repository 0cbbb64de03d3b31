#include "engine/print/chains.h"

static const float NEAR = 0.02F;     /* points */
static const float STRAIGHT = 0.01F; /* the sine of an angle */
enum { NO_END = -1, STEPS_PER_POINT = 8 };

/* A hash table of the ends that are not yet in a chain. End 2i is where line i begins, and 2i + 1
 * where it ends. Two that meet but round apart only start one chain more. */
typedef struct {
    const PageLine *lines;
    bool *used;
    int *first; /* of each bucket */
    int *next;
    uint32_t mask;
} Ends;

bool page_points_meet(Vec a, Vec b) {
    return fabsf(a.x - b.x) < NEAR && fabsf(a.y - b.y) < NEAR;
}

static uint32_t bucket_of(const Ends *ends, Vec point) {
    enum { ROW = 40503 };
    const uint32_t x = (uint32_t)(int32_t)(point.x * STEPS_PER_POINT);
    const uint32_t y = (uint32_t)(int32_t)(point.y * STEPS_PER_POINT);
    return (x + y * ROW) & ends->mask;
}

static PageLine reversed(PageLine line) {
    const Vec from = line.from;
    line.from = line.to;
    line.to = from;
    line.angle += line.sweep;
    line.sweep = -line.sweep;
    return line;
}

static PageLine line_from(const Ends *ends, int end) {
    return end % 2 == 0 ? ends->lines[end / 2] : reversed(ends->lines[end / 2]);
}

static bool runs_on(const PageLine *a, const PageLine *b) {
    if (a->radius > 0 || b->radius > 0)
        return fabsf(a->radius - b->radius) < NEAR && page_points_meet(a->center, b->center) &&
               a->sweep * b->sweep > 0;
    const Vec first = {a->to.x - a->from.x, a->to.y - a->from.y};
    const Vec second = {b->to.x - b->from.x, b->to.y - b->from.y};
    return fabsf(first.x * second.y - first.y * second.x) <
           STRAIGHT * (first.x * second.x + first.y * second.y);
}

/* Of the ends that meet a line's, the one that runs straight on if there is one. */
static int follower_of(const Ends *ends, const PageLine *line) {
    int found = NO_END;
    for (int end = ends->first[bucket_of(ends, line->to)]; end != NO_END; end = ends->next[end]) {
        if (ends->used[end / 2])
            continue;
        const PageLine other = line_from(ends, end);
        if (!page_points_meet(line->to, other.from))
            continue;
        if (runs_on(line, &other))
            return end;
        found = end;
    }
    return found;
}

/* Adds lines after the last of a chain for as long as any meets it. Returns the new last. */
static PageLine *extend(const Ends *ends, PageLine *last) {
    for (int end = follower_of(ends, last); end != NO_END; end = follower_of(ends, last)) {
        ends->used[end / 2] = true;
        *++last = line_from(ends, end);
    }
    return last;
}

static void turn_round(PageLine *first, PageLine *last) {
    for (; first <= last; first++, last--) {
        const PageLine turned = reversed(*first);
        *first = reversed(*last);
        *last = turned;
        if (first == last)
            break;
    }
}

void page_lines_join(PageLines *lines) {
    size_t kept = MIN(lines->count, 1U);
    for (size_t i = 1; i < lines->count; i++) {
        const PageLine *line = &lines->items[i];
        PageLine *last = &lines->items[kept - 1];
        if (page_points_meet(last->to, line->from) && runs_on(last, line)) {
            last->to = line->to;
            last->sweep += line->sweep;
        } else {
            lines->items[kept++] = *line;
        }
    }
    lines->count = kept;
}

void page_lines_chain(PageLines *lines) {
    const int count = (int)lines->count;
    if (count == 0)
        return;
    uint32_t buckets = 1;
    while (buckets < 2 * lines->count)
        buckets *= 2;
    PageLine *loose = memory_copy(lines->items, lines->count * sizeof *loose);
    const Ends ends = {.lines = loose,
                       .used = memory_new(lines->count, sizeof(bool)),
                       .first = memory_new(buckets, sizeof(int)),
                       .next = memory_new(2 * lines->count, sizeof(int)),
                       .mask = buckets - 1};
    for (uint32_t i = 0; i < buckets; i++)
        ends.first[i] = NO_END;
    for (int end = 0; end < 2 * count; end++) {
        int *first = &ends.first[bucket_of(&ends, line_from(&ends, end).from)];
        ends.next[end] = *first;
        *first = end;
    }
    PageLine *out = lines->items;
    for (int i = 0; i < count; i++) {
        if (ends.used[i])
            continue;
        ends.used[i] = true;
        *out = loose[i];
        PageLine *last = extend(&ends, out);
        turn_round(out, last);
        out = extend(&ends, last) + 1;
    }
    free(loose);
    free(ends.used);
    free(ends.first);
    free(ends.next);
    page_lines_join(lines);
}
