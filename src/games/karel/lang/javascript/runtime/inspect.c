/* Values as Node's console shows them. A container's entries are written one by one, then laid out:
 * on one line if they fit, a long array of short entries in columns, and otherwise one to a line.
 */
#include "games/karel/lang/javascript/runtime/runtime.h"

#include "base/utf8.h"
#include "games/karel/lang/javascript/runtime/numbers.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <unistr.h>
#include <uniwidth.h>

enum {
    LINE_WIDTH = 80,
    LINE_SLACK = 10,
    MOST_ENTRIES = 100, /* of an array, a Map or a Set */
    MOST_UNGROUPED = 6,
    MOST_COLUMNS = 12,
    FEWEST_COLUMNS = 3,
    SHORT_ENTRY = 6,
    EVEN_ENTRIES = 5, /* the total width must hold the widest entry more often than this */
    COLUMN_BIAS = 3,
    SHORT_STRING = 16,
    STRING_SLACK = 4,
    LONGEST_STRING = 10000,
    DEEPEST = 8,
    MOST_BYTES = 4 * MIB,
    FIRST_SURROGATE = 0xD800,
    LAST_SURROGATE = 0xDFFF,
    ASCII_DELETE = 0x7F,
};

static const double CHARACTER_ASPECT = 2.5;

typedef struct {
    const Heap *heap;
    int deepest;
    bool one_line;
    int64_t budget; /* of bytes; past it, entries are left out */
    int depth;
    Value open[DEEPEST + 1];
    ARRAY(int64_t) circular;
} Inspector;

typedef ARRAY(Buffer) Entries;

static void inspect(Inspector *inspector, Value value, Buffer *out);

static int indentation(const Inspector *inspector) {
    return 2 * inspector->depth;
}

/* In UTF-16 units, which is how Node measures a line. */
static size_t text_length(const Buffer *text) {
    size_t count = 0;
    uint32_t units[2];
    for (size_t at = 0; at < text->length;)
        count += unit_split(utf8_next(text->chars, text->length, &at), units);
    return count;
}

static int text_width(const Buffer *text) {
    return u8_width((const uint8_t *)buffer_text(text), text->length, "UTF-8");
}

static bool holds(Units units, uint32_t first, uint32_t second) {
    for (int64_t i = 0; i < units.length; i++)
        if (units.items[i] == first &&
            (!second || (i + 1 < units.length && units.items[i + 1] == second)))
            return true;
    return false;
}

static void write_quoted(Units units, Buffer *out) {
    static const char controls[] = "\b\t\n\f\r\\";
    char quote = '\'';
    if (holds(units, '\'', 0) && !holds(units, '"', 0))
        quote = '"';
    else if (holds(units, '\'', 0) && !holds(units, '`', 0) && !holds(units, '$', '{'))
        quote = '`';
    buffer_add_char(out, quote);
    for (int64_t at = 0; at < units.length;) {
        const uint32_t character = units_next(units, true, &at);
        const char *control =
            character && character < ASCII_END ? strchr(controls, (int)character) : NULL;
        if (control || character == (uint32_t)quote)
            buffer_printf(out, "\\%c", control ? "btnfr\\"[control - controls] : quote);
        else if (character < ' ' ||
                 (character >= ASCII_DELETE && character < CODEPOINT_NO_BREAK_SPACE))
            buffer_printf(out, "\\x%02" PRIX32, character);
        else if (character >= FIRST_SURROGATE && character <= LAST_SURROGATE)
            buffer_printf(out, "\\u%04" PRIx32, character);
        else
            buffer_add_codepoint(out, character);
    }
    buffer_add_char(out, quote);
}

static void write_more(int64_t count, const char *what, Buffer *out) {
    buffer_printf(out, "... %" PRId64 " more %s%s", count, what, count == 1 ? "" : "s");
}

/* A long string is cut after each of its line ends. */
static void write_string(const Inspector *inspector, Units whole, Buffer *out) {
    const Units units = units_part(whole, 0, MIN(whole.length, LONGEST_STRING));
    const bool splits = !inspector->one_line && units.length > SHORT_STRING &&
                        units.length > LINE_WIDTH - indentation(inspector) - STRING_SLACK;
    int64_t start = 0;
    for (int64_t i = 0; splits && i + 1 < units.length; i++) {
        if (units.items[i] != '\n')
            continue;
        write_quoted(units_part(units, start, i + 1), out);
        buffer_printf(out, " +\n%*s", indentation(inspector) + 2, "");
        start = i + 1;
    }
    write_quoted(units_part(units, start, units.length), out);
    if (whole.length > units.length)
        write_more(whole.length - units.length, "character", out);
}

