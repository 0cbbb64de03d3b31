/* Splits a text at white space of any kind, keeping each word's place for errors. A MazeWord points
 * into its Text. */
#pragma once

#include "base/format.h"
#include "base/text.h"

typedef struct {
    const char *chars;
    size_t length;
    const char *line_start;
    int line; /* from 1 */
} MazeWord;

/* Steps through the words: `for (MazeWord word = {0}; maze_word_next(text, &word);)`. At the end of
 * the text it leaves an empty word just after the last one, which is where something is missing. */
bool maze_word_next(const Text *text, MazeWord *word);

/* The word, cut short if it is long, for quoting. */
Label maze_word_excerpt(const MazeWord *word);

/* Gives an error the line and column of a byte of the word. Returns false. */
bool maze_word_locate_error(const MazeWord *word, size_t offset, Error *error);
