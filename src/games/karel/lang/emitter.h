/* Writes bytecode and its tables into a Program, one function at a time, for any front end.
 * Registers are handed out like a stack: note `top`, take what is needed, and put `top` back. The
 * Emitter borrows the program and the arena. */
#pragma once

#include "games/karel/lang/commands.h"
#include "games/karel/lang/names.h"

typedef struct {
    Program *program;
    Arena *arena;
    NameTable strings;
    SourcePlace place;     /* given to the instructions that follow */
    SourcePlace statement; /* if its line is not 0, the next instruction starts this statement */
    bool world_decides;    /* the course is not known, so a Reeborg world limits the words */
    int function;
    int top; /* the first free register */
} Emitter;

/* Somewhere to jump to. A zeroed one is ready; jumps may come before and after emit_label. */
typedef struct {
    bool placed;
    /* Until it is placed: 1 + the last jump to it, whose `c` links to the one before. */
    int address;
} JumpLabel;

/* Gives a function its number, by which it can be called before it is written. */
int emit_declare_function(Emitter *emitter, const char *name);
/* The same for a function of the language's library, which the debugger passes over. */
int emit_declare_library_function(Emitter *emitter, const char *name);
void emit_begin_function(Emitter *emitter, int function);
/* Call it before the parameters are shown as locals. */
void emit_signature(Emitter *emitter, int parameters, int required);
void emit_end_function(Emitter *emitter);

/* Resolves the calls, once every function is written. */
void emit_link(Emitter *emitter);

int emit_address(const Emitter *emitter);
int emit_register(Emitter *emitter);

/* The next instruction starts this statement. */
void emit_statement(Emitter *emitter, SourcePlace place);

void emit(Emitter *emitter, Opcode op, unsigned mode, int a, int b, int c);
void emit_load(Emitter *emitter, int target, Value value);
void emit_copy(Emitter *emitter, int target, int source); /* nothing if they are the same */
void emit_call(Emitter *emitter, int function, int first, int count);
void emit_native(Emitter *emitter, const Native *native, int first, int count);
void emit_jump(Emitter *emitter, Opcode op, unsigned mode, int a, int b, JumpLabel *label);
void emit_label(Emitter *emitter, JumpLabel *label);

/* Jumps if the condition's answer is `when`. `argument` is a register, if the condition takes one.
 */
void emit_condition(Emitter *emitter, const KarelCommand *condition, int argument, bool when,
                    JumpLabel *label);

enum { NO_REGISTER = -1 };

/* Any command or condition. `slot` is a register of its own, which holds the argument if that is
 * `given`, and gets the result: null if there is none. The machine converts a color's name or a
 * whole number. With no argument and no use for the result, it may be NO_REGISTER. */
void emit_command(Emitter *emitter, const KarelCommand *command, int slot, bool given);

/* A string constant. Equal strings are one object. */
Value emit_string(Emitter *emitter, const uint32_t *units, size_t length);

Value emit_text(Emitter *emitter, const char *text); /* from UTF-8, a unit for each character */

/* Returns the global's number. A NULL name hides it from the debugger. */
int emit_global(Emitter *emitter, const char *name, Value initial);

/* Shows a register in the debugger from here to the end of the scope. */
void emit_begin_local(Emitter *emitter, const char *name, int slot);

/* Ending a scope gives back the registers, and hides the locals, that came after its start. */
typedef struct {
    int top;
    size_t locals;
} EmitterScope;

EmitterScope emit_scope(const Emitter *emitter);
void emit_end_scope(Emitter *emitter, EmitterScope scope);

/* Sends what is thrown between the two addresses to the next instruction, with the exception in
 * `slot`. The register after it must be taken too. Add inner handlers before those around them. */
void emit_handler(Emitter *emitter, int start, int end, int slot);

/* Returns the class's number. Fields are numbered as they are added. */
int emit_class(Emitter *emitter, const char *name, int kind);
int emit_field(Emitter *emitter, int class_number, const char *name, Value initial);

/* Records a loop that runs from `start` to here. */
void emit_loop(Emitter *emitter, const char *keyword, SourcePlace place, int start);
