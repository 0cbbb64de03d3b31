/* The words of every course, and what each one has the robot do. Static data, shared by the
 * languages: a front end finds a word with compilation_command, and writes it with emit_command or
 * emit_condition. */
#pragma once

#include "games/karel/lang/language.h"
#include "games/karel/machine/bytecode.h"

typedef enum { TAKES_NOTHING, TAKES_COLOR, TAKES_NUMBER, TAKES_TEXT } CommandArgument;

/* Where the language's runtime can make lists and dicts, Reeborg's questions about objects give
 * those in place of a boolean. */
typedef enum { GIVES_NOTHING, GIVES_BOOLEAN, GIVES_VALUE } CommandResult;

typedef struct {
    const char *names[SPELLING_COUNT]; /* NULL where a language lacks it */
    unsigned courses;                  /* the KarelCourses that have this word */
    Opcode op;
    int operand; /* OP_ROBOT's RobotCommand; otherwise the instruction's `a`, if no argument is */
    bool negated;
    bool super_only; /* in Java, only SuperKarel has it */
    bool optional;   /* the argument may be left out */
    CommandArgument argument;
    CommandResult result;
    const char *summary; /* "Moves one step ahead" */
} KarelCommand;

extern const KarelCommand karel_commands[];
extern const int karel_command_count;

/* The word in any course, or NULL. */
const KarelCommand *karel_command_find(CommandSpelling spelling, const char *name, size_t length);

static inline bool karel_command_takes(const KarelCommand *command, int count) {
    const int most = command->argument != TAKES_NOTHING;
    return count == most || (count == 0 && command->optional);
}

/* The colour that a library constant such as DARK_GRAY stands for. */
bool karel_color_find(CommandSpelling spelling, const char *name, size_t length,
                      CornerColor *color);

/* The names of those constants, then NULL. */
const char *const *karel_color_names(CommandSpelling spelling);

/* The keys of CodeHS's `color` in Python and `Color` in JavaScript, then NULL. */
extern const char *const codehs_color_names[];

static inline bool karel_command_is_jump(const KarelCommand *command) {
    return command->op >= OP_JUMP_WALL && command->op <= OP_JUMP_COLOR;
}

static inline bool karel_command_is_condition(const KarelCommand *command) {
    return command->result != GIVES_NOTHING;
}
