/* `for` loops and generators. A generator is a copy of its function's registers, and running it on
 * is a call of that function with them; the function starts by jumping to where it left off. */
#include "games/karel/lang/python/runtime/runtime.h"

#include <string.h>

static bool start_loop(NativeCall *call) {
    Value source = call->arguments[LOOP_SOURCE];
    if (py_is_custom(source) && !py_call_helper(call, PY_HELPER_ITER, call->arguments, 1, &source))
        return false;
    const int64_t length = py_length(call->heap, source);
    if (length < 0 && source.tag != VALUE_GENERATOR && source.tag != VALUE_INSTANCE)
        return py_no_items(call, source);
    call->arguments[LOOP_CURSOR] = value_integer(0);
    call->arguments[LOOP_LENGTH] = value_integer(length);
    return native_return(call, source);
}

/* It counts as over while it runs, so that an exception that leaves it leaves it over. */
static bool run_generator(NativeCall *call, Sequence *generator, Value *item) {
    Value *state = &generator->items[GENERATOR_STATE];
    if (!py_is_set(native_saved(call))) {
        *item = py_unset();
        if (state->integer == GENERATOR_OVER) {
            generator->items[GENERATOR_SENT] = value_null();
            return true;
        }
        native_save(call, *state);
        generator->class_number = state->integer == GENERATOR_THROWN;
        state->integer = GENERATOR_OVER;
    }
    return native_call_back(call, (int)generator->items[GENERATOR_ROUTINE].integer,
                            generator->items + GENERATOR_REGISTERS,
                            generator->header.length - GENERATOR_REGISTERS, item);
}

static bool next_item(NativeCall *call) {
    Value *loop = call->arguments;
    const Value source = loop[LOOP_SOURCE];
    if (source.tag == VALUE_GENERATOR)
        return run_generator(call, heap_sequence(call->heap, source), &loop[LOOP_ITEM]);
    if (source.tag == VALUE_INSTANCE)
        return py_call_helper(call, PY_HELPER_ADVANCE, &source, 1, &loop[LOOP_ITEM]);
    if (source.tag != VALUE_LIST && py_length(call->heap, source) != loop[LOOP_LENGTH].integer) {
        const bool set = source.tag == VALUE_SET;
        return py_raise(call, PY_RUNTIME_ERROR,
                        PY_TEXT("%s changed size during iteration", set ? "Set" : "dictionary"),
                        "this %s grew or shrank during the loop over it; loop over a copy, made "
                        "with `list()`",
                        set ? "set" : "dict");
    }
    return py_next(call, source, &loop[LOOP_CURSOR].integer, &loop[LOOP_ITEM]);
}

static bool keep_registers(NativeCall *call, Sequence *generator, int count,
                           PyGeneratorState state) {
    if (!native_reserve(call, generator, GENERATOR_REGISTERS + count))
        return false;
    memcpy(generator->items + GENERATOR_REGISTERS, call->arguments, (size_t)count * sizeof(Value));
    generator->header.length = GENERATOR_REGISTERS + count;
    generator->items[GENERATOR_STATE] = value_integer(state);
    generator->items[GENERATOR_SENT] = value_null();
    return true;
}

/* The arguments are all registers, and then the routine. The generator goes before the routine. */
static bool make_generator(NativeCall *call) {
    const int count = call->count - 1;
    Value *made = &call->arguments[count - 1];
    Sequence *generator =
        (Sequence *)native_allocate(call, VALUE_GENERATOR, GENERATOR_REGISTERS + count, made);
    if (!generator)
        return false;
    generator->items[GENERATOR_ROUTINE] = call->arguments[count];
    return keep_registers(call, generator, count, GENERATOR_NEW);
}

static bool suspend(NativeCall *call) {
    const int count = call->count - 1;
    return keep_registers(call, heap_sequence(call->heap, call->arguments[count]), count,
                          GENERATOR_WAITING);
}

static bool resumed(NativeCall *call) {
    const Sequence *generator = heap_sequence(call->heap, call->arguments[0]);
    const Value sent = generator->items[GENERATOR_SENT];
    if (call->count > 1 && !generator->class_number && sent.tag != VALUE_NULL)
        return native_fail(call, "`send` through `yield from` is not supported in Karel programs");
    return generator->class_number ? native_throw(call, sent) : native_return(call, sent);
}

static bool finish_generator(NativeCall *call) {
    Sequence *generator = heap_sequence(call->heap, call->arguments[0]);
    generator->items[GENERATOR_SENT] = call->arguments[1];
    generator->header.length = GENERATOR_REGISTERS;
    return native_return(call, py_unset());
}

static bool generator_result(NativeCall *call) {
    const Value iterator = call->arguments[0];
    return native_return(call, iterator.tag == VALUE_GENERATOR
                                   ? py_parts(call->heap, iterator)[GENERATOR_SENT]
                                   : value_null());
}

const Native py_start_loop = {.run = start_loop};
const Native py_next_item = {.run = next_item};
const Native py_make_generator = {.run = make_generator};
const Native py_suspend = {.run = suspend};
const Native py_resumed = {.run = resumed};
const Native py_finish_generator = {.run = finish_generator};
const Native py_generator_result = {.run = generator_result};
