/* str() and repr(), and how the debugger shows a value. */
#include "games/karel/lang/python/runtime/runtime.h"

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
    SHOWN_OBJECT_LEVELS = 2,
    OBJECT_SPACING = 48, /* between the addresses that objects pretend to have */
};

/* The containers being written, innermost first. */
typedef struct Enclosing {
    const Sequence *container;
    int depth;
    const struct Enclosing *outer;
} Enclosing;

typedef struct {
    const Heap *heap;
    NativeCall *call; /* NULL if none of the program may run */
    size_t enough;
    Buffer *out;
} Writer;

static bool write_value(const Writer *writer, Value value, const Enclosing *outer);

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

static void write_class(const Heap *heap, Value type, Buffer *out) {
    if (type.tag == VALUE_CLASS && py_length(heap, py_parts(heap, type)[CLASS_MODULE]) > 0)
        buffer_printf(out, "%s.", py_string_label(heap, py_parts(heap, type)[CLASS_MODULE]).text);
    buffer_add(out, py_class_name(heap, type).text);
}

static void end_with_address(const Writer *writer, Value value) {
    static const uint64_t first_address = 0x7F0000000000;
    if (writer->call)
        buffer_printf(writer->out, " at 0x%" PRIx64,
                      first_address + (uint64_t)value.integer * OBJECT_SPACING);
    buffer_add_char(writer->out, '>');
}

/* A function or a generator, whose name only a run knows. */
static void write_code(const Writer *writer, Value value) {
    const Value routine = value.tag == VALUE_ROUTINE ? value : py_parts(writer->heap, value)[0];
    const FunctionInfo *function =
        writer->call ? &native_program(writer->call)->functions.items[routine.integer] : NULL;
    if (value.tag == VALUE_GENERATOR && function && function->library)
        buffer_printf(writer->out, "<%s object", py_type_name(writer->call, value).text);
    else
        buffer_printf(writer->out, "<%s%s%s",
                      value.tag == VALUE_GENERATOR ? "generator object" : "function",
                      function ? " " : "", function ? function->name : "");
    end_with_address(writer, value);
}

static void write_plain(const Writer *writer, Value value) {
    const Heap *heap = writer->heap;
    Buffer *out = writer->out;
    if (py_is_type(value)) {
        buffer_add(out, "<class '");
        write_class(heap, value, out);
        buffer_add(out, "'>");
        return;
    }
    switch (value.tag) {
    case VALUE_BOOL: buffer_add(out, value.integer ? "True" : "False"); break;
    case VALUE_INTEGER: buffer_printf(out, "%" PRId64, value.integer); break;
    case VALUE_DOUBLE: write_real(value, out); break;
    case VALUE_STRING: write_quoted(units_of(heap, value), writer->enough, out); break;
    case VALUE_RANGE: write_range(py_parts(heap, value), out); break;
    case VALUE_ROUTINE:
    case VALUE_CLOSURE:
    case VALUE_GENERATOR: write_code(writer, value); break;
    case VALUE_SUPER: buffer_add(out, "<super>"); break;
    case VALUE_METHOD:
        buffer_add(out, "<bound method");
        end_with_address(writer, value);
        break;
    case VALUE_BUILTIN:
        if (py_builtin(value)->kind == BUILTIN_SINGLETON)
            buffer_add(out, py_builtin(value)->name);
        else
            buffer_printf(out, "<built-in function %s>", py_builtin(value)->name);
        break;
    default: buffer_add(out, "None");
    }
}

static bool write_entries(const Writer *writer, const Sequence *dict, PyType shown,
                          const Enclosing *here) {
    const char *separator = "";
    for (int32_t i = 0; i < dict->header.length && writer->out->length < writer->enough;
         i += ENTRY_PARTS) {
        const Value *entry = &dict->items[i];
        if (!py_is_set(entry[ENTRY_KEY]))
            continue;
        buffer_printf(writer->out, "%s%s", separator, shown == PY_ITEMS ? "(" : "");
        separator = ", ";
        if (shown != PY_VALUES && !write_value(writer, entry[ENTRY_KEY], here))
            return false;
        if (shown == PY_ITEMS || shown == PY_DICT)
            buffer_add(writer->out, shown == PY_DICT ? ": " : ", ");
        if (shown != PY_KEYS && !write_value(writer, entry[ENTRY_VALUE], here))
            return false;
        buffer_add(writer->out, shown == PY_ITEMS ? ")" : "");
    }
    return true;
}