static void write_key(const Heap *heap, Value key, Buffer *out) {
    if (key.tag == VALUE_DOUBLE) {
        buffer_printf(out, "'%.0f'", key.real);
        return;
    }
    const Units units = units_of(heap, key);
    bool plain = units.length > 0;
    for (int64_t i = 0; i < units.length; i++) {
        const int character = units.items[i] < ASCII_END ? (int)units.items[i] : 0;
        plain &= isalpha(character) || character == '_' || (i > 0 && isdigit(character));
    }
    if (plain)
        units_write(units, SIZE_MAX, out);
    else
        write_quoted(units, out);
}

static Buffer *add_entry(Entries *entries) {
    ARRAY_PUSH(entries, (Buffer){0});
    return &ARRAY_LAST(entries);
}

static void add_items(Inspector *inspector, const Sequence *array, Entries *entries) {
    int32_t at = 0;
    while (at < array->header.length && entries->count < MOST_ENTRIES && inspector->budget > 0) {
        const int32_t start = at;
        while (at < array->header.length && array->items[at].tag == VALUE_UNSET)
            at++;
        inspector->budget -= (at - start) / LINE_WIDTH;
        if (at > start)
            buffer_printf(add_entry(entries), "<%d empty item%s>", (int)(at - start),
                          at - start > 1 ? "s" : "");
        else
            inspect(inspector, array->items[at++], add_entry(entries));
    }
    if (at < array->header.length)
        write_more(array->header.length - at, "item", add_entry(entries));
}

static void add_pairs(Inspector *inspector, Value value, Entries *entries) {
    const Sequence *table = heap_sequence(inspector->heap, value);
    JsOrder order = js_table_order(inspector->heap, value);
    const size_t shown = value.tag == VALUE_SET ? MIN(order.count, MOST_ENTRIES) : order.count;
    inspector->budget -= (int64_t)order.count / LINE_WIDTH;
    for (size_t i = 0; i < shown && inspector->budget > 0; i++) {
        const Value *pair = &table->items[order.items[i]];
        Buffer *entry = add_entry(entries);
        if (value.tag == VALUE_DICT)
            write_key(inspector->heap, pair[0], entry);
        else
            inspect(inspector, pair[0], entry);
        inspector->budget -= (int64_t)entry->length;
        if (js_class(table) == JS_SET)
            continue;
        buffer_add(entry, value.tag == VALUE_DICT ? ": " : " => ");
        inspect(inspector, pair[1], entry);
    }
    if (entries->count < order.count)
        write_more((int64_t)(order.count - entries->count), "item", add_entry(entries));
    ARRAY_FREE(&order);
}

/* Node aims at a block that looks square, counting a character as 2.5 times as high as wide. */
static int count_columns(const Inspector *inspector, const Entries *entries, int count) {
    int total = 0;
    int widest = 0;
    for (int i = 0; i < count; i++) {
        const int width = text_width(&entries->items[i]);
        total += width + 2;
        widest = MAX(widest, width);
    }
    const int room = LINE_WIDTH - indentation(inspector);
    const int cell = widest + 2;
    if (cell * FEWEST_COLUMNS >= room || (total <= EVEN_ENTRIES * cell && widest > SHORT_ENTRY))
        return 1;
    const double bias = sqrt(cell - (double)total / (double)entries->count);
    const double biased = fmax(cell - COLUMN_BIAS - bias, 1);
    const int square = (int)floor(sqrt(CHARACTER_ASPECT * biased * count) / biased + 0.5);
    return MIN(MIN(square, room / cell), MOST_COLUMNS);
}

