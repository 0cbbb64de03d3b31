/* The passages that two programs share. */
#pragma once

#include "games/karel/classroom/mark/symbols.h"

typedef struct {
    int file;
    /* from 1, both included */
    int first_line;
    int last_line;
    /* in bytes of the file's text */
    int offset;
    int length;
} SourceRange;

typedef struct {
    SourceRange sides[2];
} SimilarPassage;

typedef ARRAY(SimilarPassage) SimilarPassages;

/* No two overlap, and none is all the starter's. They come in the order of the first program. */
SimilarPassages karel_find_passages(const Symbols *first, const Symbols *second,
                                    const Symbols *starter);
