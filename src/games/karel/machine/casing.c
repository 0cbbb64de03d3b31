/* libunistring is asked about one character at a time. Its functions for whole strings would
 * replace lone surrogates, which both languages keep, and find words otherwise than Python does. */
#include "games/karel/machine/casing.h"

#include "base/utf8.h"

#include <string.h>
#include <unicase.h>
#include <unictype.h>

enum {
    CAPITAL_SIGMA = 0x3A3,
    FINAL_SIGMA = 0x3C2,
    LONGEST_MAPPING = 8, /* Unicode's longest is 3, and libunistring wants room to spare */
};

typedef enum { TO_UPPER, TO_LOWER, TO_TITLE, TO_FOLDED, UNCHANGED } Mapping;

/* A walk along a string, with what the rules need to know of the part behind. */
typedef struct {
    Units text;
    bool utf16;
    int64_t next;
    bool started;
    bool after_cased; /* the character before has a case */
    bool in_word;     /* the same, looking past accents, apostrophes and the like */
} Walk;

static Mapping choose_mapping(const Walk *walk, Casing casing, uint32_t codepoint) {
    switch (casing) {
    case CASING_UPPER: return TO_UPPER;
    case CASING_LOWER: return TO_LOWER;
    case CASING_FOLD: return TO_FOLDED;
    case CASING_CAPITALIZE: return walk->started ? TO_LOWER : TO_TITLE;
    case CASING_TITLE: return walk->after_cased ? TO_LOWER : TO_TITLE;
    case CASING_SWAP: break;
    }
    if (uc_is_property_uppercase(codepoint))
        return TO_LOWER;
    return uc_is_property_lowercase(codepoint) ? TO_UPPER : UNCHANGED;
}

/* Unicode's Final_Sigma condition, for the character just read. */
static bool ends_word(const Walk *walk) {
    for (int64_t at = walk->next; walk->in_word && at < walk->text.length;) {
        const uint32_t following = units_next(walk->text, walk->utf16, &at);
        if (!uc_is_property_case_ignorable(following))
            return !uc_is_property_cased(following);
    }
    return walk->in_word;
}

/* Writes what a cased character becomes, and returns how many characters that is. */
static size_t map(const Walk *walk, Mapping mapping, uint32_t codepoint,
                  uint32_t out[LONGEST_MAPPING]) {
    typedef uint32_t *Mapper(const uint32_t *text, size_t length, const char *language,
                             uninorm_t normal_form, uint32_t *out, size_t *room);
    static Mapper *const MAPPERS[] = {[TO_UPPER] = u32_toupper,
                                      [TO_LOWER] = u32_tolower,
                                      [TO_TITLE] = u32_totitle,
                                      [TO_FOLDED] = u32_casefold};
    size_t count = 1;
    if (codepoint < ASCII_END) {
        const bool capital = mapping == TO_UPPER || mapping == TO_TITLE;
        out[0] = capital ? uc_toupper(codepoint) : uc_tolower(codepoint);
    } else if (codepoint == CAPITAL_SIGMA && mapping == TO_LOWER && ends_word(walk)) {
        out[0] = FINAL_SIGMA;
    } else {
        count = LONGEST_MAPPING;
        memory_or_give_up(MAPPERS[mapping](&codepoint, 1, NULL, NULL, out, &count));
    }
    return count;
}

/* Reads a character, writes what it becomes, and returns how many characters that is. */
static size_t take_character(Walk *walk, Casing casing, uint32_t out[LONGEST_MAPPING]) {
    const uint32_t codepoint = units_next(walk->text, walk->utf16, &walk->next);
    const bool cased = uc_is_property_cased(codepoint);
    const Mapping mapping = cased ? choose_mapping(walk, casing, codepoint) : UNCHANGED;
    out[0] = codepoint;
    const size_t count = mapping == UNCHANGED ? 1 : map(walk, mapping, codepoint, out);
    walk->started = true;
    walk->after_cased = cased;
    if (!uc_is_property_case_ignorable(codepoint))
        walk->in_word = cased;
    return count;
}

/* Counts the units of the result. Unless `to` is NULL, writes them there. */
static int64_t recase(Walk walk, Casing casing, uint32_t *to) {
    size_t length = 0;
    while (walk.next < walk.text.length) {
        uint32_t mapped[LONGEST_MAPPING];
        const size_t count = take_character(&walk, casing, mapped);
        for (size_t i = 0; i < count; i++) {
            uint32_t units[2] = {mapped[i]};
            const size_t size = walk.utf16 ? unit_split(mapped[i], units) : 1;
            if (to)
                memcpy(to + length, units, size * sizeof *to);
            length += size;
        }
    }
    return (int64_t)length;
}

bool casing_return(NativeCall *call, Units text, Casing casing) {
    const Walk walk = {.text = text, .utf16 = native_program(call)->runtime->utf16_strings};
    Value result;
    Object *string = native_allocate(call, VALUE_STRING, recase(walk, casing, NULL), &result);
    if (!string)
        return false;
    recase(walk, casing, object_units(string));
    native_charge(call, (uint64_t)text.length * sizeof(Value));
    return native_return(call, result);
}
