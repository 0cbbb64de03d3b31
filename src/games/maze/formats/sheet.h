/* A picture in text, made plain for the readers of drawings and blocks: one ASCII byte for each
 * column. Tabs are expanded, and other scripts' blanks, dashes, box lines and blocks become their
 * ASCII lookalikes. A MazeSheet borrows the text where that is plain already; release it with
 * maze_sheet_free. */
#pragma once

#include "base/format.h"
#include "games/maze/formats/reading.h"

typedef struct {
    Text text;
    Buffer own;
} MazeSheet;

/* Of the whole text, or just of enough to tell its form. */
void maze_sheet_open(MazeSheet *sheet, const Text *text, bool whole);
void maze_sheet_free(MazeSheet *sheet);

/* A line goes on in blanks at both ends. */
static inline char maze_sheet_at(const Line *line, size_t column) {
    if (column >= line->length)
        return ' ';
    return line->chars[column];
}

size_t maze_sheet_indent(const Line *line); /* its length, if it is blank */
static inline bool maze_sheet_is_blank(const Line *line) {
    return maze_sheet_indent(line) == line->length;
}

/* Whether each of its characters is one of these. */
bool maze_sheet_is_made_of(const Line *line, const char *characters);

/* A character of a sheet, for a message. */
Label maze_sheet_quote(char character);

/* Warns of the first line outside those from `first` to `last` that is not blank. */
void maze_sheet_warn_of_rest(const MazeSheet *sheet, int first, int last, MazeReading *reading);