/* Adds the rows of an array's entries; numbers line up on the right. False if they stay apart. */
static bool write_columns(const Inspector *inspector, const Sequence *array, const Entries *entries,
                          Buffer *out) {
    const int count = (int)MIN(entries->count, MOST_ENTRIES);
    const int columns =
        entries->count > MOST_UNGROUPED ? count_columns(inspector, entries, count) : 1;
    if (columns <= 1)
        return false;
    int widths[MOST_COLUMNS] = {0};
    for (int i = 0; i < count; i++)
        widths[i % columns] = MAX(widths[i % columns], text_width(&entries->items[i]));
    bool numbers = true;
    for (size_t i = 0; i < entries->count; i++)
        numbers &= js_item(array, (int64_t)i).tag == VALUE_DOUBLE;
    for (int i = 0, gap = 0; i < (int)entries->count; i++) {
        const int padding = i < count ? widths[i % columns] - text_width(&entries->items[i]) : 0;
        if (i % columns == 0 || i == count)
            buffer_printf(out, "%s\n%*s", i ? "," : "", indentation(inspector) + 2, "");
        else
            buffer_printf(out, ", %*s", gap, "");
        buffer_printf(out, "%*s%s", numbers ? padding : 0, "", buffer_text(&entries->items[i]));
        gap = numbers ? 0 : padding;
    }
    return true;
}

static bool fits_line(const Inspector *inspector, const Entries *entries, size_t opening) {
    size_t total = 2 * entries->count + (size_t)indentation(inspector) + opening + LINE_SLACK;
    for (size_t i = 0; i < entries->count; i++) {
        total += text_length(&entries->items[i]);
        if (strchr(buffer_text(&entries->items[i]), '\n'))
            return false;
    }
    return total <= LINE_WIDTH;
}

/* `opening` is the length of what has been written before the entries, as Node counts it. */
static void lay_out(const Inspector *inspector, Value value, const Entries *entries, size_t opening,
                    Buffer *out) {
    const bool grouped =
        !inspector->one_line && value.tag == VALUE_LIST &&
        write_columns(inspector, heap_sequence(inspector->heap, value), entries, out);
    const bool one_line =
        !grouped && (inspector->one_line || fits_line(inspector, entries, opening));
    for (size_t i = 0; !grouped && i < entries->count; i++)
        buffer_printf(out, "%s%s%*s%s", i ? "," : "", one_line ? "" : "\n",
                      one_line ? 1 : indentation(inspector) + 2, "",
                      buffer_text(&entries->items[i]));
    buffer_printf(out, "%s%*s", one_line ? "" : "\n", one_line ? 1 : indentation(inspector), "");
}

static Label class_name(const Heap *heap, Value value) {
    const Sequence *sequence = heap_sequence(heap, value);
    if (value.tag == VALUE_SET)
        return format_label("%s", js_class(sequence) == JS_MAP ? "Map" : "Set");
    if (js_class(sequence) == JS_PLAIN)
        return format_label("%s", value.tag == VALUE_LIST ? "Array" : "Object");
    return js_function_name(heap, sequence->items[JS_MAKER_ITEM]);
}

static Label opening_of(const Heap *heap, Value value) {
    const Sequence *sequence = heap_sequence(heap, value);
    const Label name = class_name(heap, value);
    if (value.tag == VALUE_SET)
        return format_label("%s(%" PRId64 ") {", name.text, js_table_size(sequence));
    if (js_class(sequence) != JS_PLAIN && *name.text)
        return format_label("%s {", name.text);
    return format_label("%s", value.tag == VALUE_LIST ? "[" : "{");
}

/* The number, from 1, of a container that holds itself; 0 for another. */
static size_t circular_number(const Inspector *inspector, Value value) {
    for (size_t i = 0; i < inspector->circular.count; i++)
        if (inspector->circular.items[i] == value.integer)
            return i + 1;
    return 0;
}

static bool write_if_circular(Inspector *inspector, Value value, Buffer *out) {
    for (int i = 0; i < inspector->depth; i++) {
        if (inspector->open[i].integer != value.integer)
            continue;
        if (!circular_number(inspector, value))
            ARRAY_PUSH(&inspector->circular, value.integer);
        buffer_printf(out, "[Circular *%d]", (int)circular_number(inspector, value));
        return true;
    }
    return false;
}

static bool is_empty(const Heap *heap, Value value) {
    const Sequence *sequence = heap_sequence(heap, value);
    if (value.tag != VALUE_DICT)
        return value.tag == VALUE_LIST ? !sequence->header.length : !js_table_size(sequence);
    int32_t at = 0;
    while (at < sequence->header.length && sequence->items[at].tag == VALUE_UNSET)
        at += 2;
    return at == sequence->header.length;
}