static bool write_items(const Writer *writer, Value value, PyType type, const Enclosing *here) {
    const Sequence *own = here->container;
    if (value.tag == VALUE_DICT || value.tag == VALUE_VIEW)
        return write_entries(
            writer,
            value.tag == VALUE_DICT ? own : heap_sequence(writer->heap, own->items[VIEW_DICT]),
            type, here);
    const int64_t count = value.tag == VALUE_SET ? own->class_number : own->header.length;
    for (int64_t i = 0, cursor = 0; i < count && writer->out->length < writer->enough; i++) {
        buffer_add(writer->out, i ? ", " : "");
        if (!write_value(writer,
                         value.tag == VALUE_SET ? py_next_member(own, &cursor) : own->items[i],
                         here))
            return false;
    }
    buffer_add(writer->out, value.tag == VALUE_TUPLE && count == 1 ? "," : "");
    return true;
}

static bool write_container(const Writer *writer, Value value, const Enclosing *here) {
    const PyType type = (PyType)py_builtin(py_type_of(writer->heap, value))->variant;
    const bool empty_set = value.tag == VALUE_SET && here->container->class_number == 0;
    const bool named = empty_set || type >= PY_FROZENSET;
    const char *brackets = value.tag == VALUE_LIST || value.tag == VALUE_VIEW ? "[]" : "{}";
    if (value.tag == VALUE_TUPLE)
        brackets = "()";
    const int width = !empty_set && value.tag != VALUE_SLICE;
    /* A container that holds itself is written as [...] where it recurs. */
    const Enclosing *outer = here->outer;
    while (outer && outer->container != here->container)
        outer = outer->outer;
    const bool endless = outer || here->depth > PY_DEEPEST_DATA;
    buffer_printf(writer->out, "%s%s%.*s%s", named ? py_types[type].name : "", named ? "(" : "",
                  width, brackets, endless ? "..." : "");
    if (!endless && !write_items(writer, value, type, here))
        return false;
    buffer_printf(writer->out, "%.*s%s", width, brackets + 1, named ? ")" : "");
    return true;
}

static const Sequence *exception_arguments(const Heap *heap, Value value) {
    const Value *arguments = py_is_a(heap, value, PY_BASE_EXCEPTION)
                                 ? py_own_attribute(heap, value, py_known_name(PY_NAME_ARGS))
                                 : NULL;
    return arguments && arguments->tag == VALUE_TUPLE ? heap_sequence(heap, *arguments) : NULL;
}

/* An exception is written with its arguments. For the debugger, an object is written with its
 * attributes, as `Point(x=1, y=2)`. */
static bool write_instance(const Writer *writer, Value value, const Enclosing *here) {
    const Value type = py_type_of(writer->heap, value);
    const Sequence *arguments = exception_arguments(writer->heap, value);
    if (!arguments && writer->call) {
        buffer_add_char(writer->out, '<');
        write_class(writer->heap, type, writer->out);
        buffer_add(writer->out, " object");
        end_with_address(writer, value);
        return true;
    }
    const Sequence *own = arguments ? arguments : here->container;
    const bool shown = here->depth < (arguments ? PY_DEEPEST_DATA : SHOWN_OBJECT_LEVELS);
    const int32_t first = arguments ? 0 : INSTANCE_ATTRIBUTES;
    buffer_printf(writer->out, "%s(%s", py_class_name(writer->heap, type).text, shown ? "" : "...");
    for (int32_t i = first; shown && i < own->header.length && writer->out->length < writer->enough;
         i++) {
        buffer_add(writer->out, i > first ? ", " : "");
        if (!arguments)
            buffer_printf(writer->out, "%s=", py_string_label(writer->heap, own->items[i++]).text);
        if (!write_value(writer, own->items[i], here))
            return false;
    }
    buffer_add_char(writer->out, ')');
    return true;
}

static bool write_by_method(const Writer *writer, Value method, Value object, PyName name) {
    NativeCall *call = writer->call;
    Value text;
    if (!py_call_special(call, method, object, NULL, 0, &text))
        return false;
    if (text.tag != VALUE_STRING)
        return py_raise(call, PY_TYPE_ERROR,
                        PY_TEXT("%s returned non-string (type %.40s)", py_names[name],
                                py_type_name(call, text).text),
                        "`%s` must return a string, but it returned %s", py_names[name],
                        py_a_type(call, text).text);
    units_write(units_of(writer->heap, text), writer->enough, writer->out);
    return true;
}

