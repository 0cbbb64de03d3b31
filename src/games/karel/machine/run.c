/* The outer loop: decides how far the interpreter may go, and does for it whatever needs memory or
 * a library. */
#include "games/karel/machine/state.h"

#include "games/karel/machine/arithmetic.h"

typedef struct {
    MachineUntil until;
    int64_t last_step;
    int64_t last_action;
} Run;

static void make_room_for_call(Machine *machine) {
    const size_t base = machine->base + (size_t)machine->next->a;
    const FunctionInfo *callee = machine_callee(machine, machine->next, base);
    machine_make_room(machine, callee, base + (size_t)callee->registers);
}

static void finish_native(Machine *machine, bool done) {
    if (!done) {
        /* Recursion through natives alone never meets the interpreter's own test. */
        if (machine_do_request(machine) && machine->steps > machine->max_steps)
            machine_fail_limit(machine);
        return;
    }
    machine->next++;
    if (machine->waiting.count)
        machine_drop_waiting(machine, machine->depth);
}

static void operate(Machine *machine) {
    const Instruction *at = machine->next;
    Value *registers = machine->stack + machine->base;
    Value operands[] = {value_load(&registers[at->b]), value_load(&registers[at->c]),
                        value_load(&registers[at->a])};
    NativeCall call = {.machine = machine,
                       .heap = &machine->heap,
                       .arguments = operands,
                       .count = at->op == OP_SET_PROPERTY ? COUNT_OF(operands) : 2,
                       .variant = at->mode};
    const bool done = machine->program->runtime->operate(&call);
    if (done)
        value_store(&registers[at->a], value_load(&operands[0]));
    finish_native(machine, done);
}

/* True if the output should be taken before more is printed. */
static bool run_native(Machine *machine) {
    const Instruction *at = machine->next;
    const size_t printed = machine->output.length;
    NativeCall call = {.machine = machine,
                       .heap = &machine->heap,
                       .arguments = machine->stack + machine->base + at->a,
                       .count = at->mode,
                       .variant = at->native->variant};
    machine->steps++;
    finish_native(machine, at->native->run(&call));
    return machine->output.length != printed && machine->output.length > MACHINE_MAX_OUTPUT;
}

static bool is_for_robot(const Instruction *at, const Value *first) {
    switch (at->op) {
    case OP_MOVE:
    case OP_PICK:
    case OP_PUT:
    case OP_PAINT:
    case OP_JUMP_COLOR:
    case OP_RANDOM:
    case OP_ROBOT: return true;
    default: return at->op == OP_PAUSE && first->tag != VALUE_DOUBLE;
    }
}

/* Does the next instruction, or makes it possible. True if the run should stop for the reason in
 * `stop`. */
static bool serve(Machine *machine, const Run *run, MachineStop *stop) {
    if (machine->next->op == OP_RESUME)
        machine_resume(machine);
    const Instruction *at = machine->next;
    Value *first = machine->stack + machine->base + at->a;
    if (is_for_robot(at, first)) {
        *stop = STOP_ACTION;
        return machine_serve_robot(machine) && machine->actions == run->last_action;
    }
    const bool is_native = at->op == OP_CALL_VALUE && !machine_plain_closure(machine, *first);
    switch (is_native ? OP_NATIVE : at->op) {
    case OP_PAUSE:
        machine->pause_ms = (int)arithmetic_truncate(first->real, 0, INT32_MAX);
        machine->next++;
        *stop = STOP_PAUSE;
        return run->until.pauses;
    case OP_NATIVE: *stop = STOP_BUDGET; return run_native(machine) && run->until.budget > 0;
    case OP_NEW:
        if (native_new_instance(&(NativeCall){.machine = machine, .heap = &machine->heap}, at->b,
                                first))
            machine->next++;
        break;
    case OP_HALT: machine->status = MACHINE_FINISHED; break;
    case OP_THROW: machine_throw(machine, *first); break;
    case OP_RETHROW: machine_rethrow(machine, first[0], first[1]); break;
    case OP_CALL:
    case OP_CALL_METHOD:
    case OP_CALL_VALUE:
    case OP_INVOKE: make_room_for_call(machine); break;
    default: operate(machine);
    }
    return false;
}

static bool stops_at_statement(Machine *machine, const MachineUntil *until, MachineStop *stop) {
    if ((!until->statements && !until->breakpoint) || !machine->next->starts_statement)
        return false;
    const MachineMoment now = machine_moment(machine);
    if (machine_moment_compare(now, machine->seen) == 0)
        return false;
    if (until->breakpoint &&
        until->breakpoint(until->context,
                          program_place_at(machine->program, machine_address(machine))))
        *stop = STOP_BREAKPOINT;
    else if (until->statements && (until->max_depth == 0 || machine->depth <= until->max_depth))
        *stop = STOP_STATEMENT;
    else
        return false;
    machine->seen = now;
    return true;
}

/* A moment is reached at full speed up to its last step but one, and from there an instruction at a
 * time. */
static InterpreterExit advance(Machine *machine, const Run *run) {
    const MachineUntil *until = &run->until;
    int64_t last_step = MIN(run->last_step, machine->max_steps);
    Trace trace = until->statements || until->breakpoint ? TRACE_STATEMENTS : TRACE_NOTHING;
    if (until->moment && until->moment->steps - machine->steps > 1)
        last_step = MIN(last_step, until->moment->steps - 1);
    else if (until->moment)
        trace = TRACE_INSTRUCTIONS;
    return machine_interpret(machine, MAX(last_step - machine->steps, 0),
                             run->last_action - machine->actions, trace);
}

static MachineStop run_until(Machine *machine, const Run *run) {
    MachineStop stop = STOP_ENDED;
    while (machine->status == MACHINE_RUNNING) {
        if (run->until.moment &&
            machine_moment_compare(machine_moment(machine), *run->until.moment) >= 0) {
            machine->seen = machine_moment(machine);
            return STOP_MOMENT;
        }
        if (stops_at_statement(machine, &run->until, &stop))
            return stop;
        if (machine->steps >= run->last_step)
            return STOP_BUDGET;
        const InterpreterExit reason = advance(machine, run);
        if (reason == EXIT_ACTION)
            return STOP_ACTION;
        if (reason == EXIT_SERVICE && serve(machine, run, &stop))
            return stop;
        if (reason == EXIT_FAULT)
            machine_fail_instruction(machine);
        if (reason == EXIT_STEPS && machine->steps >= machine->max_steps)
            machine_fail_limit(machine);
    }
    return STOP_ENDED;
}

static int64_t end_after(int64_t done, int64_t more) {
    return more > 0 && more < INT64_MAX - done ? done + more : INT64_MAX;
}

MachineStop machine_run(Machine *machine, MachineUntil until) {
    const Run run = {.until = until,
                     .last_step = end_after(machine->steps, until.budget),
                     .last_action = end_after(machine->actions, until.actions)};
    if (machine->status == MACHINE_RUNNING)
        machine->stop = STOP_BUDGET;
    machine->stop = run_until(machine, &run);
    return machine->stop;
}
