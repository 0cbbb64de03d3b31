/* Subcommands as constant tables: parsing, range checks and --help all come from them. Args point
 * into argv. */
#pragma once

#include "base/array.h"
#include "base/format.h"
#include "engine/console.h"

typedef enum { OPTION_FLAG, OPTION_INT, OPTION_SEED, OPTION_TEXT, OPTION_CHOICE } OptionKind;

typedef struct {
    const char *name; /* "--cols" or "-o" */
    OptionKind kind;
    const char *value; /* its placeholder in the help: "N", "FILE" */
    const char *help;
    /* OPTION_INT */
    int64_t low;
    int64_t high;
    const char *const *choices; /* OPTION_CHOICE */
    int choice_count;
    bool required;
    const char *alias; /* another name, or NULL */
} Option;

typedef struct Args Args;

enum { ANY_NUMBER = INT32_MAX };

typedef struct {
    const char *name;
    const char *summary;  /* one line */
    const char *operands; /* as the help shows them: "PROGRAM [WORLD]"; or NULL */
    /* operands */
    int fewest;
    int most;
    const Option *options;
    int option_count;
    ExitStatus (*run)(const Args *args, Console *console);
    const char *details; /* more help, already broken into lines; or NULL */
} Command;

struct Args {
    const Command *command;
    ARRAY(const char *) operands;
    const char **values; /* for each option, its last value, or NULL */
    bool help;           /* --help was given, and nothing else was checked */
};

/* Options may come anywhere, as "--cols 5" or "--cols=5"; "--" ends them. Release with args_free
 * either way. */
bool args_parse(const Command *command, int argc, const char *const *argv, Args *args,
                Error *error);
void args_free(Args *args);

/* `name` must be in the command's table. */
bool args_has(const Args *args, const char *name);
int64_t args_int(const Args *args, const char *name, int64_t fallback);
uint64_t args_seed(const Args *args, const char *name, uint64_t fallback);
const char *args_text(const Args *args, const char *name, const char *fallback);
int args_choice(const Args *args, const char *name, int fallback);

/* `prefix` is what is typed before the command's name: "quadrille maze". */
void command_print_usage(const Command *command, const char *prefix, FILE *out);
void command_print_help(const Command *command, const char *prefix, FILE *out);

/* "did you mean": the closest of the names, or NULL if none is close. */
const char *closest_name(const char *word, const char *const *names, int count);
