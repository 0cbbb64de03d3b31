/* Values as the debugger shows them. It runs none of the program's code, so it reads the library's
 * collections by the names of their fields:
 *
 *     items, size, head   an array of that many, from `head` round if there is such a field
 *     first               entries linked through `after`
 *     table               an array of entries linked through `next`
 *     inner               another collection, whose keys or entries these are
 */
#include "games/karel/lang/java/library.h"

#include "base/str.h"

#include <ctype.h>

enum { DEEPEST_TEXT = 4 };

typedef struct {
    const Heap *heap;
    size_t enough;
    Buffer *out;
} Writer;

/* Unset if there is no such field. */
static Value field(const Heap *heap, Value object, const char *name) {
    const ClassInfo *info = object.tag == VALUE_INSTANCE ? heap_class(heap, object) : NULL;
    for (size_t i = 0; info && i < info->fields.count; i++)
        if (info->fields.items[i].name && string_equal(info->fields.items[i].name, name))
            return heap_sequence(heap, object)->items[i];
    return value_of(VALUE_UNSET, 0);
}

static void add_chain(const Heap *heap, Value entry, const char *link, size_t enough,
                      ValueParts *parts) {
    for (; entry.tag == VALUE_INSTANCE && parts->count < enough; entry = field(heap, entry, link))
        ARRAY_PUSH(parts, (ValuePart){.key = field(heap, entry, "key"),
                                      .value = field(heap, entry, "value")});
}

static void add_items(const Heap *heap, Value holder, size_t enough, ValueParts *parts) {
    Object *items = heap_object(heap, field(heap, holder, "items"));
    const Value head = field(heap, holder, "head");
    const Value size = field(heap, holder, "size");
    const int64_t count =
        size.tag == VALUE_INTEGER ? MIN(size.integer, items->length) : items->length;
    const int64_t first = head.tag == VALUE_INTEGER ? MAX(head.integer, 0) : 0;
    for (int64_t i = 0; i < count && parts->count < enough; i++)
        ARRAY_PUSH(parts,
                   (ValuePart){.value = heap_item(heap, items, (first + i) % items->length)});
}

/* False for a collection that keeps its content in some other way. */
static bool add_content(const Heap *heap, Value collection, size_t enough, ValueParts *parts) {
    Value holder = collection;
    for (int i = 0; i < DEEPEST_TEXT && field(heap, holder, "inner").tag == VALUE_INSTANCE; i++)
        holder = field(heap, holder, "inner");
    const Value first = field(heap, holder, "first");
    const Value table = field(heap, holder, "table");
    if (field(heap, holder, "items").tag == VALUE_ARRAY)
        add_items(heap, holder, enough, parts);
    else if (first.tag != VALUE_UNSET)
        add_chain(heap, first, "after", enough, parts);
    else if (table.tag != VALUE_ARRAY)
        return table.tag == VALUE_NULL;
    for (int32_t i = 0; first.tag == VALUE_UNSET && table.tag == VALUE_ARRAY &&
                        i < heap_object(heap, table)->length && parts->count < enough;
         i++)
        add_chain(heap, heap_item(heap, heap_object(heap, table), i), "next", enough, parts);
    return true;
}

/* A sorted map keeps a list of entries, and a set keeps a map. */
static bool add_entries(const Heap *heap, Value collection, size_t enough, ValueParts *parts) {
    const bool is_map = java_has_view(heap, collection, JAVA_VIEW_MAP);
    if ((!is_map && !java_has_view(heap, collection, JAVA_VIEW_COLLECTION)) ||
        !add_content(heap, collection, enough, parts))
        return false;
    for (size_t i = 0; i < parts->count; i++) {
        ValuePart *part = &parts->items[i];
        if (part->value.tag == VALUE_INSTANCE &&
            string_equal(heap_class(heap, part->value)->full_name, "java.util.TreeEntry"))
            *part = (ValuePart){.key = field(heap, part->value, "key"),
                                .value = field(heap, part->value, "value")};
        if (!is_map && part->key.tag != VALUE_UNSET)
            *part = (ValuePart){.value = part->key};
    }
    return true;
}

bool java_open(const Heap *heap, Value value, size_t enough, ValueParts *parts) {
    if (value.tag != VALUE_INSTANCE)
        return false;
    const int view = heap_class(heap, value)->kind;
    if (view == JAVA_VIEW_ENUM)
        return heap_sequence(heap, value)->header.length == JAVA_ENUM_NAME_FIELD + 1;
    return view == JAVA_VIEW_BOX || view == JAVA_VIEW_COLOR || view == JAVA_VIEW_TEXT ||
           add_entries(heap, value, enough, parts);
}

