/* Library functions written in C, and what the machine does for them. */
#pragma once

#include "games/karel/machine/bytecode.h"
#include "games/karel/machine/machine.h"

typedef struct {
    Machine *machine;
    const Heap *heap;
    Value *arguments; /* these are registers, so what they hold is safe from the collector; the result goes in [0] */
    int count;
    int variant;
} NativeCall;

/* Static data. `run` returns false after native_fail. One function may serve several variants. */
struct Native {
    bool (*run)(NativeCall *call);
    int variant;
};

/* Ends the run with FAULT_RUNTIME. Returns false. */
bool native_fail(NativeCall *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* A zeroed string or array, and its value; NULL after failing the run. It collects what no register or global leads to,
 * but never moves an object. */
Object *native_allocate(NativeCall *call, ValueTag tag, int64_t length, Value *value);

/* Counts work on this many bytes as steps, so that limits and budgets bound the time that a run takes. */
void native_charge(NativeCall *call, uint64_t bytes);

void native_print(NativeCall *call, const char *text, size_t length);
double native_random(NativeCall *call); /* at least 0 and below 1 */
void native_exit(NativeCall *call);     /* the run has finished */

static inline bool native_return(NativeCall *call, Value result) {
    call->arguments[0] = result;
    return true;
}
