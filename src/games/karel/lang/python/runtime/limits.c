/* The limits on whole numbers, and on the work that one call may do. */
#include "games/karel/lang/python/runtime/runtime.h"

bool py_overflow(NativeCall *call) {
    return native_fail(call,
                       "this whole number is too large: Karel programs keep them within 64 bits");
}

bool py_whole_from_real(NativeCall *call, double real, Value *whole) {
    if (!isfinite(real))
        return py_raise(
            call, isnan(real) ? PY_VALUE_ERROR : PY_OVERFLOW_ERROR,
            PY_TEXT("cannot convert float %s to integer", isnan(real) ? "NaN" : "infinity"),
            "`%s` is not a whole number", isnan(real) ? "nan" : "inf");
    if (real < (double)INT64_MIN || real >= -(double)INT64_MIN)
        return py_overflow(call);
    *whole = value_integer((int64_t)real);
    return true;
}

bool py_visit(NativeCall *call, int64_t items) {
    call->visits += items;
    native_charge(call, (uint64_t)items * sizeof(Value));
    return call->visits <= 2 * PY_MOST_ITEMS ||
           native_fail(call, "this data is too large to go through");
}

bool py_enter(NativeCall *call, const Sequence *container) {
    if (++call->depth <= PY_DEEPEST_DATA)
        return py_visit(call, PY_LEAST_VISIT + container->header.length);
    return native_fail(call,
                       "this data is too deeply nested to go through; does a list hold itself?");
}
