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

/* These three return false, and so must the native. A handler gets what the runtime's
 * make_exception makes of the first two; with none, the run ends with FAULT_RUNTIME. `type` is a
 * static string that names the exception's class. */
bool native_fail(NativeCall *call, const char *format, ...) PRINTF_LIKE(2, 3);
bool native_raise(NativeCall *call, const char *type, const char *format, ...) PRINTF_LIKE(3, 4);
bool native_throw(NativeCall *call, Value exception);

/* Calls a function of the program, with the arguments in its first registers.
 *
 * No C frame may wait while the program runs, or the machine could not be copied. So this returns
 * false at first, and so must the native. Once the function has returned, the native is run again
 * from its start, and this time the same call gives the result. A native must therefore make the
 * same calls in the same order each time, and change nothing, not even its arguments, before the
 * last one. What the function throws passes through the native. */
bool native_call_back(NativeCall *call, int function, const Value *arguments, int count,
                      Value *result);

/* For a native that calls back many times, or changes things as it goes. native_save forgets the
 * results so far and keeps `state` instead, such as a position or a list of working data. When the
 * native is run again, it goes on from native_saved, which is unset if nothing was saved. */
void native_save(NativeCall *call, Value state);
Value native_saved(const NativeCall *call);

/* A zeroed string or array, or an empty sequence with that much room, and its value; NULL after
 * failing the run. The first allocation of a call may collect what no register or global leads to.
 * Objects never move. */
Object *native_allocate(NativeCall *call, ValueTag tag, int64_t length, Value *value);

/* An instance whose fields have their initial values. It may grow like any sequence. */
Sequence *native_new_instance(NativeCall *call, int class_number, Value *value);

/* From now on OP_DYNAMIC_SET_FIELD asks the runtime before it adds this name to an instance. */
void native_watch_name(NativeCall *call, Value name);

/* Makes room for that many items, which may move them. It counts as an allocation. */
bool native_reserve(NativeCall *call, Sequence *sequence, int64_t wanted);
bool native_out_of_memory(NativeCall *call); /* ends the run: nothing catches it */

int native_class_of(const NativeCall *call, Value object); /* a string, an array or an instance */
const Program *native_program(const NativeCall *call);
SourcePlace native_place(const NativeCall *call); /* of its instruction */
World *native_world(NativeCall *call);
Value *native_global(NativeCall *call, int number);

/* Counts work on this many bytes as steps, so that limits and budgets bound the time that a run
 * takes. */
void native_charge(NativeCall *call, uint64_t bytes);

/* For a native whose work has no bound of its own: false, after ending the run, once that work has
 * passed the step limit. */
bool native_within_limit(NativeCall *call);

void native_print(NativeCall *call, const char *text, size_t length);
Random *native_generator(NativeCall *call);
double native_random(NativeCall *call); /* at least 0 and below 1 */
void native_exit(NativeCall *call);     /* the run has finished */

static inline bool native_return(NativeCall *call, Value result) {
    value_store(&call->arguments[0], result);
    return true;
}
