#include "games/karel/style/rules.h"

#include "base/str.h"

#include <math.h>
#include <string.h>

static const char *const NAMES[STYLE_RULE_COUNT] = {[STYLE_NO_VARIABLES] = "no-variables",
                                                    [STYLE_MAX_FUNCTION_LINES] =
                                                        "max-function-lines",
                                                    [STYLE_MIN_FUNCTIONS] = "min-functions",
                                                    [STYLE_COMMENTS] = "comments",
                                                    [STYLE_MAX_LINE_LENGTH] = "max-line-length"};

static const char BLANKS[] = " \t\n";

const char *karel_style_name(StyleRule rule) {
    return NAMES[rule];
}

bool karel_style_takes_number(StyleRule rule) {
    return rule != STYLE_NO_VARIABLES && rule != STYLE_COMMENTS;
}

bool karel_points_parse(const char *text, double *points) {
    const size_t whole = strspn(text, "0123456789");
    const char *fraction = text + whole + (text[whole] == '.' || text[whole] == ',');
    const size_t digits = strlen(fraction);
    uint64_t units = 0;
    uint64_t parts = 0;
    if (!string_to_u64(text, whole, &units) ||
        (digits > 0 && (fraction == text + whole || !string_to_u64(fraction, digits, &parts))) ||
        (text[whole] == ',' && digits > 2))
        return false;
    const double value = (double)units + (double)parts / pow(DECIMAL, (double)digits);
    if (value > POINTS_MAX)
        return false;
    *points = value;
    return true;
}

Label karel_points_label(double points) {
    const long long hundredths = llround(points * PERCENT);
    const long long rest = hundredths % PERCENT;
    if (rest == 0)
        return format_label("%lld", hundredths / PERCENT);
    if (rest % DECIMAL == 0)
        return format_label("%lld.%lld", hundredths / PERCENT, rest / DECIMAL);
    return format_label("%lld.%02lld", hundredths / PERCENT, rest);
}

/* The next word, or "" at a comma or the end. */
static Label take_word(const char **at) {
    *at += strspn(*at, BLANKS);
    const size_t length = strcspn(*at, " \t\n,");
    *at += length;
    return format_label("%.*s", (int)length, *at - length);
}

static bool parse_rule(const char *name, const char **at, StyleRules *rules, Error *error) {
    const int rule = string_index(name, NAMES, STYLE_RULE_COUNT);
    if (rule < 0) {
        return error_set(error,
                         "\"%s\" is not a rule; there are no-variables, comments, "
                         "min-functions N, max-function-lines N and max-line-length N",
                         name);
    }
    uint64_t number = 0;
    if (karel_style_takes_number((StyleRule)rule)) {
        const Label word = take_word(at);
        if (!string_to_u64(word.text, strlen(word.text), &number) || number == 0 ||
            number > POINTS_MAX)
            return error_set(error, "%s needs a number after it, from 1 to %d", name, POINTS_MAX);
    }
    StyleSetting *setting = &rules->items[rule];
    *setting = (StyleSetting){.on = true, .number = (int)number};
    const Label word = take_word(at);
    if (!word.text[0] || (string_equal_folded(word.text, "costs") &&
                          karel_points_parse(take_word(at).text, &setting->cost)))
        return true;
    return error_set(error, "after %s, expected a comma or \"costs\" and a number of points", name);
}

bool karel_style_parse(const char *text, StyleRules *rules, Error *error) {
    StyleRules parsed = {0};
    for (const char *at = text; *(at += strspn(at, " \t\n,"));) {
        const Label name = take_word(&at);
        if (!parse_rule(name.text, &at, &parsed, error))
            return false;
    }
    *rules = parsed;
    return true;
}

void karel_style_write(const StyleRules *rules, Buffer *out) {
    const char *separator = "";
    for (StyleRule rule = 0; rule < STYLE_RULE_COUNT; rule++) {
        const StyleSetting *setting = &rules->items[rule];
        if (!setting->on)
            continue;
        buffer_printf(out, "%s%s", separator, NAMES[rule]);
        if (karel_style_takes_number(rule))
            buffer_printf(out, " %d", setting->number);
        if (setting->cost > 0)
            buffer_printf(out, " costs %s", karel_points_label(setting->cost).text);
        separator = ", ";
    }
}

bool karel_style_any(const StyleRules *rules) {
    bool any = false;
    for (StyleRule rule = 0; rule < STYLE_RULE_COUNT; rule++)
        any = any || rules->items[rule].on;
    return any;
}

double karel_style_cost(const StyleRules *rules, const StyleFindings *findings) {
    bool charged[STYLE_RULE_COUNT] = {0};
    double cost = 0;
    for (size_t i = 0; i < findings->count; i++) {
        const StyleRule rule = findings->items[i].rule;
        cost += charged[rule] ? 0 : rules->items[rule].cost;
        charged[rule] = true;
    }
    return cost;
}
