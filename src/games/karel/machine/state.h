/* The inside of a Machine, for the files of this folder. */
#pragma once

#include "base/random.h"
#include "games/karel/machine/native.h"

/* What a native that has returned false wants done. It lasts only until that is done. */
typedef struct {
    enum { REQUEST_NONE, REQUEST_RAISE, REQUEST_THROW, REQUEST_CALL } kind;
    const char *type;
    Buffer message;
    Value exception;
    int function;
    ARRAY(Value) arguments;
} Request;

/* A native that has called back into the program. */
typedef struct {
    int address;
    int depth;
    size_t first; /* in `results`: its saved state, and then the results of its calls */
} WaitingNative;

struct Machine {
    const Program *program;
    World world;
    Random random;
    int64_t steps;
    int64_t max_steps;
    int64_t actions;

    const Instruction *next;
    const Instruction **calls; /* the OP_CALL of each call in progress, whose `a` leads back to the
                                  caller's registers */
    int depth;
    int call_capacity;
    Value *stack; /* the registers of all calls */
    size_t base;
    size_t stack_capacity;
    Value *globals;
    Heap heap;
    Buffer output;

    Request request;
    ARRAY(WaitingNative) waiting;
    ARRAY(Value) results;
    size_t results_used; /* by the native that is running */
    /* After an exception has passed through handlers and ended the run: where each call was when it
     * was thrown, from the innermost call that is left. */
    ARRAY(int) unwound;

    MachineStatus status;
    MachineStop stop;
    MachineMoment seen; /* the last stop at a statement */
    int pause_ms;
    int think_ms; /* the delay that Reeborg's think() last set */
    MachineFault fault;
    SourcePlace fault_place;
    char *fault_message;
};

typedef enum { TRACE_NOTHING, TRACE_STATEMENTS, TRACE_INSTRUCTIONS } Trace;

/* After EXIT_ACTION, `next` follows the action. After the others it is the instruction in question,
 * not yet done. */
typedef enum { EXIT_TRACE, EXIT_STEPS, EXIT_ACTION, EXIT_SERVICE, EXIT_FAULT } InterpreterExit;

/* Runs until it would take more than `steps`, has done `actions` (at least 1), comes to something
 * traced after the first instruction, or meets an instruction that fails or needs more than
 * registers and the world. */
InterpreterExit machine_interpret(Machine *machine, int64_t steps, int64_t actions, Trace trace);

static inline int machine_address(const Machine *machine) {
    return (int)(machine->next - machine->program->code.items);
}

/* Where a call has got to; level -1 is the start function. */
int machine_address_at(const Machine *machine, int level);

/* Does OP_NEW where that needs no collection and leaves a step. Gives the steps that it took, or -1
 * if it did nothing. */
int64_t machine_new_plainly(Heap *heap, int class_number, int64_t steps_left, Value *value);

/* The class of a string, an array or an instance. */
static inline int machine_class_of(const Machine *machine, Value object) {
    if (object.tag == VALUE_INSTANCE)
        return heap_sequence(&machine->heap, object)->class_number;
    return object.tag == VALUE_STRING ? machine->program->string_class
                                      : heap_object(&machine->heap, object)->array_class;
}

static inline const FunctionInfo *machine_method(const Machine *machine, Value object, int slot) {
    const ClassInfo *info = &machine->heap.classes[machine_class_of(machine, object)];
    return &machine->program->functions.items[info->methods.items[slot]];
}

/* The function that OP_CALL_VALUE calls by itself, or NULL. */
static inline const FunctionInfo *machine_plain_closure(const Machine *machine, Value callee) {
    if (callee.tag != VALUE_CLOSURE)
        return NULL;
    const FunctionInfo *function =
        &machine->program->functions.items[heap_sequence(&machine->heap, callee)->items[0].integer];
    return function->variadic ? NULL : function;
}

/* Makes room for one more call, whose registers end at `wanted`. False after raising a failure. */
bool machine_make_room(Machine *machine, const FunctionInfo *callee, size_t wanted);

/* callback.c. After a native has returned false, the first does what it asked for, and is true if
 * that began a call. The second is OP_RESUME, and leaves the native's instruction next. The third
 * forgets the natives that wait at that depth or deeper. */
bool machine_do_request(Machine *machine);
void machine_resume(Machine *machine);
void machine_drop_waiting(Machine *machine, int depth);

/* exception.c. These go to a handler, or else end the run. */
void machine_raise(Machine *machine, MachineFault fault, Failure failure);
void machine_throw(Machine *machine, Value exception);
void machine_rethrow(Machine *machine, Value exception, Value origin);

/* The innermost call that is not in the library, and the place that it has got to. */
int machine_visible_level(const Machine *machine);
SourcePlace machine_blamed_place(const Machine *machine);

/* The function that a call instruction calls, and its number of registers, which start at
 * `base`. */
const FunctionInfo *machine_callee(const Machine *machine, const Instruction *call, size_t base);
size_t machine_callee_registers(const Machine *machine, const Instruction *call, size_t base);

/* How many registers the calls in progress cover. Each call clears its own, so nothing beyond can
 * sway the run. */
size_t machine_stack_used(const Machine *machine);

/* Does a robot's instruction that has no short cut, or converts its argument so that it has. True
 * if that was an action. */
bool machine_serve_robot(Machine *machine);

/* The first and last end the run, and the first blames the next instruction. The second works out
 * why that instruction cannot be done, and raises that. */
void machine_fail(Machine *machine, MachineFault fault, const char *message);
void machine_fail_instruction(Machine *machine);
void machine_fail_limit(Machine *machine);
