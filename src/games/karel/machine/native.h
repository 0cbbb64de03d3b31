/* Library functions written in C, and what the machine does for them. */
#pragma once

#include "base/random.h"
#include "games/karel/machine/bytecode.h"
#include "games/karel/machine/machine.h"

typedef struct NativeCall {
    Machine *machine;
    const Heap *heap;
    Value *arguments; /* these are registers, so what they hold is safe from the collector; the
                         result goes in [0] */
    int count;
    int variant;
    int named; /* further arguments after those counted, which were given by name */
    int depth; /* for a native that walks nested data: how deep it is, and how much it has seen */
    int64_t visits;
    bool allocated; /* nothing is collected once the call has made an object */
} NativeCall;

/* Static data. `run` returns false after native_fail. One function may serve several variants. */
struct Native {
    bool (*run)(NativeCall *call);
    int variant;
};

/* Ends the run with FAULT_RUNTIME. Returns false. */
bool native_fail(NativeCall *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* A zeroed string or array, or an empty sequence with that much room, and its value; NULL after
 * failing the run. The first allocation of a call may collect what no register or global leads to.
 * Objects never move. */
Object *native_allocate(NativeCall *call, ValueTag tag, int64_t length, Value *value);

/* Makes room for that many items, which may move them. It counts as an allocation. */
bool native_reserve(NativeCall *call, Sequence *sequence, int64_t wanted);
bool native_out_of_memory(NativeCall *call); /* fails the run */

const Program *native_program(const NativeCall *call);
World *native_world(NativeCall *call);

/* Counts work on this many bytes as steps, so that limits and budgets bound the time that a run
 * takes. */
void native_charge(NativeCall *call, uint64_t bytes);

void native_print(NativeCall *call, const char *text, size_t length);
Random *native_generator(NativeCall *call);
double native_random(NativeCall *call); /* at least 0 and below 1 */
void native_exit(NativeCall *call);     /* the run has finished */

static inline bool native_return(NativeCall *call, Value result) {
    call->arguments[0] = result;
    return true;
}