static void write_container(Inspector *inspector, Value value, Buffer *out) {
    const Label opening = opening_of(inspector->heap, value);
    const char *closing = value.tag == VALUE_LIST ? "]" : "}";
    if (write_if_circular(inspector, value, out))
        return;
    if (is_empty(inspector->heap, value)) {
        buffer_printf(out, "%s%s", opening.text, closing);
        return;
    }
    if (inspector->depth > inspector->deepest) {
        buffer_printf(out, "[%s]", class_name(inspector->heap, value).text);
        return;
    }
    Entries entries = {0};
    inspector->open[inspector->depth++] = value;
    if (value.tag == VALUE_LIST)
        add_items(inspector, heap_sequence(inspector->heap, value), &entries);
    else
        add_pairs(inspector, value, &entries);
    inspector->depth--;
    const int number = (int)circular_number(inspector, value);
    const Label reference = number ? format_label("<ref *%d>", number) : (Label){.text = ""};
    buffer_printf(out, "%s%s%s", reference.text, number ? " " : "", opening.text);
    lay_out(inspector, value, &entries, strlen(opening.text) + strlen(reference.text), out);
    buffer_add(out, closing);
    for (size_t i = 0; i < entries.count; i++)
        buffer_free(&entries.items[i]);
    ARRAY_FREE(&entries);
}

static void inspect(Inspector *inspector, Value value, Buffer *out) {
    const Heap *heap = inspector->heap;
    const size_t start = out->length;
    const int64_t budget = inspector->budget;
    if (value.tag == VALUE_DOUBLE && value.real == 0 && signbit(value.real)) {
        buffer_add(out, "-0");
    } else if (value.tag == VALUE_DOUBLE) {
        js_write_number(value.real, out);
    } else if (value.tag == VALUE_BOOL) {
        buffer_add(out, value.integer ? "true" : "false");
    } else if (value.tag == VALUE_STRING) {
        write_string(inspector, units_of(heap, value), out);
    } else if (js_is_function(value)) {
        const Label name = js_function_name(heap, value);
        buffer_printf(out, "[Function%s%s]", *name.text ? ": " : " (anonymous)", name.text);
    } else if (value.tag == VALUE_BUILTIN || value.tag == VALUE_TUPLE) {
        buffer_printf(out, "Object [%s] {}",
                      value.tag == VALUE_TUPLE ? "Array Iterator"
                                               : js_function_name(heap, value).text);
    } else if (js_has_class(heap, value, JS_ERROR)) {
        buffer_add(out, inspector->depth ? "[" : "");
        js_write_error(heap, value, out);
        buffer_add(out, inspector->depth ? "]" : "");
    } else if (js_is_object(value)) {
        write_container(inspector, value, out);
    } else {
        buffer_add(out, js_is_undefined(value) ? "undefined" : "null");
    }
    inspector->budget = MIN(inspector->budget, budget - (int64_t)(out->length - start));
}

void js_inspect(const Heap *heap, Value value, int depth, Buffer *out) {
    Inspector inspector = {.heap = heap, .deepest = MIN(depth, DEEPEST), .budget = MOST_BYTES};
    inspect(&inspector, value, out);
    ARRAY_FREE(&inspector.circular);
}

void js_describe(const Heap *heap, Value value, size_t enough, Buffer *out) {
    Inspector inspector = {.heap = heap,
                           .deepest = JS_INSPECT_DEPTH,
                           .one_line = true,
                           .budget = (int64_t)MIN(enough, MOST_BYTES)};
    inspect(&inspector, value, out);
    ARRAY_FREE(&inspector.circular);
}

bool js_open(const Heap *heap, Value value, size_t enough, ValueParts *parts) {
    const Sequence *sequence = value.tag >= VALUE_LIST ? heap_sequence(heap, value) : NULL;
    for (int32_t i = 0;
         value.tag == VALUE_LIST && i < sequence->header.length && parts->count < enough; i++)
        ARRAY_PUSH(parts, (ValuePart){.value = js_item(sequence, i)});
    if (value.tag != VALUE_DICT && value.tag != VALUE_SET)
        return true;
    JsOrder order = js_table_order(heap, value);
    for (size_t i = 0; i < MIN(order.count, enough); i++) {
        const Value *pair = &sequence->items[order.items[i]];
        if (js_class(sequence) == JS_SET)
            ARRAY_PUSH(parts, (ValuePart){.value = pair[0]});
        else
            ARRAY_PUSH(parts, (ValuePart){.key = pair[0],
                                          .key_is_name = value.tag == VALUE_DICT &&
                                                         pair[0].tag == VALUE_STRING,
                                          .value = pair[1]});
    }
    ARRAY_FREE(&order);
    return true;
}
