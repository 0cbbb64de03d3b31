#include "games/maze/formats/words.h"

#include "base/utf8.h"

enum { EXCERPT_CHARACTERS = 20 };

/* Moves past one character, and tells whether it was white space. */
static bool take_space(const Text *text, size_t *offset) {
    const unsigned char byte = (unsigned char)text->chars[*offset];
    if (byte <= ' ' || byte >= ASCII_END)
        return utf8_is_space(utf8_next(text->chars, text->length, offset));
    ++*offset;
    return false;
}

bool maze_word_next(const Text *text, MazeWord *word) {
    if (!word->chars)
        *word = (MazeWord){.chars = text->chars, .line_start = text->chars, .line = 1};
    word->chars += word->length;
    word->length = 0;
    MazeWord next = *word;
    size_t start = (size_t)(word->chars - text->chars);
    size_t offset = start;
    for (; start < text->length && take_space(text, &offset); start = offset) {
        if (text->chars[start] != '\n')
            continue;
        next.line++;
        next.line_start = text->chars + offset;
    }
    if (start == text->length)
        return false;
    size_t end = offset;
    while (end < text->length && !take_space(text, &offset))
        end = offset;
    *word = (MazeWord){.chars = text->chars + start,
                       .length = end - start,
                       .line_start = next.line_start,
                       .line = next.line};
    return true;
}

Label maze_word_excerpt(const MazeWord *word) {
    size_t end = 0;
    for (int i = 0; i < EXCERPT_CHARACTERS && end < word->length; i++)
        utf8_next(word->chars, word->length, &end);
    return format_label("%.*s%s", (int)end, word->chars, end < word->length ? "..." : "");
}

bool maze_word_locate_error(const MazeWord *word, size_t offset, Error *error) {
    if (!error)
        return false;
    error->line = word->line;
    error->column =
        1 + (int)utf8_count(word->line_start, (size_t)(word->chars - word->line_start) + offset);
    return false;
}
