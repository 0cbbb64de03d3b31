/* Everything that can be read from a machine. */
#include "games/karel/machine/state.h"

#include "base/utf8.h"

#include <string.h>

MachineStatus machine_status(const Machine *machine) {
    return machine->status;
}
const Program *machine_program(const Machine *machine) {
    return machine->program;
}
const World *machine_world(const Machine *machine) {
    return &machine->world;
}
int64_t machine_actions(const Machine *machine) {
    return machine->actions;
}
int64_t machine_steps(const Machine *machine) {
    return machine->steps;
}
int machine_pause_ms(const Machine *machine) {
    return machine->pause_ms;
}
int machine_depth(const Machine *machine) {
    return machine->depth;
}
const char *machine_output(const Machine *machine) {
    return buffer_text(&machine->output);
}
void machine_clear_output(Machine *machine) {
    buffer_clear(&machine->output);
}

/* Every call and every jump back is a step. So between two steps a run only goes forward or
 * returns, and the steps, the depth and the address put all its moments in order with no counter of
 * their own. The end comes after them all. */
MachineMoment machine_moment(const Machine *machine) {
    if (machine->status != MACHINE_RUNNING)
        return (MachineMoment){.steps = machine->steps, .depth = -1, .address = 0};
    return (MachineMoment){
        .steps = machine->steps, .depth = machine->depth, .address = machine_address(machine)};
}

int machine_moment_compare(MachineMoment a, MachineMoment b) {
    if (a.steps != b.steps)
        return a.steps < b.steps ? -1 : 1;
    if (a.depth != b.depth)
        return a.depth > b.depth ? -1 : 1;
    return (a.address > b.address) - (a.address < b.address);
}

int machine_address_at(const Machine *machine, int level) {
    if (level + 1 < machine->depth)
        return (int)(machine->calls[level + 1] - machine->program->code.items);
    return machine_address(machine) - (machine->stop == STOP_ACTION || machine->stop == STOP_PAUSE);
}

SourcePlace machine_place(const Machine *machine) {
    if (machine->status != MACHINE_RUNNING)
        return machine->fault_place;
    const int address = machine_address_at(machine, machine->depth - 1);
    if (address != machine_address(machine))
        return machine->program->places.items[address];
    return program_place_at(machine->program, address);
}

MachineAction machine_last_action(const Machine *machine) {
    if (machine->stop != STOP_ACTION)
        return ACTION_NONE;
    switch (machine->next[-1].op) {
    case OP_MOVE: return ACTION_MOVE;
    case OP_TURN: return ACTION_TURN;
    case OP_PICK: return ACTION_PICK;
    case OP_PUT: return ACTION_PUT;
    default: return ACTION_PAINT;
    }
}

MachineCall machine_call(const Machine *machine, int level) {
    if (level < 0 || level >= machine->depth)
        return (MachineCall){.function = ""};
    const int address = machine_address_at(machine, level);
    const bool current = level == machine->depth - 1 && machine->status == MACHINE_RUNNING;
    return (MachineCall){.function = program_function_at(machine->program, address)->name,
                         .place = current ? machine_place(machine)
                                          : machine->program->places.items[address]};
}

static void add_variable(const Machine *machine, const char *name, Value value, bool global,
                         MachineVariables *list) {
    static const char ellipsis[] = "…";
    if (value.tag == VALUE_CELL)
        value = heap_sequence(&machine->heap, value)->items[0];
    const bool function =
        value.tag == VALUE_ROUTINE || value.tag == VALUE_BUILTIN || value.tag == VALUE_CLOSURE;
    if (!name || value.tag == VALUE_UNSET || (global && function))
        return;
    MachineVariable variable = {.name = name, .global = global};
    Buffer text = {0};
    machine->program->runtime->describe(&machine->heap, value, sizeof variable.text, &text);
    const bool fits = text.length < sizeof variable.text;
    utf8_copy(variable.text, sizeof variable.text - (fits ? 0 : strlen(ellipsis)),
              buffer_text(&text));
    if (!fits)
        memcpy(variable.text + strlen(variable.text), ellipsis, sizeof ellipsis);
    buffer_free(&text);
    ARRAY_PUSH(list, variable);
}

static void add_locals(const Machine *machine, int level, MachineVariables *variables) {
    const Value *registers = machine->stack;
    for (int i = 0; i <= level; i++)
        registers += machine->calls[i]->a;
    const int address = machine_address_at(machine, level);
    for (size_t i = 0; i < machine->program->locals.count; i++) {
        const LocalInfo *local = &machine->program->locals.items[i];
        if (local->start <= address && address < local->end)
            add_variable(machine, local->name, registers[local->slot], false, variables);
    }
}

void machine_variables(const Machine *machine, int level, MachineVariables *variables) {
    variables->count = 0;
    if (level >= 0 && level < machine->depth)
        add_locals(machine, level, variables);
    for (size_t i = 0; i < machine->program->globals.count; i++)
        add_variable(machine, machine->program->globals.items[i].name, machine->globals[i], true,
                     variables);
}
