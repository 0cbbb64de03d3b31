/* Character, and the comparisons of strings that ignore case. */
#include "games/karel/lang/java/library.h"

#include <unicase.h>
#include <unictype.h>

enum {
    FILE_SEPARATOR = 0x1C,
    UNIT_SEPARATOR = 0x1F,
    NO_BREAK_SPACE = 0xA0,
    FIGURE_SPACE = 0x2007,
    NARROW_NO_BREAK_SPACE = 0x202F,
    LAST_CODEPOINT = 0x10FFFF,
};

enum {
    UPPER,
    LOWER,
    TITLE,
    DIGIT,
    LETTER,
    LETTER_OR_DIGIT,
    ALPHABETIC,
    WHITESPACE,
    SPACE,
    DEFINED
};

static bool is_in(uint32_t codepoint, uint32_t categories) {
    return uc_is_general_category_withtable(codepoint, categories);
}

/* Some ASCII controls, and every separator but the three spaces that do not break a line. */
bool java_is_whitespace(uint32_t codepoint) {
    if (codepoint < ' ')
        return (codepoint >= '\t' && codepoint <= '\r') ||
               (codepoint >= FILE_SEPARATOR && codepoint <= UNIT_SEPARATOR);
    return is_in(codepoint, UC_CATEGORY_MASK_Z) && codepoint != NO_BREAK_SPACE &&
           codepoint != FIGURE_SPACE && codepoint != NARROW_NO_BREAK_SPACE;
}

static bool has_class(uint32_t codepoint, int class) {
    switch (class) {
    case UPPER: return uc_is_property_uppercase(codepoint);
    case LOWER: return uc_is_property_lowercase(codepoint);
    case TITLE: return is_in(codepoint, UC_CATEGORY_MASK_Lt);
    case DIGIT: return is_in(codepoint, UC_CATEGORY_MASK_Nd);
    case LETTER: return is_in(codepoint, UC_CATEGORY_MASK_L);
    case LETTER_OR_DIGIT: return is_in(codepoint, UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_Nd);
    case ALPHABETIC: return uc_is_property_alphabetic(codepoint);
    case WHITESPACE: return java_is_whitespace(codepoint);
    case SPACE: return is_in(codepoint, UC_CATEGORY_MASK_Z);
    default: return codepoint <= LAST_CODEPOINT && !is_in(codepoint, UC_CATEGORY_MASK_Cn);
    }
}

static bool classify(NativeCall *call) {
    const uint32_t codepoint = (uint32_t)call->arguments[0].integer;
    return native_return(call, value_bool(has_class(codepoint, call->variant)));
}

/* Simple casing, one character for one, so ß stays as it is. The result has the argument's type. */
static bool change_case(NativeCall *call) {
    static ucs4_t (*const CHANGES[])(ucs4_t) = {
        [UPPER] = uc_toupper, [LOWER] = uc_tolower, [TITLE] = uc_totitle};
    const Value given = call->arguments[0];
    const uint32_t changed = CHANGES[call->variant]((uint32_t)given.integer);
    return native_return(call, value_of(given.tag, (int32_t)changed));
}

/* Through the capital first, so that σ and ς, which share one, count as equal. */
static int64_t next_folded(Units text, int64_t *at) {
    return uc_tolower(uc_toupper(units_next(text, true, at)));
}

int64_t java_compare_ignoring_case(Units a, Units b) {
    int64_t in_a = 0;
    int64_t in_b = 0;
    while (in_a < a.length && in_b < b.length) {
        const int64_t difference = next_folded(a, &in_a) - next_folded(b, &in_b);
        if (difference != 0)
            return difference;
    }
    return a.length - b.length;
}

/* A char widens to an int, so a test needs no overload for it. */
const JavaFunction java_character_functions[] = {
    {.class = "Character",
     .name = "isDigit",
     .signature = "I>Z",
     .native = {.run = classify, .variant = DIGIT}},
    {.class = "Character",
     .name = "isLetter",
     .signature = "I>Z",
     .native = {.run = classify, .variant = LETTER}},
    {.class = "Character",
     .name = "isLetterOrDigit",
     .signature = "I>Z",
     .native = {.run = classify, .variant = LETTER_OR_DIGIT}},
    {.class = "Character",
     .name = "isAlphabetic",
     .signature = "I>Z",
     .native = {.run = classify, .variant = ALPHABETIC}},
    {.class = "Character",
     .name = "isUpperCase",
     .signature = "I>Z",
     .native = {.run = classify, .variant = UPPER}},
    {.class = "Character",
     .name = "isLowerCase",
     .signature = "I>Z",
     .native = {.run = classify, .variant = LOWER}},
    {.class = "Character",
     .name = "isTitleCase",
     .signature = "I>Z",
     .native = {.run = classify, .variant = TITLE}},
    {.class = "Character",
     .name = "isWhitespace",
     .signature = "I>Z",
     .native = {.run = classify, .variant = WHITESPACE}},
    {.class = "Character",
     .name = "isSpaceChar",
     .signature = "I>Z",
     .native = {.run = classify, .variant = SPACE}},
    {.class = "Character",
     .name = "isDefined",
     .signature = "I>Z",
     .native = {.run = classify, .variant = DEFINED}},
    {.class = "Character",
     .name = "toUpperCase",
     .signature = "C>C",
     .native = {.run = change_case, .variant = UPPER}},
    {.class = "Character",
     .name = "toUpperCase",
     .signature = "I>I",
     .native = {.run = change_case, .variant = UPPER}},
    {.class = "Character",
     .name = "toLowerCase",
     .signature = "C>C",
     .native = {.run = change_case, .variant = LOWER}},
    {.class = "Character",
     .name = "toLowerCase",
     .signature = "I>I",
     .native = {.run = change_case, .variant = LOWER}},
    {.class = "Character",
     .name = "toTitleCase",
     .signature = "C>C",
     .native = {.run = change_case, .variant = TITLE}},
    {.class = "Character",
     .name = "toTitleCase",
     .signature = "I>I",
     .native = {.run = change_case, .variant = TITLE}},
    {0},
};
