/* A program reduced to what a copier cannot change without understanding it: for each function,
 * its commands, keywords, numbers and operators. Every name of the student's own is one symbol, and
 * comments, layout, braces and modifiers are gone. ARRAY_FREE the lists. */
#pragma once

#include "base/array.h"
#include "games/karel/languages/table.h"

enum { GRAM_SYMBOLS = 5 };

typedef struct {
    uint32_t value;
    int function; /* differs between neighbours of different functions */
    int file;
    /* in its file */
    int line;
    int offset;
    int length;
} Symbol;

typedef ARRAY(Symbol) Symbols;

/* Adds the functions one after another, whatever lay between or round them. Only the start of a
 * very long program counts. */
void karel_add_symbols(Symbols *symbols, Language language, const char *text, int file);

/* The hash of the GRAM_SYMBOLS symbols from that position on, or 0 if its function ends first. */
uint64_t karel_gram_at(const Symbols *symbols, size_t position);
