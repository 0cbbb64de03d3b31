/* Runs the program's command line inside the test, and collects what it prints. */
#pragma once

#include "support/test.h"

/* The strings last until the test program ends. */
typedef struct {
    int status;
    const char *out;
    const char *err;
} Outcome;

/* quadrille("maze", "solve", path), and the same with text on standard input. */
#define quadrille(...) run_command("", (const char *const[]){__VA_ARGS__, NULL})
#define quadrille_with_input(input, ...) \
    run_command((input), (const char *const[]){__VA_ARGS__, NULL})

Outcome run_command(const char *input, const char *const *arguments);
