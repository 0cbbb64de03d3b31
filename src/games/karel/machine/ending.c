/* Ending a run badly, and reading why it ended. */
#include "games/karel/machine/state.h"

#include "base/str.h"

void machine_fail(Machine *machine, MachineFault fault, const char *message) {
    machine->status = fault == FAULT_LIMIT ? MACHINE_LIMIT : MACHINE_CRASHED;
    machine->fault = fault;
    machine->fault_place = machine_blamed_place(machine);
    free(machine->fault_message);
    machine->fault_message = string_copy(message);
}

MachineFault machine_fault(const Machine *machine, Error *error) {
    if (machine->fault == FAULT_NONE)
        return FAULT_NONE;
    error_at_column(error, machine->fault_place.line, machine->fault_place.column, "%s",
                    machine->fault_message);
    error_in_file(error, program_file_name(machine->program, machine->fault_place.file));
    return machine->fault;
}

const char *machine_status_name(MachineStatus status) {
    static const char *const names[] = {"running", "finished", "crashed", "limit"};
    return names[status];
}

const char *machine_fault_name(MachineFault fault) {
    static const char *const names[] = {"none",  "blocked", "no-beeper", "empty-bag",
                                        "stack", "runtime", "limit"};
    return names[fault];
}
