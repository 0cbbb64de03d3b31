#include "games/karel/machine/state.h"

#include "base/utf8.h"

enum { BYTES_PER_STEP = 64, OUTPUT_KEPT = MACHINE_MAX_OUTPUT / 4 };

bool native_fail(NativeCall *call, const char *format, ...) {
    Buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    machine_fail(call->machine, FAULT_RUNTIME, buffer_text(&message));
    buffer_free(&message);
    return false;
}

void native_charge(NativeCall *call, uint64_t bytes) { call->machine->steps += (int64_t)(bytes / BYTES_PER_STEP); }

static void collect(NativeCall *call) {
    Machine *machine = call->machine;
    const size_t registers = machine_stack_used(machine), globals = machine->program->globals.count;
    heap_mark(&machine->heap, machine->stack, registers);
    heap_mark(&machine->heap, machine->globals, globals);
    heap_sweep(&machine->heap);
    native_charge(call, machine->heap.bytes + (registers + globals + (size_t)machine->depth) * sizeof(Value));
}

Object *native_allocate(NativeCall *call, ValueTag tag, int64_t length, Value *value) {
    Heap *heap = &call->machine->heap;
    const uint64_t cost = object_cost(tag, length);
    if (heap->bytes + cost > MIN(heap->collect_at, MACHINE_MAX_DATA)) collect(call);
    Object *object = heap->bytes + cost <= MACHINE_MAX_DATA ? object_new(tag, (int32_t)length) : NULL;
    if (!object) {
        native_fail(call, "the program is out of memory: its data may take up to %d MB", MACHINE_MAX_DATA / MIB);
        return NULL;
    }
    native_charge(call, cost);
    *value = heap_adopt(heap, object);
    return object;
}

void native_print(NativeCall *call, const char *text, size_t length) {
    Buffer *output = &call->machine->output;
    if (output->length > MACHINE_MAX_OUTPUT)
        buffer_splice(output, 0, utf8_previous(output->chars, output->length - OUTPUT_KEPT), "", 0);
    buffer_add_bytes(output, text, length);
    native_charge(call, length * sizeof(uint32_t));
}

double native_random(NativeCall *call) { return random_unit(&call->machine->random); }

void native_exit(NativeCall *call) { call->machine->status = MACHINE_FINISHED; }
