#include "games/karel/lang/python/characters.h"

#include <unictype.h>

enum { OCTAL = 8 };

/* Python goes by what a character does to the direction of text, so the four ASCII separators
 * count, and the zero-width space does not. */
bool py_is_space(uint32_t codepoint) {
    const int direction = uc_bidi_class(codepoint);
    return direction == UC_BIDI_WS || direction == UC_BIDI_B || direction == UC_BIDI_S ||
           uc_is_general_category_withtable(codepoint, UC_CATEGORY_MASK_Zs);
}

bool py_ends_line(uint32_t codepoint) {
    return codepoint == '\v' || codepoint == '\f' || uc_bidi_class(codepoint) == UC_BIDI_B ||
           uc_is_general_category_withtable(codepoint, UC_CATEGORY_MASK_Zl);
}

bool py_starts_name(uint32_t codepoint) {
    return codepoint == '_' || uc_is_property_xid_start(codepoint);
}

bool py_continues_name(uint32_t codepoint) {
    return uc_is_property_xid_continue(codepoint);
}

unsigned py_base_of(int letter) {
    switch (letter) {
    case 'b': return 2;
    case 'o': return OCTAL;
    case 'x': return HEXADECIMAL;
    default: return DECIMAL;
    }
}
