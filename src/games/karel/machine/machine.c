/* Making, copying and releasing machines. */
#include "games/karel/machine/state.h"

#include "base/str.h"

#include <string.h>

enum {
    SPARE_CALLS = 16,
    SPARE_REGISTERS = 64,
};

/* Gives the machine stacks and globals of its own, with room to spare. */
static void allocate(Machine *machine, size_t registers) {
    machine->call_capacity = MIN(machine->depth + SPARE_CALLS, MACHINE_MAX_CALLS);
    machine->calls = memory_new((size_t)machine->call_capacity, sizeof *machine->calls);
    machine->stack_capacity = registers;
    machine->stack = memory_new(registers, sizeof *machine->stack);
    machine->globals = memory_new(machine->program->globals.count + 1, sizeof *machine->globals);
}

Machine *machine_new(const Program *program, const World *world, uint64_t seed, int64_t max_steps) {
    const FunctionInfo *start = &program->functions.items[program->start];
    Machine *machine = NEW(Machine);
    *machine = (Machine){
        .program = program,
        .world = world_copy(world),
        .random = random_seeded(seed),
        .max_steps = max_steps > 0 ? max_steps : INT64_MAX,
        .next = program->code.items + start->entry,
        .heap = program_constants(program),
        .stop = STOP_BUDGET,
        .seen = {.steps = -1},
    };
    allocate(machine, (size_t)start->registers + SPARE_REGISTERS);
    for (size_t i = 0; i < program->globals.count; i++)
        machine->globals[i] = program->globals.items[i].initial;
    return machine;
}

void machine_free(Machine *machine) {
    if (!machine)
        return;
    world_free(&machine->world);
    heap_free(&machine->heap);
    buffer_free(&machine->output);
    free(machine->calls);
    free(machine->stack);
    free(machine->globals);
    free(machine->fault_message);
    free(machine);
}

const FunctionInfo *machine_callee(const Machine *machine, const Instruction *call, size_t base) {
    const Program *program = machine->program;
    if (call->op == OP_INVOKE)
        return &program->functions.items[machine->stack[base - 1].integer];
    return program_function_at(program, (int)(call - program->code.items) + call->c);
}

size_t machine_callee_registers(const Machine *machine, const Instruction *call, size_t base) {
    return (size_t)(call->op == OP_INVOKE ? machine_callee(machine, call, base)->registers
                                          : call->b);
}

size_t machine_stack_used(const Machine *machine) {
    size_t used = (size_t)machine->program->functions.items[machine->program->start].registers;
    size_t base = 0;
    for (int level = 0; level < machine->depth; level++) {
        base += (size_t)machine->calls[level]->a;
        used = MAX(used, base + machine_callee_registers(machine, machine->calls[level], base));
    }
    return used;
}

Machine *machine_clone(const Machine *machine) {
    const size_t used = machine_stack_used(machine);
    Machine *copy = memory_copy(machine, sizeof *machine);
    allocate(copy, MAX(used, SPARE_REGISTERS));
    memcpy(copy->calls, machine->calls, (size_t)machine->depth * sizeof *copy->calls);
    memcpy(copy->stack, machine->stack, used * sizeof *copy->stack);
    memcpy(copy->globals, machine->globals,
           machine->program->globals.count * sizeof *copy->globals);
    copy->world = world_copy(&machine->world);
    copy->heap = heap_copy(&machine->heap);
    copy->output = (Buffer){0};
    if (machine->output.length)
        buffer_add_bytes(&copy->output, machine->output.chars, machine->output.length);
    if (machine->fault_message)
        copy->fault_message = string_copy(machine->fault_message);
    return copy;
}

size_t machine_bytes(const Machine *machine) {
    const size_t values =
        machine_stack_used(machine) + SPARE_REGISTERS + machine->program->globals.count;
    return sizeof *machine + world_bytes(&machine->world) + machine->heap.bytes +
           machine->output.length + values * sizeof(Value) +
           (size_t)(machine->depth + SPARE_CALLS) * sizeof *machine->calls;
}
