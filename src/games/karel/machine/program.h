/* A compiled Karel program. It never changes, so any number of machines, on any threads, may run it
 * at once. It owns copies of its source files, and must outlive its machines. Release it with
 * program_free. */
#pragma once

#include "base/common.h"
#include "games/karel/rules/course.h"

/* A stretch of source text. */
typedef struct {
    int file; /* 0 is the file that was compiled; siblings follow */
    /* from 1, columns in characters; 0 when there is no place */
    int line;
    int column;
    /* in bytes of the file's text */
    int offset;
    int length;
} SourcePlace;

typedef struct Program Program;

void program_free(Program *program); /* NULL is allowed */

const char *program_name(const Program *program); /* of the class that runs, or of the script */
const char *
program_world_name(const Program *program); /* the world that the program asks for, or NULL */

/* The course whose words it uses: Stanford, unless it shows otherwise. */
KarelCourse program_course(const Program *program);

int program_file_count(const Program *program);
const char *program_file_name(const Program *program, int file);
const char *program_file_text(const Program *program, int file);

/* Where a breakpoint on `line` holds: the leftmost statement of the first line from there on that
 * has one. Its line is 0 if there is none. */
SourcePlace program_statement_place(const Program *program, int file, int line);
