/* Finding and compiling the programs that a command line names. */
#pragma once

#include "engine/cli.h"
#include "games/karel/languages/source.h"

/* The operands from `first` on, with each folder replaced by the programs in and below
 * it. What such a folder holds besides is named on `warnings`, unless that is NULL. Release the
 * list with file_names_free whatever happens. */
bool karel_list_programs(const Args *args, size_t first, Console *warnings, FileNames *files,
                         Error *error);

/* Every file in and below the operands that are folders, as far as they can be listed. */
FileNames karel_list_folder_files(const Args *args);

/* Whether the file, or standard input for "-", compiles. The zeroed `source` is filled if the file
 * can be read. */
bool karel_load_program(Console *console, const char *path, KarelSource *source, Error *error);

/* Prints the compiler's errors and warnings on standard error, or else `refusal`, which may be
 * NULL. */
void karel_report_program(Console *console, const KarelSource *source, const Error *refusal);

/* Refuses to write to a file that is named as a program is: a forgotten value must not cost
 * anyone's work. */
bool karel_check_output_name(const Args *args, const char *option, Error *error);

bool karel_is_dash(const char *path); /* NULL is not */
