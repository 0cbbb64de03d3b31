/* The module random. It draws from the run's generator, which follows `--seed`. After
 * `random.seed(n)` it uses the Mersenne Twister as CPython does, and so gives the same numbers. */
#include "games/karel/lang/python/runtime/library.h"

#include "base/hash.h"

/* MT19937, by Matsumoto and Nishimura. The state is an array of its words and then its position. */
enum {
    WORDS = 624,
    TWIST_OFFSET = 397,
    WORD_BITS = 32,
    SEED_SHIFT = 30,
    FIRST_SEED = 19650218,
    HIGH_PART_SHIFT = 5,
    LOW_PART_SHIFT = 6,
    LOW_PART_BITS = 26,
    REAL_BITS = 53,
    SMALL_SAMPLE = 5,
    SMALL_SET_SIZE = 21,
};

static int64_t *twister(NativeCall *call) {
    const Value state = *native_global(call, PY_SEEDED_GENERATOR);
    return py_is_set(state) ? object_items(heap_object(call->heap, state)) : NULL;
}

static uint32_t spread(const int64_t *state, int before) {
    return (uint32_t)(state[before] ^ (state[before] >> SEED_SHIFT));
}

static void seed_twister(int64_t *state, uint64_t seed) {
    static const uint32_t factors[] = {1812433253, 1664525, 1566083941};
    const uint32_t key[] = {(uint32_t)seed, (uint32_t)(seed >> WORD_BITS)};
    state[0] = FIRST_SEED;
    for (int i = 1; i < WORDS; i++)
        state[i] = factors[0] * spread(state, i - 1) + (uint32_t)i;
    for (int turn = 0, i = 1; turn < 2 * WORDS - 1; turn++) {
        const uint32_t part = key[1] ? (uint32_t)turn % 2 : 0;
        const uint32_t mixed =
            (uint32_t)state[i] ^ spread(state, i - 1) * factors[turn < WORDS ? 1 : 2];
        state[i] = turn < WORDS ? mixed + key[part] + part : mixed - (uint32_t)i;
        if (++i == WORDS) {
            state[0] = state[WORDS - 1];
            i = 1;
        }
    }
    state[0] = (int64_t)INT32_MAX + 1;
    state[WORDS] = 0;
}

/* Each word is renewed just before it is used, and then tempered. */
static uint32_t next_word(int64_t *state) {
    static const uint32_t twist = 0x9908B0DF;
    static const uint32_t first_mask = 0x9D2C5680;
    static const uint32_t second_mask = 0xEFC60000;
    enum { FIRST_SHIFT = 11, SECOND_SHIFT = 7, THIRD_SHIFT = 15, LAST_SHIFT = 18 };
    const int64_t at = state[WORDS];
    state[WORDS] = (at + 1) % WORDS;
    uint32_t word =
        (uint32_t)((state[at] & ~(int64_t)INT32_MAX) | (state[state[WORDS]] & INT32_MAX));
    word = (uint32_t)state[(at + TWIST_OFFSET) % WORDS] ^ (word >> 1) ^ (word & 1 ? twist : 0);
    state[at] = word;
    word ^= word >> FIRST_SHIFT;
    word ^= (word << SECOND_SHIFT) & first_mask;
    word ^= (word << THIRD_SHIFT) & second_mask;
    return word ^ (word >> LAST_SHIFT);
}

static uint64_t next_bits(int64_t *state, int bits) {
    if (bits <= WORD_BITS)
        return next_word(state) >> (WORD_BITS - bits);
    const uint64_t low = next_word(state);
    return low | next_bits(state, bits - WORD_BITS) << WORD_BITS;
}

static int64_t below(NativeCall *call, int64_t bound) {
    int64_t *state = twister(call);
    Random *random = native_generator(call);
    if (!state)
        return bound <= UINT32_MAX ? random_below(random, (uint32_t)bound)
                                   : (int64_t)(random_next(random) % (uint64_t)bound);
    for (;;) {
        const int64_t drawn =
            (int64_t)next_bits(state, 2 * WORD_BITS - __builtin_clzll((uint64_t)bound));
        if (drawn < bound)
            return drawn;
    }
}

static double next_real(NativeCall *call) {
    int64_t *state = twister(call);
    if (!state)
        return native_random(call);
    const uint64_t high = next_word(state) >> HIGH_PART_SHIFT;
    return ldexp((double)(high << LOW_PART_BITS | next_word(state) >> LOW_PART_SHIFT), -REAL_BITS);
}

static bool seed(NativeCall *call) {
    const Value given = py_optional(call, 0);
    int64_t number = given.integer;
    Value state;
    if (given.tag == VALUE_NULL)
        return py_return_none(call);
    if (!py_is_whole(given) && !py_hash(call, given, &number))
        return false;
    Object *array = native_allocate(call, VALUE_ARRAY, WORDS + 1, &state);
    if (!array)
        return false;
    array->item_tag = VALUE_INTEGER;
    seed_twister(object_items(array), py_is_whole(given) ? py_magnitude(number) : (uint64_t)number);
    *native_global(call, PY_SEEDED_GENERATOR) = state;
    *native_generator(call) = random_seeded(hash_string(0, py_quote(call, given).text));
    return py_return_none(call);
}

