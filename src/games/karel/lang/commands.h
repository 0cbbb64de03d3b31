/* Karel's commands and conditions, and the instruction that each one is. Static data, shared by the
 * languages. */
#pragma once

#include "games/karel/lang/language.h"
#include "games/karel/machine/bytecode.h"

typedef enum { TAKES_NOTHING, TAKES_COLOR, TAKES_NUMBER } CommandArgument;

typedef struct {
    const char *names[SPELLING_COUNT]; /* NULL where a language lacks it */
    Opcode op;
    int operand; /* the instruction's `a`, unless there is an argument */
    bool negated;
    bool super_only; /* in Java, only SuperKarel has it */
    CommandArgument argument;
} KarelCommand;

extern const KarelCommand karel_commands[];
extern const int karel_command_count;

const KarelCommand *karel_command_find(CommandSpelling spelling, const char *name,
                                       size_t length); /* or NULL */

/* The colour that a library constant such as DARK_GRAY stands for. */
bool karel_color_find(CommandSpelling spelling, const char *name, size_t length,
                      CornerColor *color);

/* The names of those constants, then NULL. */
const char *const *karel_color_names(CommandSpelling spelling);

static inline bool karel_command_is_jump(const KarelCommand *command) {
    return command->op >= OP_JUMP_WALL && command->op <= OP_JUMP_COLOR;
}

static inline bool karel_command_is_condition(const KarelCommand *command) {
    return karel_command_is_jump(command) || command->op == OP_RANDOM;
}
