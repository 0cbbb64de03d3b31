#include "games/maze/formats/sheet.h"

#include "base/utf8.h"

#include <string.h>

enum {
    TAB_STOP = 8,
    SAMPLE_BYTES = 64 * KIB,
    UNKNOWN = 0x7F, /* stands for any character that no maze is drawn with */
};

/* Word processors and other maze programs use dashes, box drawing and blocks in place of ASCII.
 * The first range that fits is taken. */
static char ascii_lookalike(uint32_t character) {
    static const struct {
        uint32_t first;
        uint32_t last;
        char ascii;
    } LOOKALIKES[] = {
        {.first = 0xA6, .last = 0xA6, .ascii = '|'},
        {.first = 0xB7, .last = 0xB7, .ascii = '.'},
        {.first = 0x2010, .last = 0x2015, .ascii = '-'},
        {.first = 0x2022, .last = 0x2022, .ascii = '*'},
        {.first = 0x2212, .last = 0x2212, .ascii = '-'},
        {.first = 0x2500, .last = 0x2501, .ascii = '-'},
        {.first = 0x2502, .last = 0x2503, .ascii = '|'},
        {.first = 0x2550, .last = 0x2550, .ascii = '-'},
        {.first = 0x2551, .last = 0x2551, .ascii = '|'},
        {.first = 0x2504, .last = 0x257F, .ascii = '+'},
        {.first = 0x2588, .last = 0x2588, .ascii = '#'},
        {.first = 0x2593, .last = 0x2593, .ascii = '#'},
        {.first = 0x25A0, .last = 0x25A0, .ascii = '#'},
    };
    if (character == '\n' || (character >= ' ' && character < ASCII_END))
        return (char)character;
    for (int i = 0; i < COUNT_OF(LOOKALIKES); i++) {
        if (character >= LOOKALIKES[i].first && character <= LOOKALIKES[i].last)
            return LOOKALIKES[i].ascii;
    }
    return utf8_is_space(character) ? ' ' : UNKNOWN;
}

static bool is_plain(const Text *text) {
    for (size_t i = 0; i < text->length; i++) {
        const unsigned char byte = (unsigned char)text->chars[i];
        if ((byte < ' ' && byte != '\n') || byte >= ASCII_END)
            return false;
    }
    return true;
}

void maze_sheet_open(MazeSheet *sheet, const Text *text, bool whole) {
    *sheet = (MazeSheet){.text = *text};
    if (whole && is_plain(text))
        return;
    const size_t end = whole ? text->length : MIN(text->length, (size_t)SAMPLE_BYTES);
    size_t line_start = 0;
    for (size_t offset = 0; offset < end;) {
        const uint32_t character = utf8_next(text->chars, text->length, &offset);
        do {
            buffer_add_char(&sheet->own, ascii_lookalike(character));
        } while (character == '\t' && (sheet->own.length - line_start) % TAB_STOP != 0);
        if (character == '\n')
            line_start = sheet->own.length;
    }
    if (sheet->own.chars)
        sheet->text = (Text){.chars = sheet->own.chars, .length = sheet->own.length};
}

void maze_sheet_free(MazeSheet *sheet) {
    buffer_free(&sheet->own);
}

size_t maze_sheet_indent(const Line *line) {
    size_t indent = 0;
    while (indent < line->length && line->chars[indent] == ' ')
        indent++;
    return indent;
}

bool maze_sheet_is_made_of(const Line *line, const char *characters) {
    return strspn(line->chars, characters) >= line->length;
}

Label maze_sheet_quote(char character) {
    if (character == ' ')
        return format_label("a blank");
    return character == UNKNOWN ? format_label("this character")
                                : format_label("\"%c\"", character);
}

void maze_sheet_warn_of_rest(const MazeSheet *sheet, int first, int last, MazeReading *reading) {
    for (Line line = {0}; text_next_line(&sheet->text, &line);) {
        if ((line.number >= first && line.number <= last) || maze_sheet_is_blank(&line))
            continue;
        error_at(maze_warning(reading), line.number,
                 "this line is no part of the maze, and was passed over");
        return;
    }
}
