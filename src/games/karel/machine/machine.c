/* Making, copying and releasing machines. */
#include "games/karel/machine/state.h"

#include "base/str.h"
#include "games/karel/rules/chances.h"

#include <string.h>

enum {
    FIRST_THINK_MS = 300,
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
        .think_ms = FIRST_THINK_MS,
        .stop = STOP_BUDGET,
        .seen = {.steps = -1},
    };
    world_prepare(&machine->world, program_course(program), seed);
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
    buffer_free(&machine->request.message);
    ARRAY_FREE(&machine->request.arguments);
    ARRAY_FREE(&machine->waiting);
    ARRAY_FREE(&machine->results);
    ARRAY_FREE(&machine->unwound);
    free(machine->calls);
    free(machine->stack);
    free(machine->globals);
    free(machine->fault_message);
    free(machine);
}

const FunctionInfo *machine_callee(const Machine *machine, const Instruction *call, size_t base) {
    const Program *program = machine->program;
    if (call->op == OP_CALL_METHOD)
        return machine_method(machine, machine->stack[base], call->b);
    if (call->op == OP_CALL_VALUE)
        return machine_plain_closure(machine, machine->stack[base]);
    if (call->op != OP_CALL)
        return &program->functions.items[machine->stack[base - 1].integer];
    return program_function_at(program, (int)(call - program->code.items) + call->c);
}

size_t machine_callee_registers(const Machine *machine, const Instruction *call, size_t base) {
    return (size_t)(call->op != OP_CALL ? machine_callee(machine, call, base)->registers : call->b);
}

size_t machine_stack_used(const Machine *machine) {
    size_t used = (size_t)machine->program->functions.items[machine->program->start].registers;
    size_t base = 0;
    for (int level = 0; level < machine->depth; level++) {
        base += (size_t)machine->calls[level]->a;
        used = MAX(used, base + machine_callee_registers(machine, machine->calls[level], base));
    }
    /* The result that a native waits for lies beyond its function's registers. */
    if (machine->next->op == OP_RESUME)
        used = MAX(used, base + (size_t)machine->next->a + 1);
    return used;
}

#define COPY_ITEMS(to, from)                       \
    do {                                           \
        memset((to), 0, sizeof *(to));             \
        for (size_t i = 0; i < (from)->count; i++) \
            ARRAY_PUSH((to), (from)->items[i]);    \
    } while (0)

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
    copy->request = (Request){0};
    COPY_ITEMS(&copy->waiting, &machine->waiting);
    COPY_ITEMS(&copy->results, &machine->results);
    COPY_ITEMS(&copy->unwound, &machine->unwound);
    copy->output = (Buffer){0};
    if (machine->output.length)
        buffer_add_bytes(&copy->output, machine->output.chars, machine->output.length);
    if (machine->fault_message)
        copy->fault_message = string_copy(machine->fault_message);
    return copy;
}

size_t machine_bytes(const Machine *machine) {
    const size_t values = machine_stack_used(machine) + SPARE_REGISTERS +
                          machine->program->globals.count + machine->results.count;
    return sizeof *machine + world_bytes(&machine->world) + machine->heap.bytes +
           machine->output.length + values * sizeof(Value) +
           (size_t)(machine->depth + SPARE_CALLS) * sizeof *machine->calls;
}
