#include "games/karel/lang/lexicon.h"

#include "base/str.h"
#include "base/utf8.h"

#include <string.h>
#include <unictype.h>

enum {
    TRIPLE = 3,
    LONGEST_PREFIX = 2,
};

/* Java's rule for names, by Unicode's general categories. */
enum {
    STARTS_WORD =
        UC_CATEGORY_MASK_L | UC_CATEGORY_MASK_Nl | UC_CATEGORY_MASK_Sc | UC_CATEGORY_MASK_Pc,
    CONTINUES_WORD = STARTS_WORD | UC_CATEGORY_MASK_Nd | UC_CATEGORY_MASK_Mn | UC_CATEGORY_MASK_Mc,
};

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_ascii_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           character == '_' || character == '$';
}

/* A word may hold what Java allows in a name, and what Unicode's own rule, which Python follows,
 * allows. Python's lexer then refuses those that are Java's alone, such as `$`. */
static bool is_in_word(uint32_t codepoint, bool first) {
    if (codepoint < ASCII_END)
        return is_ascii_letter((char)codepoint) || (!first && is_digit((char)codepoint));
    if (uc_is_general_category_withtable(codepoint, first ? STARTS_WORD : CONTINUES_WORD))
        return true;
    return first ? uc_is_property_xid_start(codepoint) : uc_is_property_xid_continue(codepoint);
}

size_t lexicon_word(const char *text, size_t length) {
    size_t end = 0;
    size_t next = 0;
    while (end < length && is_in_word(utf8_next(text, length, &next), end == 0))
        end = next;
    return end;
}

size_t lexicon_number(const char *text, size_t length) {
    if (length == 0 || !(is_digit(*text) || (*text == '.' && length > 1 && is_digit(text[1]))))
        return 0;
    const bool hexadecimal = length > 1 && (text[1] == 'x' || text[1] == 'X');
    size_t at = 1;
    for (; at < length; at++) {
        const bool after_e = !hexadecimal && (text[at - 1] == 'e' || text[at - 1] == 'E');
        const bool sign = after_e && (text[at] == '+' || text[at] == '-');
        if (!sign && !is_digit(text[at]) && !is_ascii_letter(text[at]) && text[at] != '.')
            break;
    }
    return at;
}

static bool is_among(char character, const char *set) {
    return character && strchr(set, character);
}

size_t lexicon_symbol(const Lexicon *lexicon, const char *text, size_t length) {
    if (length == 0)
        return 0;
    if (!is_among(*text, "(){};,")) {
        for (const char *const *symbol = lexicon->long_symbols; *symbol; symbol++)
            if (**symbol == *text && strlen(*symbol) <= length &&
                memcmp(text, *symbol, strlen(*symbol)) == 0)
                return strlen(*symbol);
    }
    return is_among(*text, lexicon->short_symbols);
}

size_t lexicon_blank(const char *text, size_t length) {
    if (length == 0)
        return 0;
    if ((unsigned char)*text < ASCII_END)
        return *text == ' ' || *text == '\t' || *text == '\f' || *text == '\r';
    size_t size = 0;
    return utf8_is_space(utf8_next(text, length, &size)) ? size : 0;
}

size_t lexicon_string_opening(const Lexicon *lexicon, const char *text, size_t length,
                              size_t *quotes) {
    size_t at = 0;
    while (at < length && at < LONGEST_PREFIX && is_among(text[at], lexicon->string_prefixes))
        at++;
    if (at == length || (text[at] != '"' && text[at] != '\''))
        return 0;
    *quotes =
        length - at >= TRIPLE && text[at + 1] == text[at] && text[at + 2] == text[at] ? TRIPLE : 1;
    return at + *quotes;
}

size_t lexicon_string_rest(const char *text, size_t length, char quote, size_t quotes,
                           bool *closed) {
    size_t at = 0;
    size_t run = 0;
    for (; at < length && run < quotes && (quotes > 1 || text[at] != '\n'); at++) {
        run = text[at] == quote ? run + 1 : 0;
        if (text[at] == '\\' && at + 1 < length)
            at++;
    }
    *closed = run == quotes;
    return at;
}

size_t lexicon_comment_or_string(const Lexicon *lexicon, const char *text, size_t length) {
    if (string_starts_with(text, lexicon->line_comment))
        return strcspn(text, "\n");
    if (lexicon->block_comments && string_starts_with(text, "/*")) {
        const char *end = strstr(text + 2, "*/");
        return end ? (size_t)(end - text) + 2 : length;
    }
    size_t quotes = 0;
    bool closed;
    const size_t opening = lexicon_string_opening(lexicon, text, length, &quotes);
    return opening ? opening + lexicon_string_rest(text + opening, length - opening,
                                                   text[opening - 1], quotes, &closed)
                   : 0;
}
