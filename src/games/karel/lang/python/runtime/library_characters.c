/* The methods of strings that change case, or ask what kind of characters a string holds. */
#include "games/karel/lang/python/runtime/library.h"

#include "base/utf8.h"
#include "games/karel/lang/python/characters.h"
#include "games/karel/machine/casing.h"

#include <unictype.h>
#include <unistr.h>

/* The Chinese characters that stand for numbers, such as 五 and 万. Unicode gives their values in
 * its Han database, which libunistring leaves out. */
static const uint32_t HAN_NUMERALS[] = {
    0x3405,  0x3483,  0x382A,  0x3B4D,  0x4E00,  0x4E03,  0x4E07,  0x4E09,  0x4E5D,
    0x4E8C,  0x4E94,  0x4E96,  0x4EBF,  0x4EC0,  0x4EDF,  0x4EE8,  0x4F0D,  0x4F70,
    0x5104,  0x5146,  0x5169,  0x516B,  0x516D,  0x5341,  0x5343,  0x5344,  0x5345,
    0x534C,  0x53C1,  0x53C2,  0x53C3,  0x53C4,  0x56DB,  0x58F1,  0x58F9,  0x5E7A,
    0x5EFE,  0x5EFF,  0x5F0C,  0x5F0D,  0x5F0E,  0x5F10,  0x62FE,  0x634C,  0x67D2,
    0x6F06,  0x7396,  0x767E,  0x8086,  0x842C,  0x8CAE,  0x8CB3,  0x8D30,  0x9621,
    0x9646,  0x964C,  0x9678,  0x96F6,  0xF96B,  0xF973,  0xF978,  0xF9B2,  0xF9D1,
    0xF9D3,  0xF9FD,  0x20001, 0x20064, 0x200E2, 0x20121, 0x2092A, 0x20983, 0x2098C,
    0x2099C, 0x20AEA, 0x20AFD, 0x20B19, 0x22390, 0x22998, 0x23B1B, 0x2626D, 0x2F890};

static bool change_case(NativeCall *call) {
    return casing_return(call, units_of(call->heap, call->arguments[0]), (Casing)call->variant);
}

/* The call's string, with the work of reading it charged. */
static Units read_text(NativeCall *call) {
    const Units text = units_of(call->heap, call->arguments[0]);
    native_charge(call, (uint64_t)text.length * sizeof(Value));
    return text;
}

static bool is_letter(uint32_t codepoint) {
    return uc_is_general_category_withtable(codepoint, UC_CATEGORY_MASK_L);
}

/* Each of these three takes in the one before: 7, then ², then ½. */
static bool is_decimal(uint32_t codepoint) {
    return uc_decimal_value(codepoint) >= 0;
}

static bool is_digit(uint32_t codepoint) {
    return uc_digit_value(codepoint) >= 0;
}

static bool is_numeric(uint32_t codepoint) {
    return uc_numeric_value(codepoint).denominator != 0 ||
           u32_chr(HAN_NUMERALS, COUNT_OF(HAN_NUMERALS), codepoint);
}

static bool is_letter_or_numeric(uint32_t codepoint) {
    return is_letter(codepoint) || is_numeric(codepoint);
}

static bool is_ascii(uint32_t codepoint) {
    return codepoint < ASCII_END;
}

static bool all_are(Units text, bool (*is_in_class)(uint32_t codepoint)) {
    for (int64_t i = 0; i < text.length; i++)
        if (!is_in_class(text.items[i]))
            return false;
    return true;
}

enum { ALPHA, DECIMAL_DIGIT, DIGIT, NUMERIC, ALPHANUMERIC, SPACE, ASCII, PRINTABLE };

static bool is_all(NativeCall *call) {
    static bool (*const CLASSES[])(uint32_t codepoint) = {
        [ALPHA] = is_letter,    [DECIMAL_DIGIT] = is_decimal,          [DIGIT] = is_digit,
        [NUMERIC] = is_numeric, [ALPHANUMERIC] = is_letter_or_numeric, [SPACE] = py_is_space,
        [ASCII] = is_ascii,     [PRINTABLE] = unit_is_printable,
    };
    const Units text = read_text(call);
    if (text.length == 0)
        return native_return(call,
                             value_bool(call->variant == ASCII || call->variant == PRINTABLE));
    return native_return(call, value_bool(all_are(text, CLASSES[call->variant])));
}

static bool is_identifier(NativeCall *call) {
    const Units text = read_text(call);
    const bool starts_well = text.length > 0 && py_starts_name(text.items[0]);
    return native_return(call, value_bool(starts_well && all_are(text, py_continues_name)));
}

/* Whether a cased character is as that casing would leave it. Besides the capitals and the small
 * letters there are a few such as ǅ, which only suit the start of a word. */
static bool suits(Casing casing, uint32_t codepoint, bool after_cased) {
    if (casing == CASING_UPPER)
        return uc_is_property_uppercase(codepoint);
    const bool lower_wanted = casing == CASING_LOWER || after_cased;
    return uc_is_property_lowercase(codepoint) == lower_wanted;
}

/* True if there is a cased character, and all of them suit the casing. */
static bool is_in_case(NativeCall *call) {
    const Units text = read_text(call);
    bool any_cased = false;
    bool after_cased = false;
    for (int64_t i = 0; i < text.length; i++) {
        const bool cased = uc_is_property_cased(text.items[i]);
        if (cased && !suits((Casing)call->variant, text.items[i], after_cased))
            return native_return(call, value_bool(false));
        any_cased |= cased;
        after_cased = cased;
    }
    return native_return(call, value_bool(any_cased));
}

const PyBuiltin py_character_methods[] = {
    PY_NATIVE("upper", ".s", change_case, .variant = CASING_UPPER),
    PY_NATIVE("lower", ".s", change_case, .variant = CASING_LOWER),
    PY_NATIVE("casefold", ".s", change_case, .variant = CASING_FOLD),
    PY_NATIVE("capitalize", ".s", change_case, .variant = CASING_CAPITALIZE),
    PY_NATIVE("title", ".s", change_case, .variant = CASING_TITLE),
    PY_NATIVE("swapcase", ".s", change_case, .variant = CASING_SWAP),
    PY_NATIVE("isdigit", ".s", is_all, .variant = DIGIT),
    PY_NATIVE("isdecimal", ".s", is_all, .variant = DECIMAL_DIGIT),
    PY_NATIVE("isnumeric", ".s", is_all, .variant = NUMERIC),
    PY_NATIVE("isalpha", ".s", is_all, .variant = ALPHA),
    PY_NATIVE("isalnum", ".s", is_all, .variant = ALPHANUMERIC),
    PY_NATIVE("isspace", ".s", is_all, .variant = SPACE),
    PY_NATIVE("isascii", ".s", is_all, .variant = ASCII),
    PY_NATIVE("isprintable", ".s", is_all, .variant = PRINTABLE),
    PY_NATIVE("isidentifier", ".s", is_identifier),
    PY_NATIVE("isupper", ".s", is_in_case, .variant = CASING_UPPER),
    PY_NATIVE("islower", ".s", is_in_case, .variant = CASING_LOWER),
    PY_NATIVE("istitle", ".s", is_in_case, .variant = CASING_TITLE),
    {0},
};
