/* str() and repr(), and the names of types in messages. */
#include "games/karel/lang/python/runtime/library.h"

#include "base/str.h"
#include "base/utf8.h"
#include "games/karel/machine/real_digits.h"

#include <inttypes.h>
#include <math.h>

enum {
    LOWEST_PLAIN_EXPONENT = -4,
    HIGHEST_PLAIN_EXPONENT = 15,
    LONGEST_QUOTE = 60,
    LONGEST_CONTAINER_MB = 4,
};

/* The containers being written, innermost first. */
typedef struct Enclosing {
    const Sequence *container;
    int depth;
    const struct Enclosing *outer;
} Enclosing;

const char *py_type_name(Value value) {
    static const char *const names[] = {
        [VALUE_NULL] = "NoneType", [VALUE_BOOL] = "bool",  [VALUE_INTEGER] = "int",
        [VALUE_DOUBLE] = "float",  [VALUE_STRING] = "str", [VALUE_LIST] = "list",
        [VALUE_TUPLE] = "tuple",   [VALUE_DICT] = "dict",  [VALUE_SET] = "set",
        [VALUE_RANGE] = "range",   [VALUE_CELL] = "cell"};
    return names[value.tag] ? names[value.tag] : "function";
}

Label py_a_type(Value value) {
    if (value.tag == VALUE_NULL)
        return (Label){.text = "None"};
    return format_label("%s %s", value.tag == VALUE_INTEGER ? "an" : "a",
                        value.tag == VALUE_STRING ? "string" : py_type_name(value));
}

/* A type is the built-in function of its name. */
bool py_is_type(Value value) {
    static const char *const types[] = {"int",   "float", "bool", "str",  "list",
                                        "tuple", "dict",  "set",  "range"};
    return value.tag == VALUE_BUILTIN &&
           string_index(py_builtin(value)->name, types, COUNT_OF(types)) >= 0;
}

static void write_real(Value value, Buffer *out) {
    if (signbit(value.real) && !isnan(value.real))
        buffer_add_char(out, '-');
    if (!isfinite(value.real)) {
        buffer_add(out, isnan(value.real) ? "nan" : "inf");
        return;
    }
    const RealDigits real = real_digits(value);
    if (real.exponent >= LOWEST_PLAIN_EXPONENT && real.exponent <= HIGHEST_PLAIN_EXPONENT)
        real_digits_write(&real, out);
    else
        buffer_printf(out, "%c%s%se%+03d", real.digits[0], real.digits[1] ? "." : "",
                      real.digits + 1, real.exponent);
}

static void write_quoted(Units text, size_t enough, Buffer *out) {
    bool single = false;
    bool doubled = false;
    for (int64_t i = 0; i < text.length && (size_t)i < enough; i++) {
        single |= text.items[i] == '\'';
        doubled |= text.items[i] == '"';
    }
    units_write_quoted(text, single && !doubled ? '"' : '\'', enough, out);
}

static void write_range(const Value *range, Buffer *out) {
    buffer_printf(out, "range(%" PRId64 ", %" PRId64, range[RANGE_START].integer,
                  range[RANGE_STOP].integer);
    if (range[RANGE_STEP].integer != 1)
        buffer_printf(out, ", %" PRId64, range[RANGE_STEP].integer);
    buffer_add_char(out, ')');
}

static void write_plain(const Heap *heap, Value value, size_t enough, Buffer *out) {
    switch (value.tag) {
    case VALUE_NULL: buffer_add(out, "None"); break;
    case VALUE_BOOL: buffer_add(out, value.integer ? "True" : "False"); break;
    case VALUE_INTEGER: buffer_printf(out, "%" PRId64, value.integer); break;
    case VALUE_DOUBLE: write_real(value, out); break;
    case VALUE_STRING: write_quoted(units_of(heap, value), enough, out); break;
    case VALUE_RANGE: write_range(heap_sequence(heap, value)->items, out); break;
    case VALUE_BUILTIN:
        buffer_printf(out, "<%s '%s'>", py_is_type(value) ? "class" : "built-in function",
                      py_builtin(value)->name);
        break;
    default: buffer_add(out, "<function>");
    }
}

static void write_value(const Heap *heap, Value value, const Enclosing *outer, size_t enough,
                        Buffer *out) {
    if (!py_is_list_like(value) && !py_is_mapping(value)) {
        write_plain(heap, value, enough, out);
        return;
    }
    const Enclosing here = {.container = heap_sequence(heap, value),
                            .depth = outer ? outer->depth + 1 : 0,
                            .outer = outer};
    const int32_t length = here.container->header.length;
    const bool empty_set = value.tag == VALUE_SET && length == 0;
    const char *brackets = value.tag == VALUE_LIST ? "[]" : "{}";
    if (value.tag == VALUE_TUPLE || empty_set)
        brackets = "()";
    /* A container that holds itself is written as [...] where it recurs. */
    while (outer && outer->container != here.container)
        outer = outer->outer;
    const bool endless = outer || here.depth > PY_DEEPEST_DATA;
    buffer_printf(out, "%s%c%s", empty_set ? "set" : "", brackets[0], endless ? "..." : "");
    const int32_t stride = value.tag == VALUE_SET ? 2 : 1;
    for (int32_t i = 0; !endless && i < length && out->length < enough; i += stride) {
        if (i)
            buffer_add(out, value.tag == VALUE_DICT && i % 2 ? ": " : ", ");
        write_value(heap, here.container->items[i], &here, enough, out);
    }
    if (value.tag == VALUE_TUPLE && length == 1)
        buffer_add_char(out, ',');
    buffer_add_char(out, brackets[1]);
}

void py_write(const Heap *heap, Value value, bool quoted, size_t enough, Buffer *out) {
    if (value.tag == VALUE_STRING && !quoted)
        units_write(units_of(heap, value), enough, out);
    else
        write_value(heap, value, NULL, enough, out);
}

void py_describe(const Heap *heap, Value value, size_t enough, Buffer *out) {
    py_write(heap, value, true, enough, out);
}

bool py_add_text(NativeCall *call, Value value, bool quoted, Buffer *out) {
    const bool container = py_is_list_like(value) || py_is_mapping(value);
    const size_t limit =
        container ? out->length + LONGEST_CONTAINER_MB * (size_t)MIB : PY_LONGEST_TEXT;
    py_write(call->heap, value, quoted, limit, out);
    if (container && out->length >= limit)
        return native_fail(call, "this %s is too large to write out: its text would pass %d MB",
                           py_type_name(value), LONGEST_CONTAINER_MB);
    return out->length < PY_LONGEST_TEXT || native_out_of_memory(call);
}

bool py_finish_text(NativeCall *call, bool good, Buffer *text, Value *made) {
    good = good && strings_make(call, buffer_text(text), text->length, made);
    buffer_free(text);
    return good;
}

Label py_quote(const NativeCall *call, Value value) {
    Buffer text = {0};
    Label label = {.text = ""};
    py_describe(call->heap, value, LONGEST_QUOTE, &text);
    utf8_copy(label.text, sizeof label.text, buffer_text(&text));
    buffer_free(&text);
    return label;
}