static bool is_sequence(NativeCall *call, Value value) {
    return py_is_list_like(value) || value.tag == VALUE_STRING || value.tag == VALUE_RANGE ||
           py_raise(call, PY_TYPE_ERROR, "Population must be a sequence",
                    "`random` cannot pick from %s; make it a `list()` first",
                    py_a_type(call, value).text);
}

static bool choice(NativeCall *call) {
    if (py_is_custom(call->arguments[0]) && !py_gather(call, &call->arguments[0]))
        return false;
    const int64_t count = py_length(call->heap, call->arguments[0]);
    if (!is_sequence(call, call->arguments[0]))
        return false;
    if (count == 0)
        return py_raise(call, PY_INDEX_ERROR, "Cannot choose from an empty sequence",
                        "there is nothing to choose from: the %s is empty",
                        py_type_name(call, call->arguments[0]).text);
    return py_item_at(call, call->arguments[0], below(call, count), &call->arguments[0]);
}

/* The variant says whether the end is included. */
static bool random_whole(NativeCall *call) {
    const Value *given = call->arguments;
    const Value start = py_given(call, 1) ? given[0] : value_integer(0);
    Value stop = py_given(call, 1) ? given[1] : given[0];
    Value range[RANGE_PARTS];
    if (!py_apply(call, PY_ADD, stop, value_integer(call->variant), &stop) ||
        !py_range_parts(call, start, stop, value_integer(py_optional_whole(call, 2, 1)), range))
        return false;
    if (range[RANGE_COUNT].integer == 0)
        return py_raise(call, PY_VALUE_ERROR, "empty range for randrange()",
                        "there is nothing to choose from: the range is empty");
    const uint64_t offset =
        (uint64_t)below(call, range[RANGE_COUNT].integer) * (uint64_t)range[RANGE_STEP].integer;
    return native_return(call,
                         value_integer((int64_t)((uint64_t)range[RANGE_START].integer + offset)));
}

static bool random_real(NativeCall *call) {
    const double low = call->count ? py_real(call->arguments[0]) : 0;
    const double high = call->count ? py_real(call->arguments[1]) : 1;
    return native_return(call, value_double(low + (high - low) * next_real(call)));
}

static void shuffle_items(NativeCall *call, Sequence *list) {
    native_charge(call, (uint64_t)list->header.length * sizeof(Value));
    if (!twister(call))
        random_shuffle(native_generator(call), list->items, (size_t)list->header.length,
                       sizeof(Value));
    for (int32_t last = list->header.length - 1; twister(call) && last > 0; last--) {
        Value *other = &list->items[below(call, last + 1)];
        const Value item = *other;
        *other = list->items[last];
        list->items[last] = item;
    }
}

static bool shuffle(NativeCall *call) {
    shuffle_items(call, heap_sequence(call->heap, call->arguments[0]));
    return py_return_none(call);
}

/* CPython fills each gap in a small pool from its end. From a large one it draws again until it
 * meets an item not yet taken. */
static void draw_sample(NativeCall *call, Sequence *pool, Sequence *drawn, int64_t wanted) {
    const int64_t size = pool->header.length;
    int64_t table = wanted > SMALL_SAMPLE;
    while (table && table < wanted * SLICE_PARTS)
        table <<= 2;
    const bool small = size <= SMALL_SET_SIZE + table;
    while (drawn->header.length < wanted) {
        const int64_t left = small ? size - drawn->header.length : size;
        Value *item = &pool->items[below(call, left)];
        if (py_is_set(*item))
            drawn->items[drawn->header.length++] = *item;
        *item = small ? pool->items[left - 1] : py_unset();
    }
}

static bool sample(NativeCall *call) {
    Value made;
    const int64_t wanted = call->arguments[1].integer;
    Sequence *pool = is_sequence(call, call->arguments[0])
                         ? py_collect(call, VALUE_LIST, call->arguments[0], &made)
                         : NULL;
    if (!pool)
        return false;
    if (wanted < 0 || wanted > pool->header.length)
        return py_raise(call, PY_VALUE_ERROR, "Sample larger than population or is negative",
                        "a sample cannot be larger than what it is taken from");
    if (!twister(call)) {
        shuffle_items(call, pool);
        pool->header.length = (int32_t)wanted;
        return native_return(call, made);
    }
    Sequence *drawn = (Sequence *)native_allocate(call, VALUE_LIST, wanted, &call->arguments[0]);
    if (drawn)
        draw_sample(call, pool, drawn, wanted);
    return drawn != NULL;
}

const PyBuiltin py_random_functions[] = {
    PY_NATIVE("random", "", random_real),
    PY_NATIVE("uniform", "nn", random_real, .parameters = "a b "),
    PY_NATIVE("randint", "ii", random_whole, .variant = true, .parameters = "a b "),
    PY_NATIVE("randrange", "i|ii", random_whole, .parameters = "start stop step "),
    PY_NATIVE("choice", "o", choice, .parameters = "seq "),
    PY_NATIVE("shuffle", "l", shuffle, .parameters = "x "),
    PY_NATIVE("sample", "oi", sample, .parameters = "population k "),
    PY_NATIVE("seed", "|o", seed, .parameters = "a "),
    PY_IN_PYTHON("choices", "", CHOICES),
    {0},
};
