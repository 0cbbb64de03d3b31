/* JavaScript's operators, for whatever the machine's short cuts do not cover. */
#include "games/karel/lang/javascript/runtime/library.h"

#include "base/str.h"
#include "games/karel/lang/javascript/runtime/numbers.h"
#include "games/karel/machine/arithmetic.h"

enum { SHIFT_MASK = 31 };

static bool loosely_equal(NativeCall *call, Value a, Value b, bool *equal) {
    *equal = a.tag == b.tag;
    if (a.tag == VALUE_NULL || b.tag == VALUE_NULL)
        return true;
    if (js_is_object(a) != js_is_object(b))
        return js_to_primitive(call, a, false, &a) && js_to_primitive(call, b, false, &b) &&
               loosely_equal(call, a, b, equal);
    if (a.tag == b.tag || js_is_object(a)) {
        *equal = js_strictly_equal(call->heap, a, b);
        return true;
    }
    double x;
    double y;
    if (!js_to_number(call, a, &x) || !js_to_number(call, b, &y))
        return false;
    *equal = x == y;
    return true;
}

static bool compare(NativeCall *call, JsOperation operation, Value a, Value b) {
    if (a.tag == VALUE_STRING)
        native_charge(call, (uint64_t)units_of(call->heap, a).length * sizeof(uint32_t));
    if (operation == JS_SAME || operation == JS_NOT_SAME)
        return native_return(
            call, value_bool(js_strictly_equal(call->heap, a, b) == (operation == JS_SAME)));
    bool equal;
    if (operation == JS_EQUAL || operation == JS_NOT_EQUAL)
        return loosely_equal(call, a, b, &equal) &&
               native_return(call, value_bool(equal == (operation == JS_EQUAL)));
    if (!js_to_primitive(call, a, false, &a) || !js_to_primitive(call, b, false, &b))
        return false;
    double x;
    double y = 0;
    if (a.tag == VALUE_STRING && b.tag == VALUE_STRING)
        x = (double)units_compare(units_of(call->heap, a), units_of(call->heap, b));
    else if (!js_to_number(call, a, &x) || !js_to_number(call, b, &y))
        return false;
    return native_return(call, value_bool(arithmetic_compare_real(x, y) & operation));
}

static double apply(JsOperation operation, double x, double y) {
    switch (operation) {
    case JS_ADD: return x + y;
    case JS_SUBTRACT: return x - y;
    case JS_MULTIPLY: return x * y;
    case JS_DIVIDE: return x / y;
    case JS_REMAINDER: return fmod(x, y);
    case JS_POWER: return js_power(x, y);
    case JS_SHIFT_LEFT: return (int32_t)(js_low_bits(x) << (js_low_bits(y) & SHIFT_MASK));
    case JS_SHIFT_RIGHT: return (int32_t)js_low_bits(x) >> (js_low_bits(y) & SHIFT_MASK);
    case JS_SHIFT_UNSIGNED: return js_low_bits(x) >> (js_low_bits(y) & SHIFT_MASK);
    case JS_BIT_AND: return (int32_t)(js_low_bits(x) & js_low_bits(y));
    case JS_BIT_OR: return (int32_t)(js_low_bits(x) | js_low_bits(y));
    case JS_BIT_XOR: return (int32_t)(js_low_bits(x) ^ js_low_bits(y));
    case JS_NEGATE: return -x;
    case JS_INVERT: return (int32_t)~js_low_bits(x);
    case JS_INCREMENT: return x + 1;
    case JS_DECREMENT: return x - 1;
    default: return x;
    }
}

static bool calculate(NativeCall *call, JsOperation operation, Value a, Value b) {
    double x;
    double y = 0;
    return js_to_number(call, a, &x) && (operation >= JS_NEGATE || js_to_number(call, b, &y)) &&
           native_return(call, value_double(apply(operation, x, y)));
}

static bool add(NativeCall *call, Value a, Value b) {
    if (!js_to_primitive(call, a, false, &a) || !js_to_primitive(call, b, false, &b))
        return false;
    if (a.tag != VALUE_STRING && b.tag != VALUE_STRING)
        return calculate(call, JS_ADD, a, b);
    return js_to_string(call, a, &a) && js_to_string(call, b, &b) &&
           strings_return_joined(call, units_of(call->heap, a), units_of(call->heap, b));
}

static bool is_instance(const Heap *heap, Value value, Value type) {
    const char *name = type.tag == VALUE_BUILTIN ? ((const JsBuiltin *)type.entry)->name : "";
    const bool error = js_has_class(heap, value, JS_ERROR);
    if ((error || js_has_class(heap, value, JS_CONSTRUCTED)) &&
        js_strictly_equal(heap, heap_sequence(heap, value)->items[JS_MAKER_ITEM], type))
        return true;
    return (string_equal(name, "Object") && js_is_object(value)) ||
           (string_equal(name, "Array") && value.tag == VALUE_LIST) ||
           (string_equal(name, "Error") && error) ||
           (string_equal(name, "Map") && js_has_class(heap, value, JS_MAP)) ||
           (string_equal(name, "Set") && js_has_class(heap, value, JS_SET));
}

bool js_operate(NativeCall *call) {
    const JsOperation operation = (JsOperation)call->variant;
    const Value a = call->arguments[0];
    const Value b = call->arguments[1];
    bool answer;
    switch (operation) {
    case JS_ADD: return add(call, a, b);
    case JS_GET: return js_get(call, a, b, &call->arguments[0]);
    case JS_STORE:
    case JS_STORE_STRICTLY:
        return js_set(call, a, b, call->arguments[2], operation == JS_STORE_STRICTLY) &&
               native_return(call, call->arguments[2]);
    case JS_DELETE:
        return js_delete(call, a, b, &answer) && native_return(call, value_bool(answer));
    case JS_IN: return js_has(call, b, a, &answer) && native_return(call, value_bool(answer));
    case JS_TYPE_OF: return js_make_text(call, js_type_of(a), &call->arguments[0]);
    case JS_INSTANCE_OF:
        if (!js_is_function(b))
            return native_raise(call, "TypeError",
                                "`instanceof` needs a constructor after it, not %s",
                                js_kind_name(b).text);
        return native_return(call, value_bool(is_instance(call->heap, a, b)));
    default:
        return operation < JS_ADD ? compare(call, operation, a, b)
                                  : calculate(call, operation, a, b);
    }
}
