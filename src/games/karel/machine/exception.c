/* Throwing and catching. Handlers are found in a table, so `try` costs nothing until something is
 * thrown. With no handler the calls stay as they are, for the debugger to show.
 *
 * A handler also gets the exception's origin: a tuple of OriginParts. If it throws the exception on
 * and nothing catches it, the run ends as it would have without the handler. */
#include "games/karel/machine/state.h"

#include "games/karel/machine/strings.h"

#include <string.h>

typedef enum {
    ORIGIN_FAULT,
    ORIGIN_MESSAGE, /* null for what the program threw itself */
    ORIGIN_CALLS,   /* from here on, the address in each call that was left, outermost first */
} OriginPart;

enum {
    MOST_CALLS_KEPT = 200,
    UNCAUGHT_TEXT_SIZE = 200,
    HANDLERS_PER_STEP = 64,
};

typedef struct {
    const HandlerInfo *handler;
    int level;
} Catch;

static Catch find_handler(Machine *machine) {
    const Program *program = machine->program;
    int passed = -1;
    for (int level = machine->depth - 1; program->handlers.count && level >= -1; level--) {
        const int address = machine_address_at(machine, level);
        if (address == passed)
            continue;
        passed = address;
        for (size_t i = 0; i < program->handlers.count; i++) {
            const HandlerInfo *handler = &program->handlers.items[i];
            if (handler->start <= address && address < handler->end) {
                machine->steps += (int64_t)i / HANDLERS_PER_STEP;
                return (Catch){.handler = handler, .level = level};
            }
        }
    }
    return (Catch){0};
}

/* `earlier` is the origin that a rethrown exception came with. Of very many calls, the handler's
 * own and the innermost are kept. */
static bool make_origin(NativeCall *call, int level, const Value head[ORIGIN_CALLS],
                        const Sequence *earlier, Value *made) {
    const Machine *machine = call->machine;
    const int live = machine->depth - level - (earlier ? 1 : 0);
    const int all = live + (earlier ? earlier->header.length - ORIGIN_CALLS : 0);
    const int kept = MIN(all, MOST_CALLS_KEPT);
    Sequence *origin = (Sequence *)native_allocate(call, VALUE_TUPLE, ORIGIN_CALLS + kept, made);
    if (!origin)
        return false;
    origin->header.length = ORIGIN_CALLS + kept;
    origin->items[ORIGIN_FAULT] = head[ORIGIN_FAULT];
    origin->items[ORIGIN_MESSAGE] = head[ORIGIN_MESSAGE];
    for (int i = 0; i < kept; i++) {
        const int from = i == 0 ? 0 : all - kept + i;
        origin->items[ORIGIN_CALLS + i] =
            earlier && from >= live ? earlier->items[ORIGIN_CALLS + from - live]
                                    : value_integer(machine_address_at(machine, level + from));
    }
    return true;
}

/* Going to a handler is a step, since it may be a jump back. */
static void unwind(NativeCall *call, Catch found, Value exception, const Value head[ORIGIN_CALLS],
                   const Sequence *earlier) {
    Machine *machine = call->machine;
    Value origin;
    if (!make_origin(call, found.level, head, earlier, &origin))
        return;
    while (machine->depth > found.level + 1)
        machine->base -= (size_t)machine->calls[--machine->depth]->a;
    machine_drop_waiting(machine, machine->depth);
    Value *slot = machine->stack + machine->base + found.handler->slot;
    slot[0] = exception;
    slot[1] = origin;
    machine->next = machine->program->code.items + found.handler->target;
    machine->steps++;
}

static void fail_uncaught(Machine *machine, Value exception) {
    const LanguageRuntime *runtime = machine->program->runtime;
    Buffer message = {0};
    if (runtime->describe_uncaught) {
        runtime->describe_uncaught(&machine->heap, exception, &message);
    } else {
        buffer_printf(&message, "nothing caught ");
        runtime->describe(&machine->heap, exception, UNCAUGHT_TEXT_SIZE, &message);
    }
    if (message.length) {
        machine_fail(machine, FAULT_RUNTIME, buffer_text(&message));
    } else {
        machine->status = MACHINE_FINISHED;
        machine->unwound.count = 0;
    }
    buffer_free(&message);
}

void machine_raise(Machine *machine, MachineFault fault, Failure failure) {
    const LanguageRuntime *runtime = machine->program->runtime;
    const Catch found = runtime->make_exception ? find_handler(machine) : (Catch){0};
    NativeCall call = {
        .machine = machine, .heap = &machine->heap, .arguments = machine->stack + machine->base};
    Value head[ORIGIN_CALLS] = {value_integer(fault)};
    Value exception;
    failure.at = machine->next;
    failure.fault = (int)fault;
    if (found.handler && runtime->make_exception(&call, &failure, &exception)) {
        call.allocated = true;
        if (strings_make(&call, failure.message, strlen(failure.message), &head[ORIGIN_MESSAGE]))
            unwind(&call, found, exception, head, NULL);
    } else if (machine->status == MACHINE_RUNNING) {
        machine_fail(machine, fault, failure.message);
    }
}

void machine_throw(Machine *machine, Value exception) {
    const Catch found = find_handler(machine);
    const Value head[ORIGIN_CALLS] = {value_integer(FAULT_RUNTIME), value_null()};
    if (!found.handler) {
        fail_uncaught(machine, exception);
        return;
    }
    /* A native may have just made the exception, so the collector has to be shown it. */
    const size_t results = machine->results.count;
    ARRAY_PUSH(&machine->results, exception);
    unwind(&(NativeCall){.machine = machine, .heap = &machine->heap}, found, exception, head, NULL);
    machine->results.count = MIN(machine->results.count, results);
}

void machine_rethrow(Machine *machine, Value exception, Value origin) {
    const Sequence *parts = heap_sequence(&machine->heap, origin);
    const Catch found = find_handler(machine);
    if (found.handler) {
        unwind(&(NativeCall){.machine = machine, .heap = &machine->heap}, found, exception,
               parts->items, parts);
        return;
    }
    for (int i = ORIGIN_CALLS; i < parts->header.length; i++)
        ARRAY_PUSH(&machine->unwound, (int)parts->items[i].integer);
    if (parts->items[ORIGIN_MESSAGE].tag == VALUE_NULL) {
        fail_uncaught(machine, exception);
        return;
    }
    Buffer message = {0};
    units_write(units_of(&machine->heap, parts->items[ORIGIN_MESSAGE]), SIZE_MAX, &message);
    machine_fail(machine, (MachineFault)parts->items[ORIGIN_FAULT].integer, buffer_text(&message));
    buffer_free(&message);
}
