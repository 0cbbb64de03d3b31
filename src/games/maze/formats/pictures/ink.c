#include "games/maze/formats/pictures/ink.h"

#include "base/memory.h"

#include <string.h>

enum {
    GREYS = UINT8_MAX + 1,
    LEAST_CONTRAST = 48,
    STRAY_PIXELS = 1000, /* one in this many may be beyond the darkest and the lightest grey */
    LONG_RUN_PART = 4,   /* a long run is at least that part of the longest */
};

typedef struct {
    size_t counts[HUE_COUNT][GREYS];
} Histogram;

static int darkest_of(const size_t counts[GREYS], size_t strays) {
    int grey = 0;
    for (size_t seen = counts[0]; seen <= strays && grey < UINT8_MAX; seen += counts[grey])
        grey++;
    return grey;
}

static size_t count_darker(const size_t counts[GREYS], int grey) {
    size_t count = 0;
    for (int i = 0; i < grey; i++)
        count += counts[i];
    return count;
}

/* The paper is the commonest grey of the lighter half. */
static int paper_of(const size_t counts[GREYS], size_t strays) {
    int lightest = UINT8_MAX;
    for (size_t seen = counts[lightest]; seen <= strays && lightest > 0; seen += counts[lightest])
        lightest--;
    int paper = lightest;
    for (int grey = (lightest + darkest_of(counts, strays)) / 2 + 1; grey < lightest; grey++)
        paper = counts[grey] > counts[paper] ? grey : paper;
    return paper;
}

bool ink_find(Ink *ink, const Picture *picture, InkKind kind) {
    const size_t count = (size_t)picture->width * (size_t)picture->height;
    const int flip = kind == INK_LIGHT ? UINT8_MAX : 0;
    Histogram histogram = {0};
    size_t all[GREYS] = {0};
    for (size_t i = 0; i < count; i++)
        histogram.counts[picture->hues[i]][picture->greys[i] ^ flip]++;
    for (int i = 0; i < HUE_COUNT * GREYS; i++)
        all[i % GREYS] += histogram.counts[i / GREYS][i % GREYS];
    const int paper = paper_of(all, count / STRAY_PIXELS);
    const int faintest = paper - LEAST_CONTRAST;

    /* Light lines are walls only on a picture that is mostly dark. Else it is the dark that is. */
    enum { LIGHT_LINES_PART = 4 };
    if (kind == INK_LIGHT && count_darker(all, faintest) * LIGHT_LINES_PART > count)
        return false;
    const bool colored = kind == INK_COLORED || kind == INK_MAINLY_COLORED;
    *ink = (Ink){.picture = picture, .hue = colored ? HUE_RED : HUE_NONE};
    for (Hue hue = HUE_GREEN; colored && hue < HUE_COUNT; hue++) {
        if (count_darker(histogram.counts[hue], faintest) >
            count_darker(histogram.counts[ink->hue], faintest))
            ink->hue = hue;
    }
    if (kind == INK_MAINLY_COLORED && count_darker(histogram.counts[ink->hue], faintest) <=
                                          count_darker(histogram.counts[HUE_NONE], faintest))
        return false;
    const int darkest = darkest_of(histogram.counts[ink->hue], count / STRAY_PIXELS);
    if (darkest > faintest)
        return false;
    for (int grey = 0; grey < GREYS; grey++) {
        const int darkness = CLAMP((paper - grey) * FULL_INK / (paper - darkest), 0, FULL_INK);
        ink->darkness[HUE_NONE][grey ^ flip] = (uint8_t)darkness;
        ink->darkness[ink->hue][grey ^ flip] = (uint8_t)darkness;
    }
    return true;
}

/* Both directions go through the pixels row by row, which is the order that they are stored in. */
void ink_visit_runs(const Ink *ink, const InkBox *box, Axis axis, InkVisitor visit, void *context) {
    const Axis other = AXIS_Y - axis;
    int *lengths = memory_new((size_t)box->high[other] + 1, sizeof *lengths);
    for (int y = box->low[AXIS_Y]; y <= box->high[AXIS_Y]; y++) {
        for (int x = box->low[AXIS_X]; x <= box->high[AXIS_X]; x++) {
            const int at[AXES] = {x, y};
            int *length = &lengths[at[other]];
            if (x < box->high[AXIS_X] && y < box->high[AXIS_Y] && ink_at(ink, AXIS_X, x, y)) {
                ++*length;
            } else if (*length > 0) {
                visit(context, at[other], at[axis] - *length, at[axis]);
                *length = 0;
            }
        }
    }
    free(lengths);
}

typedef struct {
    Axis axis;
    int longest;
    int shortest_counted;
    InkBox box; /* of the runs that count */
} RunSurvey;

static void survey_run(void *context, int across, int start, int end) {
    RunSurvey *survey = context;
    const Axis axis = survey->axis;
    InkBox *box = &survey->box;
    survey->longest = MAX(survey->longest, end - start);
    if (end - start < survey->shortest_counted)
        return;
    box->low[axis] = MIN(box->low[axis], start);
    box->high[axis] = MAX(box->high[axis], end);
    box->low[AXIS_Y - axis] = MIN(box->low[AXIS_Y - axis], across);
    box->high[AXIS_Y - axis] = MAX(box->high[AXIS_Y - axis], across + 1);
}

static RunSurvey survey_runs(const Ink *ink, Axis axis, int shortest_counted) {
    const InkBox whole = {.high = {ink->picture->width, ink->picture->height}};
    RunSurvey survey = {
        .axis = axis, .shortest_counted = shortest_counted, .box.low = {INT32_MAX, INT32_MAX}};
    ink_visit_runs(ink, &whole, axis, survey_run, &survey);
    return survey;
}

/* An outer wall has few gaps, so it makes the longest lines in the picture, and a title or an arrow
 * makes none. A rule under a title spoils only the level ones, so the upright ones alone come next.
 */
int ink_find_boxes(const Ink *ink, InkBox boxes[INK_MOST_BOXES]) {
    const RunSurvey all = survey_runs(ink, AXIS_X, 0);
    if (all.longest == 0)
        return 0;
    const InkBox level = survey_runs(ink, AXIS_X, all.longest / LONG_RUN_PART).box;
    const int tallest = survey_runs(ink, AXIS_Y, 0).longest;
    const InkBox upright = survey_runs(ink, AXIS_Y, tallest / LONG_RUN_PART).box;
    const InkBox candidates[INK_MOST_BOXES] = {
        {.low = {upright.low[AXIS_X], level.low[AXIS_Y]},
         .high = {upright.high[AXIS_X], level.high[AXIS_Y]}},
        upright,
        all.box,
    };
    int count = 0;
    for (int i = 0; i < INK_MOST_BOXES; i++) {
        if (count == 0 || memcmp(&boxes[count - 1], &candidates[i], sizeof *boxes) != 0)
            boxes[count++] = candidates[i];
    }
    return count;
}
