/* Where a machine has got to. */
#include "games/karel/machine/state.h"

#include "games/karel/machine/robot.h"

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
    return machine->depth + MAX((int)machine->unwound.count - 1, 0);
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

/* A function that waits for a native's call is still at that native. */
int machine_address_at(const Machine *machine, int level) {
    const bool innermost = level + 1 >= machine->depth;
    const Instruction *at = innermost ? machine->next : machine->calls[level + 1];
    if (innermost && (machine->stop == STOP_ACTION || machine->stop == STOP_PAUSE))
        at--;
    if (at->op != OP_CALL_BACK && at->op != OP_RESUME)
        return (int)(at - machine->program->code.items);
    size_t low = 0;
    size_t high = machine->waiting.count - 1;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (machine->waiting.items[middle].depth <= level)
            low = middle + 1;
        else
            high = middle;
    }
    return machine->waiting.items[low].address;
}

/* Where a call has got to or, if an exception has left it, where it was then. */
static int shown_address(const Machine *machine, int level) {
    const int beyond = level - (machine->depth - 1);
    return machine->unwound.count && beyond >= 0 ? machine->unwound.items[beyond]
                                                 : machine_address_at(machine, level);
}

int machine_visible_level(const Machine *machine) {
    int level = machine_depth(machine) - 1;
    while (level >= 0 &&
           program_function_at(machine->program, shown_address(machine, level))->library)
        level--;
    return level;
}

SourcePlace machine_blamed_place(const Machine *machine) {
    return machine->program->places.items[shown_address(machine, machine_visible_level(machine))];
}

SourcePlace machine_place(const Machine *machine) {
    if (machine->status != MACHINE_RUNNING)
        return machine->fault_place;
    const int address = machine_address_at(machine, machine_visible_level(machine));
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
    case OP_PAINT: return ACTION_PAINT;
    default: break;
    }
    if (machine->next[-1].mode == ROBOT_BUILD_WALL)
        return ACTION_BUILD;
    return machine->next[-1].mode == ROBOT_TAKE ? ACTION_PICK : ACTION_PUT;
}

MachineCall machine_call(const Machine *machine, int level) {
    if (level < 0 || level >= machine_depth(machine))
        return (MachineCall){.function = ""};
    const int address = shown_address(machine, level);
    const FunctionInfo *function = program_function_at(machine->program, address);
    const bool current = level == machine->depth - 1 && machine->status == MACHINE_RUNNING;
    return (MachineCall){.function = function->name,
                         .library = function->library,
                         .place = current ? machine_place(machine)
                                          : machine->program->places.items[address]};
}
