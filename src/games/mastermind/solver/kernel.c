#include "games/mastermind/solver/kernel.h"

#include <string.h>

/* A plane has a lane for each guess. A place plane holds MARK_BLACK where the guess has that colour
 * at that peg, and a count plane holds 1 where it has more of that colour than `before`. A mark is
 * then a plain sum of planes. */
enum { PLANE_COUNT = 2 * CODE_MAX_COLORS * CODE_MAX_PEGS };
static inline int place_plane(int color, int peg) {
    return 2 * (color * CODE_MAX_PEGS + peg);
}
static inline int count_plane(int color, int before) {
    return place_plane(color, before) + 1;
}

enum { BATCH = UINT8_MAX }; /* secrets that a byte can count */

MarkTable mark_table_of(Variant variant) {
    MarkTable table = {.pegs = variant.pegs, .colors = variant.colors, .digits = variant.digits};
    memset(table.marks, UINT8_MAX, sizeof table.marks);
    for (int black = variant.pegs; black >= 0; black--) {
        for (int grey = 0; black + grey <= variant.pegs; grey++) {
            const Hints hints = {.black = black, .grey = grey};
            if (hints_check(hints, variant.pegs, NULL))
                table.marks[table.mark_count++] = (uint8_t)mark_of(hints);
        }
    }
    return table;
}

/* The secret's n-th peg of a colour earns a hint exactly if the guess has at least n of that
 * colour, which is how no peg counts twice. */
PackedSecret secret_pack(Code secret) {
    PackedSecret packed = {.planes = {0}};
    uint8_t before[CODE_MAX_COLORS] = {0};
    for (int peg = 0; peg < secret.length; peg++) {
        const int color = secret.pegs[peg];
        packed.planes[2 * peg] = (uint8_t)place_plane(color, peg);
        packed.planes[2 * peg + 1] = (uint8_t)count_plane(color, before[color]);
        before[color]++;
    }
    return packed;
}

#define UNROLLED _Pragma("GCC unroll 7")

/* Every x86-64 processor has SSE2, and every 64-bit Arm has NEON. */
#define LANES 16
#define TARGET
#define OWN(name) name##_portable
#include "games/mastermind/solver/kernel_loops.h"
static const Kernel PORTABLE = {.name = "portable",
                                .score = score_portable,
                                .group = group_portable,
                                .screen = screen_portable,
                                .survey = survey_portable};

/* GCC for Windows does not align the stack for wider vectors. */
#if defined(__x86_64__) && !defined(_WIN32)

#define LANES 32
#define TARGET __attribute__((target("avx2")))
#define OWN(name) name##_avx2
#include "games/mastermind/solver/kernel_loops.h" // NOLINT(readability-duplicate-include)
static const Kernel AVX2 = {.name = "AVX2",
                            .score = score_avx2,
                            .group = group_avx2,
                            .screen = screen_avx2,
                            .survey = survey_avx2};

#define LANES 64
#define TARGET __attribute__((target("avx512bw")))
#define OWN(name) name##_avx512
#include "games/mastermind/solver/kernel_loops.h" // NOLINT(readability-duplicate-include)
static const Kernel AVX512 = {.name = "AVX-512",
                              .score = score_avx512,
                              .group = group_avx512,
                              .screen = screen_avx512,
                              .survey = survey_avx512};

const Kernel *kernel_get(int index) {
    if (__builtin_cpu_supports("avx512bw") && index-- == 0)
        return &AVX512;
    if (__builtin_cpu_supports("avx2") && index-- == 0)
        return &AVX2;
    return index == 0 ? &PORTABLE : NULL;
}

#else

const Kernel *kernel_get(int index) {
    return index == 0 ? &PORTABLE : NULL;
}

#endif