static void describe(const Writer *writer, Value value, int depth);

static void describe_parts(const Writer *writer, ValueParts *parts, const char *brackets,
                           int depth) {
    Buffer *out = writer->out;
    buffer_add_char(out, brackets[0]);
    for (size_t i = 0; i < parts->count && out->length < writer->enough && depth < DEEPEST_TEXT;
         i++) {
        const ValuePart *part = &parts->items[i];
        buffer_add(out, i ? ", " : "");
        if (part->key.tag != VALUE_UNSET)
            describe(writer, part->key, depth + 1);
        if (part->name || part->key.tag != VALUE_UNSET)
            buffer_printf(out, "%s=", part->name ? part->name : "");
        describe(writer, part->value, depth + 1);
    }
    buffer_printf(out, "%s%c", parts->count && depth >= DEEPEST_TEXT ? "…" : "", brackets[1]);
    ARRAY_FREE(parts);
}

static void describe_color(CornerColor color, Buffer *out) {
    const char *name = corner_color_name(color);
    if (!name)
        buffer_printf(out, "#%06X", (unsigned)color);
    for (; name && *name; name++)
        buffer_add_char(out, (char)toupper(*name));
}

static void describe_builder(const Writer *writer, Value builder) {
    const Value characters = field(writer->heap, builder, "characters");
    const int64_t size = field(writer->heap, builder, "size").integer;
    ARRAY(uint32_t) units = {0};
    Object *array = characters.tag == VALUE_ARRAY ? heap_object(writer->heap, characters) : NULL;
    for (int64_t i = 0; array && i < MIN(size, array->length) && units.count < writer->enough; i++)
        ARRAY_PUSH(&units, (uint32_t)object_items(array)[i]);
    units_write_quoted((Units){.items = units.items, .length = (int64_t)units.count}, '"',
                       writer->enough, writer->out);
    ARRAY_FREE(&units);
}

static void describe_instance(const Writer *writer, Value value, int depth) {
    const Heap *heap = writer->heap;
    const ClassInfo *info = heap_class(heap, value);
    const Value *fields = heap_sequence(heap, value)->items;
    ValueParts parts = {0};
    if (info->kind == JAVA_VIEW_ENUM) {
        java_write(heap, fields[JAVA_ENUM_NAME_FIELD], writer->out);
    } else if (info->kind == JAVA_VIEW_COLOR) {
        describe_color((CornerColor)(fields[JAVA_VALUE_FIELD].integer & CORNER_COLOR_MAX),
                       writer->out);
    } else if (info->kind == JAVA_VIEW_TEXT) {
        describe_builder(writer, value);
    } else if (add_entries(heap, value, writer->enough, &parts)) {
        describe_parts(writer, &parts, info->kind == JAVA_VIEW_MAP ? "{}" : "[]", depth);
    } else {
        const size_t shown = info->kind == JAVA_VIEW_THROWABLE ? 1 : info->fields.count;
        for (size_t i = 0; i < shown; i++)
            if (info->fields.items[i].name)
                ARRAY_PUSH(&parts,
                           (ValuePart){.name = info->fields.items[i].name, .value = fields[i]});
        buffer_add(writer->out, info->name);
        describe_parts(writer, &parts, "()", depth);
    }
}

static void describe(const Writer *writer, Value value, int depth) {
    const Heap *heap = writer->heap;
    value = java_unbox(heap, value);
    const uint32_t unit = (uint32_t)value.integer;
    if (value.tag == VALUE_ARRAY) {
        Object *array = heap_object(heap, value);
        ValueParts parts = {0};
        for (int32_t i = 0; i < array->length && parts.count < writer->enough; i++)
            ARRAY_PUSH(&parts, (ValuePart){.value = heap_item(heap, array, i)});
        describe_parts(writer, &parts, "{}", depth);
    } else if (value.tag == VALUE_INSTANCE) {
        describe_instance(writer, value, depth);
    } else if (value.tag == VALUE_STRING) {
        units_write_quoted(units_of(heap, value), '"', writer->enough, writer->out);
    } else if (value.tag == VALUE_CHAR) {
        units_write_quoted((Units){.items = &unit, .length = 1}, '\'', writer->enough, writer->out);
    } else {
        java_write(heap, value, writer->out);
    }
}

void java_describe(const Heap *heap, Value value, size_t enough, Buffer *out) {
    describe(&(Writer){.heap = heap, .enough = enough, .out = out}, value, 0);
}
