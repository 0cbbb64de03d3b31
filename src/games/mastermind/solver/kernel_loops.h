/* The kernels' source. kernel.c includes it once for each instruction set, having defined LANES
 * (bytes in a vector), TARGET (the functions' attribute) and OWN(name), which makes a name that is
 * this version's alone. */

typedef uint8_t OWN(Bytes) __attribute__((vector_size(LANES), aligned(1), may_alias));
#define Bytes OWN(Bytes)

/* A comparison gives -1 in each lane where it holds, so subtracting it counts. */
#define WHERE(comparison) ((Bytes)(comparison))

/* `held` counts a colour's pegs in each guess, and is then counted down to fill its count planes.
 */
TARGET static inline void OWN(lay_planes)(const MarkTable *table, const GuessBlock *block, int lane,
                                          Bytes *planes) {
    for (int color = 0; color < table->colors; color++) {
        Bytes held = {0};
        for (int peg = 0; peg < table->pegs; peg++) {
            const Bytes same = WHERE(*(const Bytes *)&block->pegs[peg][lane] == (uint8_t)color);
            planes[place_plane(color, peg)] = same & MARK_BLACK;
            held -= same;
        }
        for (int peg = 0; peg < table->pegs; peg++) {
            const Bytes has_more = WHERE(held != 0);
            planes[count_plane(color, peg)] = has_more & 1;
            held += has_more;
        }
    }
}

/* The loop has a constant length so that it unrolls, and the first pegs need no test. */
TARGET static inline __attribute__((always_inline)) Bytes
OWN(add_planes)(const Bytes *planes, const PackedSecret *secret, int pegs) {
    const uint8_t *wanted = secret->planes;
    Bytes marks = {0};
    UNROLLED for (int peg = 0; peg < CODE_MAX_PEGS; peg++) {
        if (peg < CODE_MIN_PEGS || peg < pegs)
            marks += planes[wanted[2 * peg]] + planes[wanted[2 * peg + 1]];
    }
    return marks;
}

TARGET static void OWN(score)(const MarkTable *table, const GuessBlock *block,
                              const PackedSecret *secrets, int count, uint8_t *rows,
                              size_t stride) {
    _Alignas(LANES) Bytes planes[PLANE_COUNT];
    const int pegs = table->pegs;
    for (int lane = 0; lane < BLOCK_LANES; lane += LANES) {
        OWN(lay_planes)(table, block, lane, planes);
        for (int i = 0; i < count; i++) {
            uint8_t *row = &rows[(size_t)i * stride];
            *(Bytes *)&row[lane] = OWN(add_planes)(planes, &secrets[i], pegs);
        }
    }
}

/* Counts MARKS_AT_ONCE marks down one vector's width of the rows. */
TARGET static inline __attribute__((always_inline)) void
OWN(tally)(const uint8_t *marks, const uint8_t *const *rows, int count, int lane, Bytes *sizes) {
    UNROLLED for (int k = 0; k < MARKS_AT_ONCE; k++) sizes[k] = (Bytes){0};
    for (int i = 0; i < count; i++) {
        const Bytes row = *(const Bytes *)&rows[i][lane];
        UNROLLED for (int k = 0; k < MARKS_AT_ONCE; k++) sizes[k] -= WHERE(row == marks[k]);
    }
}

/* Counting in bytes fills a vector with four times as many guesses as 32 bits would, so secrets go
 * in batches that a byte can count, and only the totals are widened. */
TARGET static inline void OWN(add_batch)(const MarkTable *table, const uint8_t *const *rows,
                                         int count, BlockGroups *groups) {
    uint8_t narrow[MOST_MARKS][BLOCK_LANES];
    for (int first = 0; first < table->mark_count; first += MARKS_AT_ONCE) {
        for (int lane = 0; lane < BLOCK_LANES; lane += LANES) {
            Bytes sizes[MARKS_AT_ONCE];
            OWN(tally)(&table->marks[first], rows, count, lane, sizes);
            UNROLLED for (int k = 0; k < MARKS_AT_ONCE; k++) {
                *(Bytes *)&narrow[first + k][lane] = sizes[k];
            }
        }
    }
    for (int mark = 0; mark < table->mark_count; mark++) {
        for (int lane = 0; lane < BLOCK_LANES; lane++) {
            const uint32_t size = groups->sizes[mark][lane] + narrow[mark][lane];
            groups->sizes[mark][lane] = size;
            groups->largest[lane] = MAX(groups->largest[lane], size);
        }
    }
}

