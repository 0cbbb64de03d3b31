/* A native's calls into the program. The native is run again after each, and is handed the results
 * so far, so that all that it waits with is data that a copy of the machine can take along. */
#include "games/karel/machine/state.h"

#include "base/format.h"

enum { MAX_REGISTERS = MACHINE_MAX_DATA / 4 / sizeof(Value) };
enum { BYTES_PER_RESULT = 16 }; /* the work charged for going over a result again */

static bool is_waiting(const Machine *machine) {
    return machine->waiting.count && ARRAY_LAST(&machine->waiting).depth == machine->depth;
}

static const WaitingNative *start_waiting(Machine *machine) {
    if (!is_waiting(machine)) {
        ARRAY_PUSH(&machine->waiting, (WaitingNative){.address = machine_address(machine),
                                                      .depth = machine->depth,
                                                      .first = machine->results.count});
        ARRAY_PUSH(&machine->results, value_of(VALUE_UNSET, 0));
        machine->results_used = machine->results.count;
    }
    return &ARRAY_LAST(&machine->waiting);
}

bool native_call_back(NativeCall *call, int function, const Value *arguments, int count,
                      Value *result) {
    Machine *machine = call->machine;
    start_waiting(machine);
    if (machine->results_used < machine->results.count) {
        *result = machine->results.items[machine->results_used++];
        return true;
    }
    native_charge(call, (machine->results.count - ARRAY_LAST(&machine->waiting).first) *
                            BYTES_PER_RESULT);
    machine->request.kind = REQUEST_CALL;
    machine->request.function = function;
    machine->request.arguments.count = 0;
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(&machine->request.arguments, arguments[i]);
    return false;
}

void native_save(NativeCall *call, Value state) {
    Machine *machine = call->machine;
    const size_t first = start_waiting(machine)->first;
    machine->results.items[first] = state;
    machine->results.count = first + 1;
    machine->results_used = first + 1;
}

Value native_saved(const NativeCall *call) {
    const Machine *machine = call->machine;
    return is_waiting(machine) ? machine->results.items[ARRAY_LAST(&machine->waiting).first]
                               : value_of(VALUE_UNSET, 0);
}

void machine_drop_waiting(Machine *machine, int depth) {
    while (machine->waiting.count && ARRAY_LAST(&machine->waiting).depth >= depth)
        machine->results.count = ARRAY_POP(&machine->waiting).first;
}

bool machine_make_room(Machine *machine, const FunctionInfo *callee, size_t wanted) {
    if (machine->depth == MACHINE_MAX_CALLS || wanted > MAX_REGISTERS) {
        for (int level = machine->depth - 1; callee->library && level >= 0; level--)
            callee = program_function_at(machine->program, machine_address_at(machine, level));
        Error error;
        error_set(&error,
                  "the calls are %s deep: does `%s` keep calling itself with no way to stop?",
                  format_count(machine->depth).text, callee->name);
        machine_raise(machine, FAULT_STACK,
                      (Failure){.cause = CAUSE_STACK, .message = error.message});
        return false;
    }
    if (machine->depth == machine->call_capacity) {
        machine->call_capacity = MIN(2 * machine->call_capacity, MACHINE_MAX_CALLS);
        machine->calls =
            memory_resize(machine->calls, (size_t)machine->call_capacity, sizeof *machine->calls);
    }
    if (wanted > machine->stack_capacity) {
        machine->stack_capacity = MIN(2 * wanted, MAX_REGISTERS);
        machine->stack =
            memory_resize(machine->stack, machine->stack_capacity, sizeof *machine->stack);
    }
    return true;
}

/* The call is made as if by the OP_CALL_BACK at the end of the native's function. */
static bool call_back(Machine *machine) {
    const Program *program = machine->program;
    const Request *request = &machine->request;
    const FunctionInfo *callee = &program->functions.items[request->function];
    const FunctionInfo *caller = program_function_at(program, machine_address(machine));
    const Instruction *call = program->code.items + caller->end - 2;
    const size_t base = machine->base + (size_t)call->a;
    if (!machine_make_room(machine, callee, base + (size_t)callee->registers + 1))
        return false;
    machine->stack[base - 1] = value_of(VALUE_ROUTINE, request->function);
    for (size_t i = 0; i <= (size_t)callee->registers; i++)
        machine->stack[base + i] =
            i < request->arguments.count ? request->arguments.items[i] : value_of(VALUE_UNSET, 0);
    machine->calls[machine->depth++] = call;
    machine->base = base;
    machine->next = program->code.items + callee->entry;
    machine->steps++;
    return true;
}

bool machine_do_request(Machine *machine) {
    Request *request = &machine->request;
    const int kind = machine->status == MACHINE_RUNNING ? (int)request->kind : REQUEST_NONE;
    request->kind = REQUEST_NONE;
    if (kind == REQUEST_CALL)
        return call_back(machine);
    if (kind == REQUEST_THROW)
        machine_throw(machine, request->exception);
    else if (kind == REQUEST_RAISE)
        machine_raise(machine, FAULT_RUNTIME,
                      (Failure){.cause = CAUSE_NATIVE,
                                .type = request->type,
                                .message = buffer_text(&request->message)});
    return false;
}

/* Going back to the native is a step, like any jump back. */
void machine_resume(Machine *machine) {
    const WaitingNative *waiting = &ARRAY_LAST(&machine->waiting);
    ARRAY_PUSH(&machine->results, machine->stack[machine->base + (size_t)machine->next->a]);
    machine->results_used = waiting->first + 1;
    machine->next = machine->program->code.items + waiting->address;
    machine->steps++;
}
