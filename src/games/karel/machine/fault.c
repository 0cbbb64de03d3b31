/* What is said of an instruction that fails, and of a run that reaches its limit. */
#include "games/karel/machine/state.h"

#include "base/format.h"
#include "base/str.h"

enum {
    PROBE_STATEMENTS = 5000,
    PROBE_STEPS = 100000,
    PROBE_MAX_BYTES = 16 * MIB,
};

static void raise_runtime(Machine *machine, FailureCause cause, const char *message) {
    machine_raise(machine, FAULT_RUNTIME, (Failure){.cause = cause, .message = message});
}

static void fail_class(Machine *machine, Value object, int wanted) {
    const ClassInfo *classes = machine->heap.classes;
    Error error;
    error_set(&error, "this object's class is `%s`, so it cannot be used as `%s`",
              classes[machine_class_of(machine, object)].name, classes[wanted].name);
    raise_runtime(machine, CAUSE_CLASS, error.message);
}

static void fail_array(Machine *machine) {
    const Value *registers = machine->stack + machine->base;
    const Value array = registers[machine->next->b];
    Error error;
    error_set(&error, "this array is null: it has not been made with `new` yet");
    if (array.tag == VALUE_ARRAY) {
        const int length = heap_object(&machine->heap, array)->length;
        const int index = (int)registers[machine->next->c].integer;
        if (index >= 0 && index < length) {
            fail_class(machine, registers[machine->next->a],
                       machine->heap.classes[machine_class_of(machine, array)].item_class);
            return;
        }
        if (length == 0)
            error_set(&error, "index %d is outside this array, which is empty", index);
        else
            error_set(&error, "index %d is outside this array, whose indexes go from 0 to %d",
                      index, length - 1);
    }
    raise_runtime(machine, value_is_object(array) ? CAUSE_INDEX : CAUSE_NULL, error.message);
}

static void fail_unset(Machine *machine) {
    const SourcePlace place = machine->program->places.items[machine_address(machine)];
    const char *name = program_file_text(machine->program, place.file) + place.offset;
    Error error;
    error_set(&error, "`%.*s` has no value yet: the line that defines it has not run", place.length,
              name);
    raise_runtime(machine, CAUSE_UNSET, error.message);
}

void machine_fail_instruction(Machine *machine) {
    switch (machine->next->op) {
    case OP_REQUIRE: fail_unset(machine); break;
    case OP_DIVIDE:
    case OP_REMAINDER:
        raise_runtime(machine, CAUSE_DIVISION, "a whole number cannot be divided by zero");
        break;
    case OP_CAST:
        fail_class(machine, machine->stack[machine->base + (size_t)machine->next->b],
                   machine->next->c);
        break;
    case OP_GET_FIELD:
    case OP_SET_FIELD:
    case OP_CALL_METHOD:
        raise_runtime(machine, CAUSE_NULL,
                      "a value here is `null`, so there is nothing to work on");
        break;
    default: fail_array(machine);
    }
}

/* The outermost call that a run comes back to, and the stretch of code that it covers there. */
typedef struct {
    int level;
    int low;
    int high;
} LoopSpan;

/* The limit may strike inside a short, innocent loop. A copy runs on a little, to see which loop is
 * never left. */
static LoopSpan find_loop_span(const Machine *machine) {
    LoopSpan span = {.level = machine->depth - 1,
                     .low = machine_address(machine),
                     .high = machine_address(machine)};
    if (machine_bytes(machine) > PROBE_MAX_BYTES)
        return span;
    Machine *probe = machine_clone(machine);
    probe->max_steps = INT64_MAX;
    for (int i = 0; i < PROBE_STATEMENTS && probe->steps - machine->steps < PROBE_STEPS; i++) {
        if (machine_run(probe, (MachineUntil){.budget = PROBE_STEPS, .statements = true}) !=
            STOP_STATEMENT)
            break;
        const int level = probe->depth - 1;
        const int address = machine_address(probe);
        if (level < span.level)
            span.low = span.high = machine_address_at(machine, level);
        if (level <= span.level)
            span = (LoopSpan){
                .level = level, .low = MIN(span.low, address), .high = MAX(span.high, address)};
    }
    machine_free(probe);
    return span;
}

/* The loop around the span or, for a run that was about to get out, the innermost loop in
 * progress. */
static const LoopInfo *find_endless_loop(const Machine *machine) {
    const LoopSpan span = find_loop_span(machine);
    const LoopInfo *loop = program_loop_around(machine->program, span.low, span.high);
    for (int i = 0, last = -1; !loop && i < machine->depth; i++) {
        /* Outward from the span's call, then around to the innermost. */
        const int level = (span.level - 1 - i + 2 * machine->depth) % machine->depth;
        const int address = machine_address_at(machine, level);
        if (address != last)
            loop = program_loop_around(machine->program, address, address);
        last = address;
    }
    return loop;
}

void machine_fail_limit(Machine *machine) {
    machine->stop = STOP_ENDED;
    const LoopInfo *loop = find_endless_loop(machine);
    const int level = machine_visible_level(machine);
    const Label steps = format_counted(machine->max_steps, "step", "steps");
    Error error;
    if (loop)
        error_set(&error, "the `%s` loop on line %d is still going after %s", loop->keyword,
                  loop->place.line, steps.text);
    else
        error_set(&error, "`%s` is still going after %s",
                  program_function_at(machine->program, machine_address_at(machine, level))->name,
                  steps.text);
    machine_fail(machine, FAULT_LIMIT, error.message);
    if (loop)
        machine->fault_place = loop->place;
}
