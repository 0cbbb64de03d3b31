#include "games/karel/machine/state.h"

#include "base/format.h"
#include "base/utf8.h"

#include <string.h>

enum {
    BYTES_PER_STEP = 64,
    GRACE_STEPS = 1000000, /* so that ordinary work ends, and the limit can name its loop */
    SMALLEST_GROWTH = 4,
    SMALLEST_COLLECTION = 64 * KIB,
    OUTPUT_KEPT = MACHINE_MAX_OUTPUT / 4,
};

/* What may be allocated between two collections however full the heap is. Without it, a program
 * close to the limit would scan all of its data again and again to win back scraps. */
enum { HEADROOM = MACHINE_MAX_DATA / 16 };

static void raise_formatted(NativeCall *call, const char *type, const char *format,
                            va_list arguments) PRINTF_LIKE(3, 0);

static void raise_formatted(NativeCall *call, const char *type, const char *format,
                            va_list arguments) {
    Request *request = &call->machine->request;
    buffer_clear(&request->message);
    buffer_vprintf(&request->message, format, arguments);
    request->kind = REQUEST_RAISE;
    request->type = type;
}

bool native_fail(NativeCall *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    raise_formatted(call, NULL, format, arguments);
    va_end(arguments);
    return false;
}

bool native_raise(NativeCall *call, const char *type, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    raise_formatted(call, type, format, arguments);
    va_end(arguments);
    return false;
}

bool native_throw(NativeCall *call, Value exception) {
    call->machine->request.kind = REQUEST_THROW;
    call->machine->request.exception = exception;
    return false;
}

void native_charge(NativeCall *call, uint64_t bytes) {
    call->machine->steps += (int64_t)(bytes / BYTES_PER_STEP);
}

bool native_within_limit(NativeCall *call) {
    Machine *machine = call->machine;
    if (machine->steps - GRACE_STEPS <= machine->max_steps)
        return true;
    const Label steps = format_counted(machine->max_steps, "step", "steps");
    machine_fail(machine, FAULT_LIMIT,
                 format_label("this is still going after %s", steps.text).text);
    return false;
}

/* Waiting for the heap to double keeps the cost of collecting in proportion to allocation. */
static size_t next_collection(const Heap *heap) {
    const size_t doubled =
        2 * heap->bytes + heap->objects.count * sizeof(Object) + SMALLEST_COLLECTION;
    const size_t latest = MAX((size_t)MACHINE_MAX_DATA, heap->bytes + HEADROOM);
    return MIN(doubled, latest);
}

static void collect(NativeCall *call) {
    Machine *machine = call->machine;
    const size_t registers = machine_stack_used(machine);
    const size_t globals = machine->program->globals.count;
    heap_mark(&machine->heap, machine->stack, registers);
    heap_mark(&machine->heap, machine->globals, globals);
    heap_mark(&machine->heap, machine->results.items, machine->results.count);
    heap_sweep(&machine->heap);
    machine->heap.collect_at = next_collection(&machine->heap);
    native_charge(call, machine->heap.bytes +
                            (registers + globals + (size_t)machine->depth) * sizeof(Value));
}

bool native_out_of_memory(NativeCall *call) {
    Error error;
    error_set(&error, "the program is out of memory: its data may take up to %d MB",
              MACHINE_MAX_DATA / MIB);
    machine_fail(call->machine, FAULT_RUNTIME, error.message);
    return false;
}

/* Only a call's first allocation may collect. After it, the call may hold new objects that no
 * register refers to yet. */
static bool make_room(NativeCall *call, uint64_t cost) {
    const Heap *heap = call->heap;
    const bool collects = !call->allocated && heap->bytes + cost > heap->collect_at;
    if (collects)
        collect(call);
    call->allocated = true;
    if (heap->bytes + cost > MACHINE_MAX_DATA + (collects ? 0U : HEADROOM))
        return false;
    native_charge(call, cost);
    return true;
}

Object *native_allocate(NativeCall *call, ValueTag tag, int64_t length, Value *value) {
    Object *object = make_room(call, object_cost(tag, length))
                         ? heap_allocate(&call->machine->heap, tag, (int32_t)length, value)
                         : NULL;
    if (!object)
        native_out_of_memory(call);
    return object;
}

static uint64_t instance_cost(const Heap *heap, int class_number) {
    return object_cost(VALUE_INSTANCE, (int64_t)heap->classes[class_number].fields.count);
}

Sequence *native_new_instance(NativeCall *call, int class_number, Value *value) {
    Sequence *instance = make_room(call, instance_cost(call->heap, class_number))
                             ? heap_new_instance(&call->machine->heap, class_number, value)
                             : NULL;
    if (!instance)
        native_out_of_memory(call);
    return instance;
}

int64_t machine_new_plainly(Heap *heap, int class_number, int64_t steps_left, Value *value) {
    const uint64_t cost = instance_cost(heap, class_number);
    const int64_t steps = (int64_t)(cost / BYTES_PER_STEP);
    const bool plain =
        steps < steps_left && heap->bytes + cost <= MIN(heap->collect_at, (size_t)MACHINE_MAX_DATA);
    return plain && heap_new_instance(heap, class_number, value) ? steps : -1;
}

void native_watch_name(NativeCall *call, Value name) {
    call->machine->heap.watched_names |= heap_name_bit(name);
}

bool native_reserve(NativeCall *call, Sequence *sequence, int64_t wanted) {
    if (wanted <= sequence->capacity)
        return true;
    const int64_t capacity =
        MAX(wanted, sequence->capacity + sequence->capacity / 2 + SMALLEST_GROWTH);
    if (!make_room(call, object_cost(sequence->header.tag, capacity)) ||
        !heap_grow(&call->machine->heap, sequence, (int32_t)capacity))
        return native_out_of_memory(call);
    return true;
}

int native_class_of(const NativeCall *call, Value object) {
    return machine_class_of(call->machine, object);
}
const Program *native_program(const NativeCall *call) {
    return call->machine->program;
}
SourcePlace native_place(const NativeCall *call) {
    return machine_blamed_place(call->machine);
}
World *native_world(NativeCall *call) {
    return &call->machine->world;
}
Value *native_global(NativeCall *call, int number) {
    return &call->machine->globals[number];
}
Random *native_generator(NativeCall *call) {
    return &call->machine->random;
}

void native_print(NativeCall *call, const char *text, size_t length) {
    Buffer *output = &call->machine->output;
    if (output->length > MACHINE_MAX_OUTPUT)
        buffer_splice(output, 0, utf8_previous(output->chars, output->length - OUTPUT_KEPT), "", 0);
    /* The output is a C string, and a NUL would hide all that follows it. */
    for (size_t at = 0; at < length;) {
        const char *nul = memchr(text + at, '\0', length - at);
        const size_t part = nul ? (size_t)(nul - text) - at : length - at;
        buffer_add_bytes(output, text + at, part);
        at += part + 1;
    }
    native_charge(call, length * sizeof(uint32_t));
}

double native_random(NativeCall *call) {
    return random_unit(&call->machine->random);
}

void native_exit(NativeCall *call) {
    call->machine->status = MACHINE_FINISHED;
}
