/* java.util.Random, and the course's RandomGenerator. */
#include "games/karel/lang/java/library.h"

#include "games/karel/machine/arithmetic.h"

#include <limits.h>

/* A Random is an array of one item: the 48 bits of java.util.Random, so that a seed gives the
 * numbers that it does there. */
enum {
    STATE_BITS = 48,
    INT_BITS = 32,
    HIGH_FRACTION_BITS = 26,
    LOW_FRACTION_BITS = 27,
    COLOR_CHANNELS = 3,
};
static const uint64_t multiplier = 0x5DEECE66DU;
static const uint64_t addend = 0xB;
static const uint64_t state_mask = (1ULL << STATE_BITS) - 1;

static int64_t scramble(uint64_t seed) {
    return (int64_t)((seed ^ multiplier) & state_mask);
}

static bool new_random(NativeCall *call) {
    const uint64_t seed = call->count ? (uint64_t)call->arguments[0].integer
                                      : (uint64_t)(native_random(call) * (double)state_mask);
    Object *random = native_allocate(call, VALUE_ARRAY, 1, &call->arguments[0]);
    if (!random)
        return false;
    random->item_tag = VALUE_INTEGER;
    *object_items(random) = scramble(seed);
    return true;
}

static bool set_seed(NativeCall *call) {
    if (!java_require_objects(call, 1))
        return false;
    *object_items(heap_object(call->heap, call->arguments[0])) =
        scramble((uint64_t)call->arguments[1].integer);
    return true;
}

/* A linear congruential generator. Its low bits repeat soon, so results come from the top. */
static int64_t next_bits(const NativeCall *call, int bits) {
    int64_t *state = object_items(heap_object(call->heap, call->arguments[0]));
    *state = (int64_t)(((uint64_t)*state * multiplier + addend) & state_mask);
    return *state >> (STATE_BITS - bits);
}

/* Two draws make the 53 bits of a double's fraction. */
static double next_unit(const NativeCall *call) {
    const int64_t high = next_bits(call, HIGH_FRACTION_BITS) << LOW_FRACTION_BITS;
    return ldexp((double)(high + next_bits(call, LOW_FRACTION_BITS)),
                 -(HIGH_FRACTION_BITS + LOW_FRACTION_BITS));
}

/* A power of two takes the top bits. Any other bound takes a remainder, and draws again if the bits
 * fall in the last, incomplete run of `bound` numbers, which would favour small results. */
static int64_t next_below(const NativeCall *call, int64_t bound) {
    int64_t bits = next_bits(call, INT_BITS - 1);
    if ((bound & (bound - 1)) == 0)
        return bound * bits >> (INT_BITS - 1);
    while (bits - bits % bound + bound - 1 > INT32_MAX)
        bits = next_bits(call, INT_BITS - 1);
    return bits % bound;
}

static int64_t next_whole(const NativeCall *call) {
    return arithmetic_wrap((uint64_t)next_bits(call, INT_BITS), WIDTH_32).integer;
}

/* JDK 17's nextInt(origin, bound), which uses the bits otherwise than nextInt(bound) does: a mask
 * for a power of two, plain redrawing for a range wider than an int, and else a remainder. */
static int64_t next_in_range(const NativeCall *call, int64_t low, int64_t end) {
    const int64_t size = end - low;
    int64_t bits = next_whole(call);
    if (size <= (int64_t)INT32_MAX + 1 && (size & (size - 1)) == 0)
        return low + (bits & (size - 1));
    if (size > INT32_MAX) {
        while (bits < low || bits >= end)
            bits = next_whole(call);
        return bits;
    }
    for (bits = (uint32_t)bits >> 1; bits - bits % size + size - 1 > INT32_MAX;)
        bits = next_bits(call, INT_BITS - 1);
    return low + bits % size;
}

static bool next_int(NativeCall *call) {
    const Value *x = call->arguments;
    if (!java_require_objects(call, 1))
        return false;
    if (call->count == 1)
        return native_return(call, value_integer(next_whole(call)));
    const int64_t low = call->count > 2 ? x[1].integer : 0;
    const int64_t end = x[call->count - 1].integer;
    if (end <= low)
        return native_fail(call, "`nextInt` needs a limit above %d", (int)low);
    return native_return(call, value_integer(call->count > 2 ? next_in_range(call, low, end)
                                                             : next_below(call, end)));
}

/* RandomGenerator's range includes both of its ends. */
static bool next_int_between(NativeCall *call) {
    if (!java_require_objects(call, 1))
        return false;
    const int64_t low = call->arguments[1].integer;
    const int64_t size = call->arguments[2].integer - low + 1;
    return native_return(call, value_integer(low + (int64_t)((double)size * next_unit(call))));
}

static bool next_double(NativeCall *call) {
    if (!java_require_objects(call, 1))
        return false;
    const double low = call->count > 1 ? call->arguments[1].real : 0;
    const double high = call->count > 1 ? call->arguments[2].real : 1;
    return native_return(call, value_double(next_unit(call) * (high - low) + low));
}

static bool next_boolean(NativeCall *call) {
    if (!java_require_objects(call, 1))
        return false;
    if (call->count == 1)
        return native_return(call, value_bool(next_bits(call, 1) != 0));
    return native_return(call, value_bool(next_unit(call) < call->arguments[1].real));
}

static bool next_color(NativeCall *call) {
    if (!java_require_objects(call, 1))
        return false;
    int64_t color = 0;
    for (int i = 0; i < COLOR_CHANNELS; i++)
        color = color << CHAR_BIT | next_below(call, UCHAR_MAX + 1);
    return native_return(call, value_of(VALUE_COLOR, color));
}

const JavaFunction java_random_functions[] = {
    {.class = "Random", .name = "new", .signature = ">R", .native = {.run = new_random}},
    {.class = "Random", .name = "new", .signature = "J>R", .native = {.run = new_random}},
    {.class = "Random", .name = "setSeed", .signature = ".J>V", .native = {.run = set_seed}},
    {.class = "Random", .name = "nextInt", .signature = ".>I", .native = {.run = next_int}},
    {.class = "Random", .name = "nextInt", .signature = ".I>I", .native = {.run = next_int}},
    {.class = "Random", .name = "nextInt", .signature = ".II>I", .native = {.run = next_int}},
    {.class = "Random", .name = "nextDouble", .signature = ".>D", .native = {.run = next_double}},
    {.class = "Random", .name = "nextDouble", .signature = ".DD>D", .native = {.run = next_double}},
    {.class = "Random", .name = "nextBoolean", .signature = ".>Z", .native = {.run = next_boolean}},
    {.class = "RandomGenerator", .name = "new", .signature = ">G", .native = {.run = new_random}},
    {.class = "RandomGenerator",
     .name = "getInstance",
     .signature = ">G",
     .native = {.run = new_random}},
    {.class = "RandomGenerator",
     .name = "nextInt",
     .signature = ".II>I",
     .native = {.run = next_int_between}},
    {.class = "RandomGenerator",
     .name = "nextBoolean",
     .signature = ".D>Z",
     .native = {.run = next_boolean}},
    {.class = "RandomGenerator",
     .name = "nextColor",
     .signature = ".>K",
     .native = {.run = next_color}},
    {0},
};