TARGET static void OWN(group)(const MarkTable *table, const GuessBlock *block,
                              const PackedSecret *secrets, int count, BlockGroups *groups) {
    _Alignas(BLOCK_LANES) uint8_t marks[BATCH * BLOCK_LANES];
    const uint8_t *rows[BATCH];
    for (int i = 0; i < MIN(count, BATCH); i++)
        rows[i] = &marks[i * BLOCK_LANES];
    memset(groups->sizes, 0, (size_t)table->mark_count * sizeof groups->sizes[0]);
    memset(groups->largest, 0, sizeof groups->largest);
    for (int done = 0; done < count; done += BATCH) {
        const int batch = MIN(count - done, BATCH);
        OWN(score)(table, block, secrets + done, batch, marks, BLOCK_LANES);
        OWN(add_batch)(table, rows, batch, groups);
    }
}

/* Vectors have no ?: in C. Where the mask is set, a ^ (a ^ b) is b; elsewhere a stays. */
#define LARGER(a, b) ((a) ^ (((a) ^ (b)) & WHERE((a) < (b))))

TARGET static inline int OWN(highest)(const Bytes *vector) {
    uint8_t lanes[LANES];
    uint8_t highest = 0;
    memcpy(lanes, vector, LANES);
    for (int lane = 0; lane < LANES; lane++)
        highest = MAX(highest, lanes[lane]);
    return highest;
}

TARGET static bool OWN(screen)(const MarkTable *table, const GuessBlock *block,
                               const PackedSecret *secrets, int count, const uint8_t *marks,
                               uint8_t bound) {
    _Alignas(LANES) Bytes planes[PLANE_COUNT];
    const int pegs = table->pegs;
    for (int lane = 0; lane < BLOCK_LANES; lane += LANES) {
        OWN(lay_planes)(table, block, lane, planes);
        Bytes sizes[MARKS_AT_ONCE];
        Bytes passed = ~(Bytes){0};
        UNROLLED for (int k = 0; k < MARKS_AT_ONCE; k++) sizes[k] = (Bytes){0};
        for (int i = 0; i < count; i++) {
            const Bytes row = OWN(add_planes)(planes, &secrets[i], pegs);
            UNROLLED for (int k = 0; k < MARKS_AT_ONCE; k++) sizes[k] -= WHERE(row == marks[k]);
        }
        UNROLLED for (int k = 0; k < MARKS_AT_ONCE; k++) passed &= WHERE(sizes[k] < bound);
        if (OWN(highest)(&passed))
            return true;
    }
    return false;
}

/* The least slack is kept as the greatest complement, so that one `highest` serves all three. */
TARGET static Survey OWN(survey)(const MarkTable *table, const uint8_t *const *rows, int count,
                                 int width, int capacity, uint8_t *slack) {
    Bytes most_tight = {0};
    Bytes most_groups = {0};
    Bytes most_open = {0};
    for (int lane = 0; lane < width; lane += LANES) {
        Bytes groups = {0};
        Bytes over = {0};
        Bytes wins = {0};
        for (int first = 0; first < table->mark_count; first += MARKS_AT_ONCE) {
            Bytes sizes[MARKS_AT_ONCE];
            OWN(tally)(&table->marks[first], rows, count, lane, sizes);
            if (first == 0)
                wins = sizes[0];
            UNROLLED for (int k = 0; k < MARKS_AT_ONCE; k++) {
                groups -= WHERE(sizes[k] != 0);
                over += (sizes[k] - (uint8_t)capacity) & WHERE(sizes[k] > (uint8_t)capacity);
            }
        }
        const Bytes own = over + SURVEY_BIAS - groups - wins;
        *(Bytes *)&slack[lane] = own;
        most_tight = LARGER(most_tight, ~own);
        most_groups = LARGER(most_groups, groups);
        most_open = LARGER(most_open, groups - wins);
    }
    return (Survey){.least_slack = UINT8_MAX - OWN(highest)(&most_tight),
                    .most_groups = OWN(highest)(&most_groups),
                    .most_open_groups = OWN(highest)(&most_open)};
}

#undef LARGER
#undef WHERE
#undef Bytes
#undef LANES
#undef TARGET
#undef OWN
