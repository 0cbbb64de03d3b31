/* hash(). Numbers, and tuples of them, hash as in CPython, since that decides a set's order. There
 * a string's or an object's hash changes from run to run; here it does not. */
#include "games/karel/lang/python/runtime/runtime.h"

#include "base/hash.h"

enum {
    MODULUS_BITS = 61,
    MANTISSA_BITS = 53,
    HASH_OF_INFINITY = 314159,
    WORD_BITS = 64,
    TUPLE_ROTATION = 31,
};

static const uint64_t modulus = ((uint64_t)1 << MODULUS_BITS) - 1;

static int64_t with_sign(uint64_t residue, bool negative) {
    return negative ? -(int64_t)residue : (int64_t)residue;
}

/* A number hashes to its value modulo 2^61 - 1, so 2.0 and 2 agree. With that modulus, multiplying
 * by a power of two rotates the 61 bits. */
static int64_t hash_real(double real) {
    if (!isfinite(real))
        return isnan(real) ? 0 : with_sign(HASH_OF_INFINITY, real < 0);
    int exponent;
    const uint64_t mantissa = (uint64_t)ldexp(frexp(fabs(real), &exponent), MANTISSA_BITS);
    const int turn = ((exponent - MANTISSA_BITS) % MODULUS_BITS + MODULUS_BITS) % MODULUS_BITS;
    return with_sign(((mantissa << turn) & modulus) | mantissa >> (MODULUS_BITS - turn), real < 0);
}

/* The rounds and the primes are those of xxHash. */
static bool hash_tuple(NativeCall *call, const Sequence *tuple, int64_t *hash) {
    static const uint64_t first_prime = 11400714785074694791U;
    static const uint64_t second_prime = 14029467366897019727U;
    static const uint64_t fifth_prime = 2870177450012600261U;
    static const uint64_t length_pattern = 3527539;
    uint64_t sum = fifth_prime;
    if (!py_enter(call, tuple))
        return false;
    for (int32_t i = 0; i < tuple->header.length; i++) {
        if (!py_hash(call, tuple->items[i], hash))
            return false;
        sum += (uint64_t)*hash * second_prime;
        sum = (sum << TUPLE_ROTATION | sum >> (WORD_BITS - TUPLE_ROTATION)) * first_prime;
    }
    call->depth--;
    *hash = (int64_t)(sum + ((uint64_t)tuple->header.length ^ fifth_prime ^ length_pattern));
    return true;
}

static bool hash_text(NativeCall *call, Units text, int64_t *hash) {
    uint64_t sum = 0;
    for (int64_t i = 0; i < text.length; i++)
        sum = hash_mix(sum, text.items[i]);
    *hash = (int64_t)sum;
    return py_visit(call, text.length / (int64_t)sizeof(Value));
}

static bool unhashable(NativeCall *call, Value key) {
    return py_raise(call, PY_TYPE_ERROR,
                    PY_TEXT("unhashable type: '%.60s'", py_type_name(call, key).text),
                    "%s cannot be a key or be in a set, because %s", py_a_type(call, key).text,
                    py_is_custom(key) ? "its class has `__eq__` but no `__hash__`"
                                      : "it can change; a tuple can");
}

static bool hash_object(NativeCall *call, Value object, int64_t *hash) {
    const Value method = py_special(call->heap, object, PY_NAME_HASH);
    Value result = value_integer(object.integer);
    if (method.tag == VALUE_NULL)
        return unhashable(call, object);
    if (py_is_set(method) && !py_call_special(call, method, object, NULL, 0, &result))
        return false;
    *hash = result.integer;
    return py_is_whole(result) ||
           py_raise(call, PY_TYPE_ERROR, "__hash__ method should return an integer",
                    "`__hash__` must return a whole number, not %s", py_a_type(call, result).text);
}

static bool hash_value(NativeCall *call, Value key, int64_t *hash) {
    switch (key.tag) {
    case VALUE_BOOL:
    case VALUE_INTEGER:
        *hash = with_sign(py_magnitude(key.integer) % modulus, key.integer < 0);
        break;
    case VALUE_DOUBLE: *hash = hash_real(key.real); break;
    case VALUE_STRING: return hash_text(call, units_of(call->heap, key), hash);
    case VALUE_TUPLE: return hash_tuple(call, heap_sequence(call->heap, key), hash);
    case VALUE_INSTANCE: return hash_object(call, key, hash);
    case VALUE_RANGE: *hash = py_length(call->heap, key); break;
    case VALUE_METHOD: *hash = 0; break;
    /* Its bits are an address, which would make the order of a set vary. */
    case VALUE_BUILTIN: *hash = (int64_t)hash_string(0, py_builtin(key)->name); break;
    case VALUE_SET:
        if (!py_is_frozen(call->heap, key))
            return unhashable(call, key);
        *hash = (int64_t)py_set_hash(heap_sequence(call->heap, key));
        return py_visit(call, heap_object(call->heap, key)->length);
    case VALUE_LIST:
    case VALUE_DICT:
    case VALUE_VIEW:
    case VALUE_SLICE: return unhashable(call, key);
    default: *hash = key.integer;
    }
    return true;
}

/* CPython keeps -1 for errors. */
bool py_hash(NativeCall *call, Value key, int64_t *hash) {
    *hash = 0;
    const bool good = hash_value(call, key, hash);
    *hash -= *hash == -1;
    return good;
}
