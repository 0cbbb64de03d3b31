/* A teacher's rules of style, as in "Rules: no-variables costs 2, max-function-lines 15", and where
 * a program breaks them. Zeroed rules ask nothing. */
#pragma once

#include "base/array.h"
#include "base/buffer.h"
#include "base/format.h"
#include "games/karel/languages/table.h"

typedef enum {
    STYLE_NO_VARIABLES,
    STYLE_MAX_FUNCTION_LINES,
    STYLE_MIN_FUNCTIONS,
    STYLE_COMMENTS,
    STYLE_MAX_LINE_LENGTH,
    STYLE_RULE_COUNT
} StyleRule;

enum { POINTS_MAX = 10000 };

typedef struct {
    bool on;
    int number;  /* for a rule that takes one */
    double cost; /* in points, once however often it is broken */
} StyleSetting;

typedef struct {
    StyleSetting items[STYLE_RULE_COUNT];
} StyleRules;

const char *karel_style_name(StyleRule rule); /* "no-variables" */
bool karel_style_takes_number(StyleRule rule);

/* On failure `rules` is untouched. */
bool karel_style_parse(const char *text, StyleRules *rules, Error *error);
void karel_style_write(const StyleRules *rules, Buffer *out);
bool karel_style_any(const StyleRules *rules);

/* Points are from 0 to POINTS_MAX, with a decimal point or comma. They are shown to hundredths. */
bool karel_points_parse(const char *text, double *points);
Label karel_points_label(double points);

typedef struct {
    StyleRule rule;
    int file;      /* a position among the texts that were checked */
    int line;      /* from 1, or 0 for the program as a whole */
    Label message; /* starts in lower case, with code in `backquotes` */
} StyleFinding;

typedef ARRAY(StyleFinding) StyleFindings;

/* Checks all the files of a program. Comments that the starter, which may be NULL, has too are not
 * the student's. The list has at most a few findings for each rule; ARRAY_FREE it. */
StyleFindings karel_style_check(const StyleRules *rules, const Program *program,
                                const char *starter);

double karel_style_cost(const StyleRules *rules, const StyleFindings *findings);
