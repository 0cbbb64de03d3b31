/* Names of students, files and problems as people and course systems write them. The caller frees
 * each string. */
#pragma once

#include "base/memory.h"

/* The file in a student's hand-in zip that says whose it is. */
#define HAND_IN_NOTE "handed-in.txt"
#define HAND_IN_NAME_KEY "Name:"

/* Only the letters and digits, in lower case and without accents: "joseluis" for "José_Luis". */
char *karel_name_key(const char *name);

/* In lower case, with one blank for each run of blanks and "_-.,": "josé luis". */
char *karel_name_words(const char *name);

/* A name that any system can give a file, without folders; `fallback` if nothing is left. */
char *karel_safe_file_name(const char *name, const char *fallback);

/* A file's name without its extensions, for "Line-1.java.txt" and the like. */
typedef struct {
    char *whole;    /* "Line-1" */
    char *plain;    /* "Line": without what a system adds to a second file of one name */
    int copy;       /* 1, or 0 if nothing was added */
    bool bracketed; /* the addition was "(1)" or "copy", which nobody means as part of a name */
} FileStem;

FileStem karel_file_stem(const char *name);
void karel_file_stem_free(FileStem *stem);

/* Whether two programs differ in nothing but blanks and line ends. */
bool karel_same_code(const char *a, const char *b);

/* CRC-32, which is the same on every system and so may be stored. */
uint32_t karel_checksum(const char *text);