static bool is_container(Value value) {
    return py_is_list_like(value) || value.tag == VALUE_DICT || value.tag == VALUE_SET ||
           value.tag == VALUE_VIEW || value.tag == VALUE_SLICE;
}

static bool write_value(const Writer *writer, Value value, const Enclosing *outer) {
    const Value method = writer->call ? py_special(writer->heap, value, PY_NAME_REPR) : py_unset();
    if (py_is_set(method))
        return write_by_method(writer, method, value, PY_NAME_REPR);
    if (!is_container(value) && value.tag != VALUE_INSTANCE) {
        write_plain(writer, value);
        return true;
    }
    const Enclosing here = {.container = heap_sequence(writer->heap, value),
                            .depth = outer ? outer->depth + 1 : 0,
                            .outer = outer};
    return value.tag == VALUE_INSTANCE ? write_instance(writer, value, &here)
                                       : write_container(writer, value, &here);
}

void py_describe(const Heap *heap, Value value, size_t enough, Buffer *out) {
    write_value(&(Writer){.heap = heap, .enough = enough, .out = out}, value, NULL);
}

/* An attribute's name is its key, which the debugger would otherwise show in quotes. */
bool py_open(const Heap *heap, Value value, size_t enough, ValueParts *parts) {
    if (py_is_list_like(value) || !value_is_object(value) || value.tag == VALUE_STRING)
        return false;
    const Sequence *own = heap_sequence(heap, value);
    const bool attributes = py_is_custom(value);
    if (value.tag == VALUE_SET)
        for (int64_t cursor = 0; parts->count < MIN(enough, (size_t)own->class_number);)
            ARRAY_PUSH(parts, (ValuePart){.value = py_next_member(own, &cursor)});
    if (!attributes && value.tag != VALUE_DICT)
        return true;
    const int32_t first = value.tag == VALUE_CLASS ? CLASS_ATTRIBUTES : INSTANCE_ATTRIBUTES;
    for (int32_t i = attributes ? first : 0; i < own->header.length && parts->count < enough;
         i += attributes ? 2 : ENTRY_PARTS)
        if (py_is_set(own->items[i]) &&
            !(value.tag == VALUE_CLASS && py_is_function(own->items[i + 1])))
            ARRAY_PUSH(parts, (ValuePart){.key = own->items[i],
                                          .key_is_name = attributes,
                                          .value = own->items[i + 1]});
    return true;
}

/* str() of an exception is that of its one argument, which a KeyError puts in quotes. */
bool py_add_default_text(NativeCall *call, Value instance, bool quoted, Buffer *out) {
    const Writer writer = {.heap = call->heap, .call = call, .enough = PY_LONGEST_TEXT, .out = out};
    const Sequence *arguments = exception_arguments(call->heap, instance);
    if (quoted)
        return write_instance(&writer, instance,
                              &(Enclosing){.container = heap_sequence(call->heap, instance)});
    if (!arguments)
        return py_add_text(call, instance, true, out);
    if (arguments->header.length == 0)
        return true;
    if (!py_enter(call, arguments))
        return false;
    const bool good =
        arguments->header.length == 1
            ? py_add_text(call, arguments->items[0], py_is_a(call->heap, instance, PY_KEY_ERROR),
                          out)
            : py_add_text(call,
                          *py_own_attribute(call->heap, instance, py_known_name(PY_NAME_ARGS)),
                          true, out);
    call->depth--;
    return good;
}

bool py_add_text(NativeCall *call, Value value, bool quoted, Buffer *out) {
    const bool container = is_container(value) || value.tag == VALUE_INSTANCE;
    const size_t limit =
        container ? out->length + LONGEST_CONTAINER_MB * (size_t)MIB : PY_LONGEST_TEXT;
    const Writer writer = {.heap = call->heap, .call = call, .enough = limit, .out = out};
    const size_t before = out->length;
    bool good = true;
    if (value.tag == VALUE_STRING && !quoted) {
        units_write(units_of(call->heap, value), limit, out);
    } else if (value.tag == VALUE_INSTANCE && !quoted) {
        const Value method = py_special(call->heap, value, PY_NAME_STR);
        good = py_is_set(method) ? write_by_method(&writer, method, value, PY_NAME_STR)
                                 : py_add_default_text(call, value, false, out);
    } else {
        good = write_value(&writer, value, NULL);
    }
    if (!good) {
        native_charge(call, out->length - before);
        return false;
    }
    if (container && out->length >= limit)
        return native_fail(call, "this %s is too large to write out: its text would pass %d MB",
                           py_type_name(call, value).text, LONGEST_CONTAINER_MB);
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
