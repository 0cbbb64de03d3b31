/* The inside of a Machine, for the files of this folder. */
#pragma once

#include "base/random.h"
#include "games/karel/machine/native.h"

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

    MachineStatus status;
    MachineStop stop;
    MachineMoment seen; /* the last stop at a statement */
    int pause_ms;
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

/* The function that an OP_CALL or OP_INVOKE calls, and its number of registers, which start at
 * `base`. */
const FunctionInfo *machine_callee(const Machine *machine, const Instruction *call, size_t base);
size_t machine_callee_registers(const Machine *machine, const Instruction *call, size_t base);

/* How many registers the calls in progress cover. Each call clears its own, so nothing beyond can
 * sway the run. */
size_t machine_stack_used(const Machine *machine);

/* These end the run. The first blames the next instruction; the second works out why that
 * instruction cannot be done.
 */
void machine_fail(Machine *machine, MachineFault fault, const char *message);
void machine_fail_instruction(Machine *machine);
void machine_fail_limit(Machine *machine);
